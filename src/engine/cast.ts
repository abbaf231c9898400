import { refuse } from './refusal.ts';
import type { Character, CharacterId, Shapes, State } from './state.ts';

export function findCharacter<G extends Shapes>(
  state: State<G>,
  id: CharacterId | null | undefined,
): Character<G> | undefined {
  return state.cast.find((character) => character.id === id);
}

export function characterOf<G extends Shapes>(state: State<G>, id: CharacterId): Character<G> {
  return findCharacter(state, id) ?? refuse('refusal.no-such-character');
}
