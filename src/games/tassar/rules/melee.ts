import { isPlaced } from '../../../engine/board/survey.ts';
import type { Point } from '../../../engine/board/types.ts';
import { findCharacter } from '../../../engine/cast.ts';
import { type Obstacle, obstacle } from '../../../engine/obstacle.ts';
import type { Character, State } from '../types.ts';
import { type Survey, surveyFor } from './board.ts';
import { areAtBlows } from './reach.ts';
import { flyerOf, inFight, isPresent, withPassengers } from './status.ts';

/** A melee is between those who are up, in the fight and on the ground. */
export const canMelee = (state: State, character: Character): boolean =>
  inFight(state) && isPresent(character) && !flyerOf(state, character);

/** tassar/flee: whether two are in melee with each other. Every rule asks this, and not `status.engaged`. */
export const inMelee = (state: State, one: Character, other: Character): boolean =>
  one.status.engaged.includes(other.id) &&
  other.status.engaged.includes(one.id) &&
  canMelee(state, one) &&
  canMelee(state, other);

function opponentNamed(state: State, character: Character, id: string): Character | undefined {
  const other = findCharacter(state, id);
  return other && inMelee(state, character, other) ? other : undefined;
}

export function opponentsOf(state: State, character: Character): Character[] {
  const opponents: Character[] = [];
  for (const id of character.status.engaged) {
    const other = opponentNamed(state, character, id);
    if (other) opponents.push(other);
  }
  return opponents;
}

export function dropLapsedMelees(state: State, character: Character): void {
  const { status } = character;
  const goesOn = (id: string): boolean => opponentNamed(state, character, id) !== undefined;
  if (!status.engaged.every(goesOn)) status.engaged = status.engaged.filter(goesOn);
}

/** A melee attack engages two fighters, and neither is hidden from the other any longer. */
export function engage(state: State, one: Character, other: Character): void {
  if (one.status.engaged.includes(other.id) || !canMelee(state, one) || !canMelee(state, other)) return;
  one.status.engaged.push(other.id);
  other.status.engaged.push(one.id);
  one.status.hiding = other.status.hiding = false;
}

export function disengage(state: State, { id, status }: Character): void {
  for (const otherId of status.engaged) {
    const other = findCharacter(state, otherId);
    if (other) other.status.engaged = other.status.engaged.filter((each) => each !== id);
  }
  status.engaged = [];
}

export function disengagePair(one: Character, other: Character): void {
  one.status.engaged = one.status.engaged.filter((id) => id !== other.id);
  other.status.engaged = other.status.engaged.filter((id) => id !== one.id);
}

/** board/reach: two are in melee until neither reaches the other. */
export function partOutOfReach(survey: Survey): void {
  for (const one of survey.state.cast) {
    if (!isPlaced(one)) continue;
    for (const id of one.status.engaged) {
      const other = id > one.id ? findCharacter(survey.state, id) : undefined;
      if (isPlaced(other) && !areAtBlows(survey, one, other)) disengagePair(one, other);
    }
  }
}

/** A melee that someone would leave by going away, with the passenger of theirs who is in it, if it isn't they. */
export type Clinch = { readonly opponent: Character; readonly leaver: Character };

/** One for each opponent. Those who go along aren't left behind. */
export function meleesLeftBy(state: State, mover: Character): Clinch[] {
  const leavers = withPassengers(state, mover);
  if (leavers.every(({ status }) => status.engaged.length === 0)) return [];
  return state.cast.flatMap((opponent) => {
    const leaver = leavers.find((each) => inMelee(state, each, opponent));
    return leaver && !leavers.includes(opponent) ? { opponent, leaver } : [];
  });
}

/** The melees that someone is still in after a move to `end`. Where a hidden opponent stands mustn't tell. */
export function meleesAt(state: State, mover: Character, end: Point | undefined): Clinch[] {
  const melees = meleesLeftBy(state, mover);
  const survey = surveyFor(state);
  if (!survey || !end || !isPlaced(mover)) return melees;
  return melees.filter(
    ({ opponent }) =>
      !isPlaced(opponent) || (opponent.hidden && !mover.hidden) || areAtBlows(survey, mover, opponent, end),
  );
}

/** Every way out of a melee but fleeing is barred. */
export function leavingObstacle(state: State, mover: Character, end?: Point): Obstacle | undefined {
  const [held] = meleesAt(state, mover, end);
  return held && obstacle('tassar/flee', 'bar.engaged', held.leaver);
}
