import type { Character, State } from '../state.ts';
import { isSame, listOn, rowOf, setList } from './borne.ts';
import { dropCount } from './countdown.ts';
import { timeFor } from './put-on.ts';
import type { Effect } from './types.ts';

/**
 * For a new character: a condition that doesn't say how long it lasts does as its row says, and one that is named twice
 * counts once. Only someone who is `putBack` exactly as they were is in the middle of a round.
 */
export function bringConditions(state: State, who: Character, putBack: boolean): void {
  function timed(effect: Effect): Effect {
    const row = rowOf(state, effect);
    const isTimed = (effect.rounds ?? effect.until) !== undefined || effect.untilRemoved;
    return !row || isTimed ? effect : { ...effect, ...timeFor(state.clock, row, {}) };
  }
  for (const secret of [false, true]) {
    const list = listOn(who, secret);
    const once = list.filter((effect) => effect === list.find((other) => isSame(other, effect)));
    setList(who, secret, once.map(timed));
  }
  if (!putBack) dropCount(who);
}
