import { distance, nearestOnLine, rounded } from '../../engine/board/geometry/plane.ts';
import { isPlaced, radiusOf, type Survey } from '../../engine/board/survey.ts';
import type { Board, Door, Placed, Point } from '../../engine/board/types.ts';

/** In pixels. However small a token is drawn, it takes taps this far from its centre. */
const FINGER = 22;
const NEAR_DOOR = 12;

/** The nearest place on the board, to a tenth. */
export const spotAt = ({ width, height }: Board, point: Point): Point => {
  const [x, y] = rounded(point);
  return [Math.min(width, Math.max(0, x)), Math.min(height, Math.max(0, y))];
};

/** The nearest, with those who are up before the fallen. */
export function tokenAt(survey: Survey, point: Point, pixel: number): Placed | undefined {
  const { state, rules } = survey;
  const remoteness = (each: Placed): number =>
    distance(each.at, point) + (rules.takesRoom(state, each) ? 0 : 0.5);
  return state.cast
    .filter(isPlaced)
    .filter((each) => distance(each.at, point) <= Math.max(radiusOf(survey, each), FINGER * pixel))
    .toSorted((one, other) => remoteness(one) - remoteness(other))[0];
}

export const doorAt = ({ doors }: Board, point: Point, pixel: number): Door | undefined =>
  doors.find(({ line }) => distance(point, nearestOnLine(line, point)) <= NEAR_DOOR * pixel);

export const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Where an arrow key takes a spot: a unit on, or with Shift a tenth. */
export function nudged(
  board: Board,
  [x, y]: Point,
  { key, shiftKey }: Pick<KeyboardEvent, 'key' | 'shiftKey'>,
): Point | undefined {
  const [step, size] = [ARROWS[key], shiftKey ? 0.1 : 1];
  return step && spotAt(board, [x + step[0] * size, y + step[1] * size]);
}
