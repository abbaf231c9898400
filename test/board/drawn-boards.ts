import fc from 'fast-check';
import { blankBoard } from '../../src/engine/board/shapes.ts';
import type { Board, Line, Point } from '../../src/engine/board/types.ts';

export const boardWith = (things: Partial<Board>): Board => ({
  ...blankBoard(20, 20),
  ...things,
});

/** A line from its coordinates in a row. */
export const path = (...figures: number[]): Line =>
  figures.flatMap((x, at): Point[] => (at % 2 ? [] : [[x, figures[at + 1]!]]));

export const box = (left: number, top: number, right: number, bottom: number) =>
  path(left, top, right, top, right, bottom, left, bottom);

const SIDE = 6;

/** With `parts` places to a unit. Few of them make things line up, overlap and end on each other. */
export function spots(parts: number, overhang = 0): fc.Arbitrary<Point> {
  const figure = fc
    .noBias(fc.integer({ min: -overhang * parts, max: (SIDE + overhang) * parts }))
    .map((n) => n / parts);
  return fc.tuple(figure, figure);
}

/** As a finger draws: short steps that wander, double back and stand still. */
const scrawls = fc
  .tuple(spots(100), spots(100), fc.array(spots(10), { minLength: 1, maxLength: 8 }))
  .map(([start, drift, steps]) => {
    const points = [start];
    for (const step of steps) {
      const along = (axis: 0 | 1) =>
        Math.round(100 * points.at(-1)![axis] + 10 * (drift[axis] + step[axis] - SIDE)) / 100;
      points.push(step[0] < 0.5 ? points.at(-1)! : [along(0), along(1)]);
    }
    return points;
  });

/** Small boards thick with walls and doors, and some points on each. */
export const drawnBoards = fc.constantFrom(1, 1, 2, 10, 100).chain((parts) => {
  const straight = fc.array(fc.oneof(spots(parts), spots(parts), spots(parts, 1)), {
    minLength: 2,
    maxLength: 3,
  });
  const line = parts === 100 ? scrawls : straight;
  const door = fc.record({ line, open: fc.boolean(), locked: fc.boolean() });
  return fc.record({
    board: fc
      .record({
        walls: fc.array(line, { minLength: 1, maxLength: 5 }),
        doors: fc.array(door, { maxLength: 2 }),
      })
      .map((things) => boardWith({ ...things, width: SIDE, height: SIDE })),
    points: fc.array(fc.oneof(spots(parts), spots(2), spots(10)), { minLength: 8, maxLength: 8 }),
  });
});
