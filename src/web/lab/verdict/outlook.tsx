import { lazy, type ReactNode, Suspense } from 'react';
import { useTable } from '../../app/table-context.ts';

const OutlookButton = lazy(async () => ({ default: (await import('./outlook-button.tsx')).OutlookButton }));

/** How the fight is likely to end from here. Nobody but the GM even loads it. */
export function Outlook(): ReactNode {
  const { isGm, state } = useTable();
  return (
    isGm &&
    state.settings.odds && (
      <Suspense>
        <OutlookButton />
      </Suspense>
    )
  );
}
