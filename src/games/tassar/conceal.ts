import { passengersOf } from './rules/status.ts';
import type { Character, State } from './types.ts';

export function disguise(state: State, seen: Character, real: Character): void {
  // Of someone unseen, the typical foe's weapon would pass for theirs.
  if (seen.hidden) seen.status.inHand = null;
  const { inHand } = seen.status;
  seen.sheet = { ...seen.sheet, weapons: inHand === null ? [] : [inHand] };
  // Even those who can't see what carries them know whether they are in the air.
  seen.status.flying = real.status.flying;
  // A passenger has the carrier's initiative.
  for (const { status } of passengersOf(state, seen)) status.initiative = null;
}

export const withKnownInitiative = (state: State): State => ({
  ...state,
  cast: state.cast.map((each) => {
    const { initiative, unseenInitiative } = each.status;
    if (initiative === null || !unseenInitiative) return each;
    return { ...each, status: { ...each.status, initiative: initiative - unseenInitiative } };
  }),
});
