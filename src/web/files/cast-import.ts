import type { Board } from '../../engine/board/types.ts';
import { LIMITS } from '../../engine/limits.ts';
import type { Command } from '../../engine/perform.ts';
import { shortened } from '../../engine/shorten.ts';
import type { Recruit, State } from '../../engine/state.ts';
import { HEROES } from '../../engine/terms.ts';
import { say, type Text } from '../../engine/text.ts';
import { asEntry, FOES, freeShelfName, headcount } from '../cast/recruits.ts';

export const DESTINATIONS = ['table', 'bestiary', 'encounter'] as const;
export type Destination = (typeof DESTINATIONS)[number];

/** A file that names no sides holds heroes, and an encounter of nothing but heroes is never what was meant. */
const opposing = (cast: readonly Recruit[]): readonly Recruit[] =>
  cast.every(({ side = HEROES }) => side === HEROES)
    ? cast.map((recruit) => ({ ...recruit, side: FOES }))
    : cast;

/** Adds beside what is there, and never in its place. */
export function importCommands(
  state: State,
  into: Destination,
  name: string,
  cast: readonly Recruit[],
  board?: Board,
): Command[] {
  if (into === 'table') return [{ do: 'add', cast }];
  if (into === 'encounter') {
    const encounter = {
      name: freeShelfName(shortened(name, LIMITS.name), state.encounters),
      cast: opposing(cast),
      ...(board && { board }),
    };
    return [{ do: 'save-encounter', encounter }];
  }
  const bestiary = [...state.bestiary];
  return cast.map((recruit) => {
    const foe = asEntry(recruit, bestiary);
    bestiary.push(foe);
    return { do: 'save-foe', foe };
  });
}

/** Found beforehand, so that the preview can say so. */
export function lackOfRoom(state: State, into: Destination, cast: readonly Recruit[]): Text | undefined {
  if (into === 'table') {
    return state.cast.length + headcount(cast) > LIMITS.cast
      ? say('refusal.cast-full', { limit: LIMITS.cast })
      : undefined;
  }
  const total = into === 'bestiary' ? state.bestiary.length + cast.length : state.encounters.length + 1;
  return total > LIMITS.shelf ? say('refusal.shelf-full', { limit: LIMITS.shelf }) : undefined;
}
