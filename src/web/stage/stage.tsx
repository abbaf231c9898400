import type { ReactNode } from 'react';
import { useCard } from './cards.tsx';

export function Stage({ online }: { readonly online: boolean }): ReactNode {
  return <main data-online={online}>{useCard()}</main>;
}
