import { findCharacter } from '../../../engine/cast.ts';
import { targetObstacle } from '../rules/attack.ts';
import { isOnTheBoard } from '../rules/board.ts';
import { opponentsOf } from '../rules/melee.ts';
import { flyerOf, isPresent } from '../rules/status.ts';
import type { Character, State, Weapon } from '../types.ts';

/** With no board, anyone on the ground is taken to be able to get to a flyer's prey. */
export const getsNear = (state: State, fighter: Character): boolean => !flyerOf(state, fighter);

/** An enemy who could be attacked with this weapon, from the right place. */
export const isFairGame = (
  state: State,
  fighter: Character,
  weapon: Weapon,
  other: Character | undefined,
): other is Character =>
  other !== undefined &&
  isPresent(other) &&
  other.side !== fighter.side &&
  !targetObstacle(
    state,
    fighter,
    other,
    weapon,
    getsNear(state, fighter) || (isOnTheBoard(state, other) && !!fighter.at),
  );

/** The same enemy as last time, else one who is already in melee with them, else whoever is least surrounded. */
export function likelyTarget(state: State, fighter: Character, weapon: Weapon): Character | undefined {
  const { lastTarget } = fighter.status;
  const last = lastTarget === null ? undefined : findCharacter(state, lastTarget);
  if (isFairGame(state, fighter, weapon, last)) return last;
  const opponent = opponentsOf(state, fighter).find((other) => isFairGame(state, fighter, weapon, other));
  if (opponent) return opponent;
  let found: Character | undefined;
  let fewest = Infinity;
  for (const other of state.cast) {
    if (!isFairGame(state, fighter, weapon, other)) continue;
    const around = opponentsOf(state, other).length;
    if (around < fewest) [found, fewest] = [other, around];
    if (fewest === 0) break;
  }
  return found;
}
