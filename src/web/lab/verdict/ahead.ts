import type { Game } from '../../../engine/game.ts';
import type { Recruit } from '../../../engine/state.ts';
import { chosen, withMore } from '../../cast/foes/picks.ts';
import { FOES } from '../../cast/recruits.ts';
import { foesAmong } from './mix.ts';

/** Each costs a whole verdict, and perhaps for nothing. */
const MOST_GUESSES = 2;

/**
 * What idle workers fight: one more of each of the latest kinds picked, which is the likeliest next tap. Before a
 * first pick it is some ordinary foes, on whom they compile the rules and learn the board.
 */
export function aheadOf({ content }: Game, picks: readonly Recruit[]): Recruit[][] {
  const latest = foesAmong(picks).slice(-MOST_GUESSES).toReversed();
  if (latest.length === 0) return [[{ name: FOES, side: FOES, sheet: content.templates.average, count: 4 }]];
  return latest.map((foe) => chosen(withMore(picks, [{ ...foe, count: 1 }])));
}
