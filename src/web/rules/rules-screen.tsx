import type { ReactNode } from 'react';

export function RulesScreen(): ReactNode {
  return null;
}
