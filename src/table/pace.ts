import type { Settings } from '../engine/state.ts';
import type { Entry } from './record.ts';
import type { Step } from './run.ts';
import { isTold } from './seat-log.ts';
import type { Snapshot } from './view.ts';

/** The time to read an action with dice in it. */
const READING_MS: Readonly<Record<NonNullable<Settings['pace']>, number>> = {
  slow: 3500,
  normal: 1800,
  quick: 600,
};

function shareOf({ action }: Entry): number {
  if (Object.keys(action.answers).length > 0) return 1;
  return action.command.do === 'end-turn' ? 0.25 : 0.6;
}

/** In milliseconds. The turns of the hidden take no time, or players could count them. */
export function pauseBefore({ foe }: Step, { state, recent }: Snapshot): number {
  const shown = recent.findLast(isTold);
  return foe?.hidden || !shown ? 0 : READING_MS[state.settings.pace ?? 'normal'] * shareOf(shown);
}
