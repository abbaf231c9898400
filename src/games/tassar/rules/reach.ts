import { rounded } from '../../../engine/board/geometry/plane.ts';
import { isClear } from '../../../engine/board/geometry/sight.ts';
import { gapBetween, isFree, isPlaced, LONG_REACH, radiusOf, REACH } from '../../../engine/board/survey.ts';
import type { Point } from '../../../engine/board/types.ts';
import { type Obstacle, obstacle } from '../../../engine/obstacle.ts';
import type { Character, State, Weapon } from '../types.ts';
import { type Placed, type Survey, surveyFor } from './board.ts';
import { carrierOf } from './status.ts';
import { weaponInHand } from './weapons.ts';

const RULE = 'board/reach';

export const reachOf = (weapon: Weapon | undefined): number => (weapon?.long ? LONG_REACH : REACH);

/** A passenger reaches, and is reached, from the edge of the carrier. */
export function bodyOf({ state }: Survey, character: Placed): Placed {
  const carrier = carrierOf(state, character);
  return isPlaced(carrier) ? carrier : character;
}

/** The gap that a blow has to cross. `from` is where the first would stand. */
export const armsLength = (survey: Survey, one: Placed, other: Placed, from: Point = one.at): number =>
  gapBetween(survey, bodyOf(survey, one), bodyOf(survey, other), from);

/** board/reach: whether an opponent's weapon in hand reaches someone who stands at `from`. */
export const isThreatened = (survey: Survey, one: Placed, opponent: Placed, from: Point = one.at): boolean =>
  armsLength(survey, one, opponent, from) <= reachOf(weaponInHand(survey.state, opponent)) &&
  isClear(survey.board, from, opponent.at);

/** board/reach: whether either reaches the other. */
export function areAtBlows(survey: Survey, one: Placed, other: Placed, from: Point = one.at): boolean {
  const { state } = survey;
  const gap = armsLength(survey, one, other, from);
  const isNear =
    gap <= REACH || gap <= reachOf(weaponInHand(state, one)) || gap <= reachOf(weaponInHand(state, other));
  return isNear && isClear(survey.board, from, other.at);
}

/** board/reach. `from` is where the actor will stand, and `gap` a distance that the GM gives. */
export function reachObstacle(
  state: State,
  actor: Character,
  target: Character,
  from: Point | undefined,
  reach = REACH,
  gap?: number,
): Obstacle | undefined {
  const survey = surveyFor(state);
  if (!survey || !isPlaced(actor) || !isPlaced(target)) return undefined;
  if (bodyOf(survey, actor) === bodyOf(survey, target)) return undefined;
  if ((gap ?? armsLength(survey, actor, target, from)) > reach)
    return obstacle(RULE, 'bar.beyond-reach', target);
  return isClear(survey.board, from ?? actor.at, target.at)
    ? undefined
    : obstacle(RULE, 'bar.out-of-sight', target);
}

/** In twelfths of a turn round someone: straight ahead first, and behind them last. */
const SIDES = [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6];

/** In dm: both are within reach, whatever a spot loses in rounding. */
const GAPS = [0.3, 0.9];

/** A free spot right beside someone, as near to `from` as `suits` allows. */
export function spotBeside(
  survey: Survey,
  mover: Placed,
  other: Placed,
  from: Point,
  suits: (spot: Point) => boolean,
): Point | undefined {
  const [x, y] = other.at;
  const touching = radiusOf(survey, mover) + radiusOf(survey, bodyOf(survey, other));
  const bearing = Math.atan2(from[1] - y, from[0] - x);
  for (const side of SIDES) {
    const angle = bearing + (side * Math.PI) / 6;
    for (const gap of GAPS) {
      const spot = rounded([x + (touching + gap) * Math.cos(angle), y + (touching + gap) * Math.sin(angle)]);
      if (isFree(survey, mover, spot) && isClear(survey.board, spot, other.at) && suits(spot)) return spot;
    }
  }
  return undefined;
}

/** board/water: where a swoop takes a flyer, in a straight line. There is none at prey that it can't see or get at. */
export function swoopSpot(
  survey: Survey,
  beast: Placed,
  prey: Placed,
  from: Point = beast.at,
): Point | undefined {
  if (bodyOf(survey, prey) === beast) return from;
  if (!isClear(survey.board, from, prey.at)) return undefined;
  if (armsLength(survey, beast, prey, from) <= REACH) return from;
  return spotBeside(survey, beast, prey, from, (spot) => isClear(survey.board, from, spot));
}

export function sightObstacle(
  state: State,
  actor: Character,
  target: Character,
  from: Point | undefined,
): Obstacle | undefined {
  const survey = surveyFor(state);
  if (!survey || !actor.at || !target.at || isClear(survey.board, from ?? actor.at, target.at))
    return undefined;
  return obstacle('board/sight', 'bar.out-of-sight', target);
}

export function swoopObstacle(
  state: State,
  beast: Character,
  prey: Character,
  from: Point | undefined,
): Obstacle | undefined {
  const survey = surveyFor(state);
  if (!survey || !isPlaced(beast) || !isPlaced(prey) || swoopSpot(survey, beast, prey, from))
    return undefined;
  return sightObstacle(state, beast, prey, from) ?? obstacle('board/move', 'bar.no-room', prey);
}
