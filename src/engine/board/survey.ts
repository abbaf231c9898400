import type { Character, Shapes, State } from '../state.ts';
import { distance, EPSILON, nearestOn, shareAlong, tenth } from './geometry/plane.ts';
import { isClear } from './geometry/sight.ts';
import { isOnBoard } from './geometry/ways.ts';
import type { Board, BoardRules, Circle, Placed, Point } from './types.ts';

/** board/reach, in units. */
export const REACH = 1;
export const LONG_REACH = 2;

/** All that it takes to measure. Take a new one when a door has moved. */
export type Survey<G extends Shapes = Shapes> = {
  readonly state: State<G>;
  readonly rules: BoardRules<G>;
  readonly board: Board;
};

/** board/optional: there is none without a board. */
export const surveyOf = <G extends Shapes>(rules: BoardRules<G>, state: State<G>): Survey<G> | undefined =>
  state.board && rules.applies(state) ? { state, rules, board: state.board } : undefined;

/** board/optional: someone with no position is treated as if there were no board. */
export const isPlaced = <G extends Shapes>(character: Character<G> | undefined): character is Placed<G> =>
  character?.at !== undefined;

export const radiusOf = <G extends Shapes>({ rules }: Survey<G>, character: Character<G>): number =>
  rules.girth(character) / 2;

/** board/distance. `from` is where the first would stand. */
export const gapBetween = <G extends Shapes>(
  survey: Survey<G>,
  one: Placed<G>,
  other: Placed<G>,
  from: Point = one.at,
): number => tenth(Math.max(0, distance(from, other.at) - radiusOf(survey, one) - radiusOf(survey, other)));

/** board/distance: a point is a disc of no size. */
export const gapToPoint = <G extends Shapes>(survey: Survey<G>, one: Placed<G>, point: Point): number =>
  tenth(Math.max(0, distance(one.at, point) - radiusOf(survey, one)));

/** board/reach */
export const reaches = <G extends Shapes>(
  survey: Survey<G>,
  one: Placed<G>,
  other: Placed<G>,
  reach: number,
  from: Point = one.at,
): boolean => gapBetween(survey, one, other, from) <= reach && isClear(survey.board, from, other.at);

/** board/line-of-fire: all whose discs the line crosses, nearest first. A game leaves out those whom it passes by. */
export function inLineBetween<G extends Shapes>(
  survey: Survey<G>,
  shooter: Placed<G>,
  target: Placed<G>,
  from: Point = shooter.at,
): Placed<G>[] {
  const along = ({ at }: Placed<G>): number => shareAlong(from, target.at, at);
  const isCrossed = (other: Placed<G>): boolean =>
    other !== shooter &&
    other !== target &&
    along(other) > 0 &&
    along(other) < 1 &&
    distance(other.at, nearestOn(from, target.at, other.at)) <= radiusOf(survey, other) + EPSILON;
  return survey.state.cast
    .filter((other): other is Placed<G> => isPlaced(other) && isCrossed(other))
    .sort((one, other) => along(one) - along(other));
}

/** board/area */
export const caughtIn = <G extends Shapes>(survey: Survey<G>, { at, radius }: Circle): Placed<G>[] =>
  survey.state.cast.filter(
    (each): each is Placed<G> =>
      isPlaced(each) &&
      distance(at, each.at) <= radius + radiusOf(survey, each) + EPSILON &&
      isClear(survey.board, at, each.at),
  );

/**
 * board/move: whoever is up where someone would end. The hidden are not in the way of those in view, since a refusal
 * would tell where they are.
 */
export const occupantOf = <G extends Shapes>(
  survey: Survey<G>,
  mover: Character<G>,
  at: Point,
): Character<G> | undefined =>
  survey.state.cast.find(
    (other) =>
      other !== mover &&
      isPlaced(other) &&
      distance(at, other.at) < radiusOf(survey, mover) + radiusOf(survey, other) - EPSILON &&
      (mover.hidden || !other.hidden) &&
      survey.rules.takesRoom(survey.state, other),
  );

export const isFree = <G extends Shapes>(survey: Survey<G>, mover: Character<G>, at: Point): boolean =>
  isOnBoard(survey.board, at) && !occupantOf(survey, mover, at);
