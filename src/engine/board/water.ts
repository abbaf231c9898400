import { entryInto, isInside, lengthOf, rounded, shortened, tenth } from './geometry/plane.ts';
import { isClear } from './geometry/sight.ts';
import type { Board, Point, Way } from './types.ts';

/** A move into a current ends this far in, so that whoever made it is plainly in the water. */
const WADED = 0.5;

export const isInCurrent = ({ water }: Board, point: Point): boolean =>
  water.some(({ area, current }) => current && isInside(area, point));

/** board/water: a way as far as it goes, since a move that enters a strong current ends there. */
export function untilCurrent(board: Board, way: Way): Way {
  let entry = Infinity;
  for (const { area, current } of board.water) {
    // A swimmer is in it already.
    const met = current ? entryInto(area, way.points) : undefined;
    if (met !== undefined && met > 0) entry = Math.min(entry, met);
  }
  if (entry === Infinity || (way.points[0] && isInCurrent(board, way.points[0]))) return way;
  for (const depth of [WADED, WADED / 5]) {
    const points = shortened(way.points, entry + depth);
    const end = rounded(points.at(-1) as Point);
    if (!isInCurrent(board, end) || !isClear(board, points.at(-2) as Point, end)) continue;
    return { points: points.with(-1, end), length: Math.min(way.length, tenth(lengthOf(points))) };
  }
  return { points: shortened(way.points, entry), length: tenth(entry) };
}
