import { distance, nearestOnLine } from '../../../engine/board/geometry/plane.ts';
import { clamp, thousandth } from '../../../engine/board/rescale.ts';
import type { Board, Line, Point } from '../../../engine/board/types.ts';

/** A board, and how near on it a finger can be told to be. */
export type Hand = { readonly board: Board; readonly reach: number };

/** The grid pulls a little farther than a wall does, so that it gets most points. */
const GRID_PULL = 1.5;

/** Nearer to a wall than this, a point is on it. */
export const TOUCHING = 0.01;

const joinable = ({ walls, doors, cover }: Board): Line[] => [
  ...walls,
  ...doors.map(({ line }) => line),
  ...cover,
];

export function nearestOf(points: Line, to: Point, reach: number): Point | undefined {
  let [found, least]: [Point | undefined, number] = [undefined, reach];
  for (const point of points) {
    if (distance(point, to) <= least) [found, least] = [point, distance(point, to)];
  }
  return found;
}

export const nearestOnAny = (lines: readonly Line[], point: Point, reach: number): Point | undefined =>
  nearestOf(
    lines.map((line) => nearestOnLine(line, point)),
    point,
    reach,
  );

/** On the board, and on its edge or its grid where one is near. */
export function aligned({ board: { width, height, grid }, reach }: Hand, [x, y]: Point): Point {
  const along = (value: number, side: number): number => {
    if (value < reach / 2 || value > side - reach / 2) return value < side / 2 ? 0 : side;
    const line = grid ? Math.round(value / grid) * grid : value;
    return thousandth(clamp(Math.abs(line - value) <= reach * GRID_PULL ? line : value, 0, side));
  };
  return [along(x, width), along(y, height)];
}

/** Where a point would join what is drawn: at a corner rather than beside one. */
export function joint(hand: Hand, point: Point): Point | undefined {
  const lines = joinable(hand.board);
  const corner = nearestOf(lines.flat(), point, hand.reach);
  if (corner) return corner;
  const beside = nearestOnAny(lines, point, hand.reach);
  const line = beside && lines.find((each) => distance(beside, nearestOnLine(each, beside)) < TOUCHING);
  return line && nearestOnLine(line, aligned(hand, beside));
}

export const snapped = (hand: Hand, point: Point): Point => joint(hand, point) ?? aligned(hand, point);
