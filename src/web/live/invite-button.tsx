import type { ReactNode } from 'react';

export function InviteButton(): ReactNode {
  return null;
}
