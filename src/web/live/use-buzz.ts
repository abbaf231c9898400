import { useEffect, useRef } from 'react';
import { wantedOf } from '../app/summons.tsx';
import { useTable } from '../app/table-context.ts';

const PATTERN_MS = [120, 60, 120];

/** Buzzes when the table turns to this player, and not again for each step of what they then do. */
export function useBuzz(): void {
  const table = useTable();
  const wanted = !table.isGm && wantedOf(table) !== undefined;
  const wasWanted = useRef(wanted);
  useEffect(() => {
    // iPhones have no vibration for pages, and other phones allow it only once the page has been touched.
    const canBuzz = 'vibrate' in navigator && navigator.userActivation?.hasBeenActive !== false;
    if (wanted && !wasWanted.current && canBuzz) navigator.vibrate(PATTERN_MS);
    wasWanted.current = wanted;
  }, [wanted]);
}
