import { refuse } from './refusal.ts';
import type { Character, CharacterId, Shapes, State } from './state.ts';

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
