import { between, distance, rounded } from '../geometry/plane.ts';
import { isOnBoard } from '../geometry/ways.ts';
import type { Board, Point } from '../types.ts';

/** The spots are found from every pair of these. */
const MOST_MARKS = 12;

/** Rounding a spot to a tenth must not leave anyone outside. */
const SLACK = 0.1;

function countWithin(points: readonly Point[], of: Point, span: number): number {
  let count = 0;
  for (const point of points) if (distance(of, point) <= span) count++;
  return count;
}

const middleOf = (points: readonly Point[]): Point => [
  points.reduce((sum, [x]) => sum + x, 0) / points.length,
  points.reduce((sum, [, y]) => sum + y, 0) / points.length,
];

/** The two spots that are just within `span` of both. Whatever group one circle can catch, one of these catches. */
function rimSpots(one: Point, other: Point, span: number): Point[] {
  const apart = distance(one, other);
  if (apart === 0 || apart > 2 * span) return [];
  const [x, y] = between(one, other, 0.5);
  const share = Math.sqrt(span * span - (apart * apart) / 4) / apart;
  const [dx, dy] = [(other[1] - one[1]) * share, (one[0] - other[0]) * share];
  return [
    [x, y],
    [x + dx, y + dy],
    [x - dx, y - dy],
  ];
}

/** Those in the middle of things come first, since they look the most natural. */
function spotsAround(marks: readonly Point[], avoided: readonly Point[], span: number): Point[] {
  const middles = marks.map((mark) => middleOf(marks.filter((other) => distance(mark, other) <= 2 * span)));
  const rims = marks.flatMap((mark, n) => marks.slice(n + 1).flatMap((other) => rimSpots(mark, other, span)));
  const beyond = (avoided.length > 0 ? marks : []).map((mark) => {
    const nearest = avoided.reduce((a, b) => (distance(mark, b) < distance(mark, a) ? b : a));
    return between(nearest, mark, 1 + span / (distance(nearest, mark) || span));
  });
  return [...middles, ...marks, ...rims, ...beyond].map(rounded);
}

type Search = {
  /** Those to catch, the likeliest first, and those to leave out. */
  readonly marks: readonly Point[];
  avoided(): readonly Point[];
  /** How far from its centre the circle catches someone. */
  readonly span: number;
  /** How many of the marks it really catches. It is 0 for a spot that won't do. */
  countAt(at: Point): number;
};

/** Where a circle catches the most marks, and at least `fewest`. */
export function bestSpot(
  board: Board,
  search: Search,
  fewest: number,
): { readonly at: Point; readonly count: number } | undefined {
  const { marks, span } = search;
  if (!marks.some((mark) => countWithin(marks, mark, 2 * span) >= fewest)) return undefined;
  // Walls can only lower the count, so the spots are tried in the order of what they would catch without them.
  const hopes = spotsAround(marks.slice(0, MOST_MARKS), search.avoided(), span - SLACK)
    .map((at) => ({ at, count: countWithin(marks, at, span) }))
    .sort((one, other) => other.count - one.count);
  let best: (typeof hopes)[number] | undefined;
  for (const { at, count: hoped } of hopes) {
    const enough = best ? best.count + 1 : fewest;
    if (hoped < enough) break;
    const count = isOnBoard(board, at) ? search.countAt(at) : 0;
    if (count >= enough) best = { at, count };
  }
  return best;
}
