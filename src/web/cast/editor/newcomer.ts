import { EMBLEM_GROUPS } from '../../../engine/emblems.ts';
import { emblemOf } from '../../../engine/faces.ts';
import type { Game } from '../../../engine/game.ts';
import type { Recruit, State } from '../../../engine/state.ts';
import { COLOURS } from '../../../engine/terms.ts';

/** What a new sheet begins as: with a colour that nobody has, and a face of its own if no species gives it one. */
export function newcomer({ rules }: Game, state: State, side: string, sheet: object): Recruit {
  const { cast } = state;
  const colour = COLOURS.find((free) => cast.every((each) => each.colour !== free)) ?? 'grey';
  const recruit: Recruit = { name: '', side, colour, sheet };
  if (emblemOf(rules, state, recruit) !== 'person') return recruit;
  const emblem = EMBLEM_GROUPS.people.find((free) => cast.every((each) => each.emblem !== free));
  return { ...recruit, emblem };
}
