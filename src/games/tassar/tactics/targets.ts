import { findCharacter } from '../../../engine/cast.ts';
import { isHero } from '../../../engine/state.ts';
import { fairPick, type Fray, looksElsewhere, seesEasierPrey } from '../../../engine/targeting.ts';
import { targetObstacle } from '../rules/attack.ts';
import { isOnTheBoard } from '../rules/board.ts';
import { inMelee, opponentsOf } from '../rules/melee.ts';
import { flyerOf, isPresent } from '../rules/status.ts';
import type { Character, State, Tassar, Weapon } from '../types.ts';

export const FRAY: Fray<Tassar> = {
  order: ({ scene }) => scene.order,
  initiativeOf: (_state, { status }) => status.initiative ?? 0,
  isPresent: (_state, who) => isPresent(who),
  busyWith: (_state, who) => (isPresent(who) ? (who.status.lastTarget ?? who.status.engaged[0]) : null),
};

const isAgainst = (fighter: Character, other: Character): boolean =>
  other.side !== fighter.side && isPresent(other);

const isInView = ({ hidden, status }: Character): boolean => !hidden && !status.hiding;

/**
 * Whoever is out of view is known to those whom they have come to blows with. With nobody else to fight, anyone finds
 * those who are only hiding, and heroes find the hidden too.
 */
export function knowsOf(state: State, fighter: Character, other: Character): boolean {
  if (isInView(other) || inMelee(state, fighter, other)) return true;
  const enemies = state.cast.filter((each) => isAgainst(fighter, each));
  return other.hidden ? isHero(fighter) && enemies.every(({ hidden }) => hidden) : !enemies.some(isInView);
}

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
  isAgainst(fighter, other) &&
  knowsOf(state, fighter, other) &&
  !targetObstacle(
    state,
    fighter,
    other,
    weapon,
    getsNear(state, fighter) || (isOnTheBoard(state, other) && !!fighter.at),
  );

/** The same enemy as last time, else one who is already in melee with them, else any. */
export function likelyTarget(state: State, fighter: Character, weapon: Weapon): Character | undefined {
  const { lastTarget } = fighter.status;
  const last = lastTarget === null ? undefined : findCharacter(state, lastTarget);
  if (isFairGame(state, fighter, weapon, last) && !looksElsewhere(FRAY, state, fighter, last)) return last;
  const mayAttack = (other: Character): boolean => isFairGame(state, fighter, weapon, other);
  const opponent = fairPick(FRAY, state, fighter, opponentsOf(state, fighter).filter(mayAttack));
  if (opponent && !seesEasierPrey(FRAY, state, fighter, opponent)) return opponent;
  return fairPick(FRAY, state, fighter, state.cast.filter(mayAttack));
}
