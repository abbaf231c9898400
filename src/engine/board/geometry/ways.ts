import type { Board, Line, Point, Way } from '../types.ts';
import { distance, lengthOf, outlineOf, tenth } from './plane.ts';
import { barriersOf, isClear } from './sight.ts';

/** For planning ahead. A move itself has neither. */
export type Passage = {
  /** A closed door that isn't locked is a way through. */
  readonly opensDoors?: boolean;
  /** A strong current is a wall. */
  readonly keepsDry?: boolean;
};

export const isOnBoard = ({ width, height }: Board, [x, y]: Point): boolean =>
  x >= 0 && y >= 0 && x <= width && y <= height;

/** board/move: the shortest way round walls and closed doors, if there is one. */
export function wayBetween(given: Board, from: Point, to: Point, passage: Passage = {}): Way | undefined {
  const board: Board = {
    ...given,
    doors: given.doors.filter(({ locked }) => locked || !passage.opensDoors),
    walls: [
      ...given.walls,
      ...given.water.filter(({ current }) => current && passage.keepsDry).map(({ area }) => outlineOf(area)),
    ],
  };
  if (isClear(board, from, to)) return { points: [from, to], length: tenth(distance(from, to)) };
  const around = barriersOf(board)
    .flat()
    .flatMap(([x, y]): Point[] => [
      [x - 0.01, y - 0.013],
      [x + 0.013, y - 0.01],
      [x + 0.01, y + 0.013],
      [x - 0.013, y + 0.01],
    ]);
  const left = new Set([to, ...around.filter((point) => isOnBoard(board, point))]);
  const found = new Map<Point, { points: Line; length: number }>([[from, { points: [from], length: 0 }]]);
  while (found.size > 0) {
    const [here, way] = [...found].reduce((a, b) =>
      b[1].length + distance(b[0], to) < a[1].length + distance(a[0], to) ? b : a,
    );
    if (here === to) return { points: way.points, length: tenth(lengthOf(way.points)) };
    found.delete(here);
    left.delete(here);
    for (const next of left) {
      const length = way.length + distance(here, next);
      if (length < (found.get(next)?.length ?? Infinity) && isClear(board, here, next))
        found.set(next, { points: [...way.points, next], length });
    }
  }
  return undefined;
}

/** Where a move of this length can end, as areas that may overlap. All wind the same way, so one fill joins them. */
export function areaWithin(board: Board, from: Point, length: number): Line[] {
  const rim = Array.from({ length: 64 }, (_, n): Point => [
    from[0] + length * Math.cos((n * Math.PI) / 32),
    from[1] + length * Math.sin((n * Math.PI) / 32),
  ]);
  return [rim.map((point) => (isClear(board, from, point) ? point : from))];
}
