import { forkCharacter } from '../fork.ts';
import { LIMITS } from '../limits.ts';
import { type Character, isHero, type State } from '../state.ts';
import { isAffected, isSame, listOn, setList } from './borne.ts';
import type { Effect } from './types.ts';

const notIn = (effects: readonly Effect[], others: readonly Effect[]): Effect[] =>
  effects.filter((effect) => !others.some((other) => isSame(other, effect)));

const withCast = (state: State, change: (copy: Character) => void): State => ({
  ...state,
  cast: state.cast.map((each) => {
    if (!isAffected(each)) return each;
    const copy = forkCharacter(each);
    change(copy);
    return copy;
  }),
});

/** condition/secret: none of the secret ones, and nothing that is about to be counted, so that looking ahead rolls no dice. */
export const withKnownConditions = (state: State): State =>
  withCast(state, (who) => {
    setList(who, true, []);
    setList(who, false, [...listOn(who, false)]);
    for (const effect of listOn(who, false))
      // Only one that is counted in rounds waits for the next turn, and a foe's time is veiled.
      if (effect.phase === 'due' || (effect.phase === 'next-turn' && !isHero(who))) delete effect.phase;
  });

/** condition/secret: what a secret action has put on someone is a secret condition. */
export const withNewOnesSecret = (before: State, after: State): State =>
  withCast(after, (who) => {
    const earlier = before.cast.find(({ id }) => id === who.id);
    if (!earlier) return;
    const added = notIn(listOn(who, false), listOn(earlier, false));
    setList(who, true, [...notIn(listOn(who, true), added), ...added].slice(-LIMITS.conditions));
    setList(who, false, notIn(listOn(who, false), added));
  });
