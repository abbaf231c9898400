import type { Character, Shapes, State } from './state.ts';

/** A deep copy of plain JSON, many times quicker than `structuredClone`. */
export function copy<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copy) as T;
  const result = { ...value };
  for (const key in result) {
    const field = result[key];
    if (typeof field === 'object' && field !== null) result[key] = copy(field);
  }
  return result;
}

export const forkCharacter = <G extends Shapes>(character: Character<G>): Character<G> => ({
  ...character,
  status: copy(character.status),
});

/** A state that rules may change without touching the original. What they never change in place is shared. */
export const fork = <G extends Shapes>(state: State<G>): State<G> => ({
  ...state,
  cast: state.cast.map(forkCharacter),
  scene: copy(state.scene),
});
