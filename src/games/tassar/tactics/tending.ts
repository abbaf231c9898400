import { derivedOf } from '../derived.ts';
import { skillChance } from '../rules/check.ts';
import { canAid } from '../rules/first-aid.ts';
import { opponentsOf } from '../rules/melee.ts';
import type { Character, State } from '../types.ts';

/** A fallen friend who is only just over the limit can be brought round, by someone who isn't in melee. */
const needsTending = (state: State, medic: Character, other: Character): boolean =>
  other.status.unconscious &&
  other.side === medic.side &&
  (medic.hidden || !other.hidden) &&
  other.status.wounds - derivedOf(state, other.sheet).faintLimit < 3 &&
  skillChance(state, medic, 'first-aid').total >= 7 &&
  opponentsOf(state, medic).length === 0 &&
  canAid(state, medic, other);

export const patientsOf = (state: State, medic: Character): Character[] =>
  state.cast.filter((other) => needsTending(state, medic, other));
