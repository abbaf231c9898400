import type { ReactNode } from 'react';
import { Picture, type Pictured } from '../picture.tsx';

/** Our sceneries are drawn to be cropped. A picture of one's own is printed whole. */
export const Illustration = ({ of }: { readonly of: Pictured }): ReactNode => (
  <Picture of={of} fit={of.picture === undefined ? 'cover' : 'contain'} />
);
