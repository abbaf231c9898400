import { passengersOf } from './rules/status.ts';
import type { Character, State } from './types.ts';

export function disguise(state: State, seen: Character, real: Character): void {
  const { inHand } = seen.status;
  seen.sheet = { ...seen.sheet, weapons: inHand === null ? [] : [inHand] };
  // Even those who can't see what carries them know whether they are in the air.
  seen.status.flying = real.status.flying;
  // A passenger has the carrier's initiative.
  for (const { status } of passengersOf(state, seen)) status.initiative = null;
}
