import { distance, rounded } from '../../../engine/board/geometry/plane.ts';
import { isClear } from '../../../engine/board/geometry/sight.ts';
import { endOf } from '../../../engine/board/moves.ts';
import { isPlaced, REACH } from '../../../engine/board/survey.ts';
import { type Gait, moveTo, moveToReach, moveToSee } from '../../../engine/board/tactics/approach.ts';
import type { Point } from '../../../engine/board/types.ts';
import { findCharacter } from '../../../engine/cast.ts';
import { fairOrder, looksElsewhere } from '../../../engine/targeting.ts';
import type { Placed, Survey } from '../rules/board.ts';
import { boardObstacle, inLineOfFire } from '../rules/measure.ts';
import { bodyOf, reachObstacle, reachOf } from '../rules/reach.ts';
import { pacesOf, passesWater } from '../rules/stride.ts';
import { isMelee } from '../rules/weapons.ts';
import type { Character, Weapon } from '../types.ts';
import { FRAY, isFairGame } from './targets.ts';

/** Someone who can be got at this turn, after a move `to` if that is needed. */
export type Opening = { readonly target: Character; readonly to: Point | undefined };

const NOTHING_GIVEN = {};

export const gaitOf = ({ state }: Survey, mover: Placed, pace: 'walk' | 'run'): Gait => ({
  within: pacesOf(state, mover)[pace],
  keepsDry: !passesWater(state, mover),
});

/** With no `reach`, it is enough to see the target. */
function stepTowards(survey: Survey, mover: Placed, target: Placed, reach?: number): Point | undefined {
  const gait = gaitOf(survey, mover, 'walk');
  if (gait.within === 0) return undefined;
  const way =
    reach === undefined
      ? moveToSee(survey, mover, target, gait)
      : moveToReach(survey, mover, bodyOf(survey, target), reach, gait);
  return way && way.length > 0 ? endOf(way) : undefined;
}

/** For a tackle, first aid or climbing on. */
export function openingToTouch(survey: Survey, actor: Placed, target: Character): Opening | undefined {
  if (!isPlaced(target) || !reachObstacle(survey.state, actor, target, undefined))
    return { target, to: undefined };
  const to = stepTowards(survey, actor, target, REACH);
  return to && { target, to };
}

const isOpen = (
  { state }: Survey,
  fighter: Placed,
  target: Character,
  weapon: Weapon,
  from?: Point,
): boolean => !boardObstacle(state, fighter, target, weapon, NOTHING_GIVEN, from);

function afterMoving(
  survey: Survey,
  fighter: Placed,
  target: Character,
  weapon: Weapon,
): Opening | undefined {
  if (!isPlaced(target)) return undefined;
  // A flyer swoops on whatever it sees.
  const toSee = !isMelee(weapon) || fighter.status.flying ? stepTowards(survey, fighter, target) : undefined;
  const to = toSee ?? (isMelee(weapon) ? stepTowards(survey, fighter, target, reachOf(weapon)) : undefined);
  return to && isOpen(survey, fighter, target, weapon, to) ? { target, to } : undefined;
}

export const openingOn = (
  survey: Survey,
  fighter: Placed,
  target: Character,
  weapon: Weapon,
): Opening | undefined =>
  isOpen(survey, fighter, target, weapon)
    ? { target, to: undefined }
    : afterMoving(survey, fighter, target, weapon);

/** As the crow flies. Those with no position come last. */
const awayFrom =
  ({ at: here }: Placed) =>
  ({ at }: Character): number =>
    at ? distance(here, at) : Number.MAX_SAFE_INTEGER;

/** It sorts the list in place. */
export function nearestFirst(actor: Placed, others: Character[]): Character[] {
  const away = awayFrom(actor);
  return others.sort((one, other) => away(one) - away(other));
}

export const likeliestFirst = ({ state }: Survey, actor: Placed, others: Character[]): Character[] =>
  fairOrder(FRAY, state, actor, others, awayFrom(actor));

export const fairGameFor = (survey: Survey, fighter: Placed, weapon: Weapon): Character[] =>
  likeliestFirst(
    survey,
    fighter,
    survey.state.cast.filter((other) => isFairGame(survey.state, fighter, weapon, other)),
  );

/** Only the reckless shoot through a friend without a thought. */
export const risksFriend = (
  survey: Survey,
  shooter: Placed,
  target: Character,
  weapon: Weapon,
  from?: Point,
): boolean =>
  !isMelee(weapon) &&
  shooter.tactics !== 'reckless' &&
  isPlaced(target) &&
  inLineOfFire(survey, shooter, target, from).some(
    ({ side, hidden }) => side === shooter.side && (shooter.hidden || !hidden),
  );

/** The same enemy as last time, else the likeliest who can be attacked from here, else after a move. */
export function likelyOpening(survey: Survey, fighter: Placed, weapon: Weapon): Opening | undefined {
  const { state } = survey;
  const { lastTarget } = fighter.status;
  const last = lastTarget === null ? undefined : findCharacter(state, lastTarget);
  if (
    isFairGame(state, fighter, weapon, last) &&
    !looksElsewhere(FRAY, state, fighter, last) &&
    isOpen(survey, fighter, last, weapon) &&
    !risksFriend(survey, fighter, last, weapon)
  )
    return { target: last, to: undefined };
  const enemies = fairGameFor(survey, fighter, weapon);
  let risky: Character | undefined;
  for (const target of enemies) {
    if (!isOpen(survey, fighter, target, weapon)) continue;
    if (!risksFriend(survey, fighter, target, weapon)) return { target, to: undefined };
    risky ??= target;
  }
  if (risky) return { target: risky, to: undefined };
  for (const target of enemies) {
    const opening = afterMoving(survey, fighter, target, weapon);
    if (opening) return opening;
  }
  return undefined;
}

/** In dm, to either side of the line of fire. */
const SIDESTEPS = [1.5, -1.5, 3, -3, 4.5, -4.5];

/** A spot from which a shot passes no friend, and that `suits`. */
export function sidestep(
  survey: Survey,
  shooter: Placed,
  target: Placed,
  weapon: Weapon,
  suits: (spot: Point) => boolean = () => true,
): Point | undefined {
  const gait = gaitOf(survey, shooter, 'walk');
  const [[x, y], length] = [shooter.at, distance(shooter.at, target.at)];
  const [dx, dy] = [(y - target.at[1]) / length, (target.at[0] - x) / length];
  return SIDESTEPS.map((step) => rounded([x + dx * step, y + dy * step])).find(
    (spot) =>
      distance(spot, shooter.at) <= gait.within &&
      !risksFriend(survey, shooter, target, weapon, spot) &&
      isClear(survey.board, spot, target.at) &&
      suits(spot) &&
      moveTo(survey, shooter, spot, gait),
  );
}
