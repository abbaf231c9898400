import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  apart,
  clearance,
  legsOf,
  meet,
  meetOnPaper,
  type Piece,
  ringOf,
  solidsOf,
} from '../../../../test/board/brute-force.ts';
import { boardWith, drawnBoards, path, spots } from '../../../../test/board/drawn-boards.ts';
import { PROP_KINDS } from '../props.ts';
import type { Point } from '../types.ts';
import { footprintOf, isClear, isCovered } from './sight.ts';

describe('board/sight', () => {
  it('is stopped by a wall and by its very end, and not a tenth past it', () => {
    const clear = [4, 5, 5.1].map((top) =>
      isClear(boardWith({ walls: [path(5, top, 5, 6)] }), [0, 5], [10, 5]),
    );
    expect(clear).toEqual([false, false, true]);
  });

  it('is stopped by what touches on paper, however floating point rounds it', () => {
    expect(isClear(boardWith({ walls: [path(0.2, 0.6, 5, 0.6)] }), [0.1, 0.3], [0.3, 0.9])).toBe(false);
    expect(isClear(boardWith({ walls: [path(0.7, 2.1, 1.1, 3.3)] }), [0.1, 0.3], [0.6, 1.8])).toBe(true);
  });

  it('agrees with exact arithmetic, from either end, on and off the board', () => {
    fc.assert(
      fc.property(drawnBoards, spots(2, 3), ({ board, points }, outside) => {
        for (const [from, to] of legsOf([...points, outside])) {
          const clear = !solidsOf(board).some((wall) => meetOnPaper([from, to], wall));
          expect([isClear(board, from, to), isClear(board, to, from)]).toEqual([clear, clear]);
        }
      }),
      { numRuns: 500 },
    );
  });

  it('misses none of many small walls', () => {
    const walls = fc
      .sample(fc.tuple(spots(10), spots(1)), 300)
      .map(([[x, y], [dx, dy]]) => path(5 * x, 5 * y, 5 * x + dx / 10, 5 * y + dy / 10));
    const board = boardWith({ walls, width: 25, height: 25 });
    fc.assert(
      fc.property(spots(10), spots(2), ([x, y], [dx, dy]) => {
        const shot: Piece = [
          [5 * x, 5 * y],
          [5 * x + 2 * dx - 6, 5 * y + 2 * dy - 6],
        ];
        expect(isClear(board, ...shot)).toBe(!solidsOf(board).some((wall) => meetOnPaper(shot, wall)));
      }),
      { numRuns: 500 },
    );
  });
});

describe('board/cover', () => {
  it('is given by a log to the one behind it, up to 2 units away', () => {
    const board = boardWith({ cover: [path(9, 4, 9, 6)] });
    expect([isCovered(board, [0, 5], [10, 5]), isCovered(board, [10, 5], [0, 5])]).toEqual([true, false]);
    expect([isCovered(board, [0, 5], [11, 5]), isCovered(board, [0, 5], [11.1, 5])]).toEqual([true, false]);
    expect(isClear(board, [0, 5], [10, 5])).toBe(true);
  });

  it("is given by a prop's outline, turned as the prop is", () => {
    const log = (turn: number) => boardWith({ props: [{ kind: 'log', at: [9, 6.5], size: 4, turn }] });
    expect([0, 90].map((turn) => isCovered(log(turn), [0, 5], [10.5, 5]))).toEqual([false, true]);
  });

  it('agrees with trying every low thing', () => {
    const prop = fc.record({
      kind: fc.constantFrom(...PROP_KINDS),
      at: spots(10),
      size: fc.constantFrom(0.5, 2),
      turn: fc.nat(360),
    });
    fc.assert(
      fc.property(drawnBoards, fc.array(prop, { maxLength: 2 }), ({ board: { walls }, points }, props) => {
        const board = boardWith({ cover: walls, props });
        const low = [...walls.flatMap(legsOf), ...props.map(footprintOf).flatMap(ringOf)];
        for (const [from, target] of legsOf(points)) {
          const share = Math.min(1, 2 / apart(from, target));
          const near: Point = [
            target[0] + (from[0] - target[0]) * share,
            target[1] + (from[1] - target[1]) * share,
          ];
          const grazes = (piece: Piece) =>
            piece.some((end) => clearance([[near, target]], end) < 1e-9) ||
            [near, target].some((end) => clearance([piece], end) < 1e-9);
          expect(isCovered(board, from, target)).toBe(
            low.some((piece) => meet([near, target], piece) || grazes(piece)),
          );
        }
      }),
      { numRuns: 200 },
    );
  });
});
