import { findCharacter } from '../../../engine/cast.ts';
import type { Character, State } from '../types.ts';
import { inFight, isPresent } from './status.ts';

/** tassar/flee: a melee attack engages two fighters. */
export function engage(state: State, one: Character, other: Character): void {
  if (!inFight(state) || one.status.engaged.includes(other.id)) return;
  one.status.engaged.push(other.id);
  other.status.engaged.push(one.id);
}

export function disengage(state: State, { id, status }: Character): void {
  for (const otherId of status.engaged) {
    const other = findCharacter(state, otherId);
    if (other) other.status.engaged = other.status.engaged.filter((each) => each !== id);
  }
  status.engaged = [];
}

/** Those still standing whom they are in melee with. */
export function opponentsOf(state: State, character: Character): Character[] {
  if (!isPresent(character)) return [];
  return character.status.engaged.flatMap((id) => findCharacter(state, id) ?? []).filter(isPresent);
}
