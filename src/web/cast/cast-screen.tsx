import type { ReactNode } from 'react';

export function CastScreen(): ReactNode {
  return null;
}
