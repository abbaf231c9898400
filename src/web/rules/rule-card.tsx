import type { ReactNode } from 'react';

export function RuleCard(_props: { readonly rule: string }): ReactNode {
  return null;
}
