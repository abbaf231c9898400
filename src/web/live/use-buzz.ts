import { useEffect, useRef } from 'react';
import { type TableInPlay, useTable } from '../app/table-context.ts';

const PATTERN_MS = [120, 60, 120];

function isWanted({ game, state, view: { seat, pending } }: TableInPlay): boolean {
  if (seat.role === 'gm') return false;
  if (pending) return pending.questions.length > 0;
  return game.rules.acting(state).some((id) => seat.characters.includes(id));
}

/** Buzzes when the table turns to this player, and not again for each step of what they then do. */
export function useBuzz(): void {
  const table = useTable();
  const wanted = isWanted(table);
  const wasWanted = useRef(wanted);
  useEffect(() => {
    // iPhones have no vibration for pages, and other phones allow it only once the page has been touched.
    const canBuzz = 'vibrate' in navigator && navigator.userActivation?.hasBeenActive !== false;
    if (wanted && !wasWanted.current && canBuzz) navigator.vibrate(PATTERN_MS);
    wasWanted.current = wanted;
  }, [wanted]);
}
