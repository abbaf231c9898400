import type { ReactNode } from 'react';

export function AddFoes(_props: { readonly onClose: () => void }): ReactNode {
  return null;
}
