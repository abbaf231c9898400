import { refuse } from './refusal.ts';
import { type Character, type CharacterId, isHero, type Shapes, type State } from './state.ts';

export function findCharacter<G extends Shapes>(
  state: State<G>,
  id: CharacterId | null | undefined,
): Character<G> | undefined {
  const { cast } = state;
  for (let place = 0; place < cast.length; place++) {
    const character = cast[place] as Character<G>;
    if (character.id === id) return character;
  }
  return undefined;
}

export function characterOf<G extends Shapes>(state: State<G>, id: CharacterId): Character<G> {
  return findCharacter(state, id) ?? refuse('refusal.no-such-character');
}

/** Someone who is named twice is there once. */
export const charactersOf = <G extends Shapes>(
  state: State<G>,
  ids: readonly CharacterId[] | undefined,
): Character<G>[] => [...new Set(ids)].map((id) => characterOf(state, id));

export const idsOf = (some: readonly { readonly id: CharacterId }[]): CharacterId[] =>
  some.map(({ id }) => id);

export const heroesInView = <G extends Shapes>({ cast }: State<G>): Character<G>[] =>
  cast.filter((each) => isHero(each) && !each.hidden);

/** Whether those who count are of more than one side. */
export function spansSides<G extends Shapes>(
  state: State<G>,
  counts: (state: State<G>, character: Character<G>) => boolean,
): boolean {
  let side: string | undefined;
  for (const character of state.cast) {
    if (character.side === side || !counts(state, character)) continue;
    if (side !== undefined) return true;
    side = character.side;
  }
  return false;
}
