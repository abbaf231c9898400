import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  apart,
  clearance,
  legsOf,
  meetOnPaper,
  ringOf,
  walked,
  windingOf,
} from '../../../../test/board/brute-force.ts';
import { spots } from '../../../../test/board/drawn-boards.ts';
import type { Line, Point } from '../types.ts';
import { between, entryInto, isInside, lengthOf, meeting, nearestOnLine, shortened, tenth } from './plane.ts';

const RUNS = { numRuns: 300 };

/** Whole numbers line up often, and shrinking them to tenths brings in rounding. */
const lines = (count: number) =>
  fc
    .tuple(fc.array(spots(1), { minLength: count, maxLength: count }), fc.constantFrom(1, 10))
    .map(([points, parts]) => points.map(([x, y]): Point => [(x + 1) / parts, (y + 1) / parts]));

const stepsAlong = (line: Line) =>
  legsOf(line).flatMap(([from, to]) => Array.from({ length: 21 }, (_, n) => between(from, to, n / 20)));

const holds = (area: Line, point: Point) =>
  clearance(ringOf(area), point) < 1e-9 || windingOf(area, point) !== 0;

describe('the plane', () => {
  it('board/distance: rounds halves up, as on paper', () => {
    expect([0.15, 0.35, 1.15, 8.25, 0.1 + 0.2, 1.149].map(tenth)).toEqual([0.2, 0.4, 1.2, 8.3, 0.3, 1.1]);
  });

  it('board/sight: finds where two pieces first meet', () => {
    fc.assert(
      fc.property(lines(4), ([from, to, start, end]) => {
        const share = meeting(from!, to!, start!, end!);
        expect(share !== undefined).toBe(meetOnPaper([from!, to!], [start!, end!]));
        if (share === undefined) return;
        const off = (at: number) => clearance([[start!, end!]], between(from!, to!, at));
        expect([off(share) < 1e-9, share === 0 || off(share - 0.001) > 1e-9]).toEqual([true, true]);
      }),
      { numRuns: 2000 },
    );
  });

  it('board/water, board/veil: tells what is in an area, and where a line first is', () => {
    fc.assert(
      fc.property(lines(8), (points) => {
        const [area, line] = [points.slice(0, 5), points.slice(5)];
        expect(stepsAlong(line).map((point) => isInside(area, point))).toEqual(
          stepsAlong(line).map((point) => holds(area, point)),
        );
        const entry = entryInto(area, line);
        const before = entry === 0 ? [] : stepsAlong(shortened(line, (entry ?? Infinity) - 1e-4));
        expect(before.filter((point) => holds(area, point))).toEqual([]);
        expect(entry === undefined || holds(area, shortened(line, entry).at(-1)!)).toBe(true);
      }),
      RUNS,
    );
  });

  it('board/move: measures and shortens a line, and finds its nearest point', () => {
    fc.assert(
      fc.property(lines(4), spots(10), fc.nat(100), (line, point, tenths) => {
        expect(lengthOf(line)).toBeCloseTo(walked(line), 9);
        expect(walked(shortened(line, tenths / 10))).toBeCloseTo(Math.min(tenths / 10, walked(line)), 9);
        const nearest = nearestOnLine(line, point);
        expect(clearance(legsOf(line), nearest)).toBeLessThan(1e-9);
        expect(stepsAlong(line).some((step) => apart(step, point) < apart(nearest, point) - 1e-9)).toBe(
          false,
        );
      }),
      RUNS,
    );
  });
});
