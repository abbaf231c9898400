import type { ReactNode } from 'react';
import type { Home } from '../../table/connection.ts';

export function HomeNotice(_props: { readonly home: Home; readonly id: string }): ReactNode {
  return null;
}
