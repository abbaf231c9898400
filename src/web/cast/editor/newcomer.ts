import { EMBLEM_GROUPS } from '../../../engine/emblems.ts';
import { emblemOf } from '../../../engine/faces.ts';
import type { Game } from '../../../engine/game.ts';
import type { Recruit, State } from '../../../engine/state.ts';
import { COLOURS } from '../../../engine/terms.ts';

/** Gives a face that nobody has to each who has chosen none, and whom no species gives one. */
export function withOwnFaces({ rules }: Game, state: State, recruits: readonly Recruit[]): Recruit[] {
  const taken = new Set([...state.cast, ...recruits].map(({ emblem }) => emblem));
  const free = EMBLEM_GROUPS.people.filter((emblem) => !taken.has(emblem));
  return recruits.map((recruit) =>
    recruit.emblem || emblemOf(rules, state, recruit) !== 'person'
      ? recruit
      : { ...recruit, emblem: free.shift() ?? 'person' },
  );
}

/** What a new sheet begins as: with a colour that nobody has, and a face of its own. */
export function newcomer(game: Game, state: State, side: string, sheet: object): Recruit {
  const colour = COLOURS.find((free) => state.cast.every((each) => each.colour !== free)) ?? 'grey';
  const recruit: Recruit = { name: '', side, colour, sheet };
  return withOwnFaces(game, state, [recruit])[0] ?? recruit;
}
