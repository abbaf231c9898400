import type { ReactNode } from 'react';

export function UpdatePrompt(): ReactNode {
  return null;
}
