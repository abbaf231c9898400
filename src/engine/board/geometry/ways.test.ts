import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  apart,
  clearance,
  gapsOf,
  legsOf,
  lengthsFrom,
  meet,
  type Piece,
  solidsOf,
  walked,
  windingOf,
} from '../../../../test/board/brute-force.ts';
import { boardWith, box, drawnBoards, path } from '../../../../test/board/drawn-boards.ts';
import type { Board, Point } from '../types.ts';
import { layoutOf } from './layout.ts';
import { isInside, rounded, shortened } from './plane.ts';
import { isClear } from './sight.ts';
import { areaWithin, wayBetween } from './ways.ts';

const RUNS = { numRuns: 150 };

/** Brute force shuts every nook that is narrower than a crack, so it is only right about those who stand clear of them. */
const isClearOfGaps = (board: Board, gaps: Piece[], point: Point) =>
  gaps.length === 0 || clearance([...gaps, ...solidsOf(board)], point) > 0.25;

const across = (board: Board, passage = {}) => wayBetween(board, [2, 10], [18, 10], passage);

describe('board/move: ways', () => {
  it('is straight when it can be, and 10 round the wall of the worked example', () => {
    expect(wayBetween(boardWith({}), [0, 5], [6, 6])).toEqual({ points: path(0, 5, 6, 6), length: 6.1 });
    expect(wayBetween(boardWith({ walls: [path(3, 1, 3, 9)] }), [0, 5], [6, 5])?.length).toBe(10);
  });

  it.each([
    ['two ends', (gap) => ({ walls: [path(10, 0, 10, 9.9), path(10, 9.9 + gap, 10, 20)] })],
    [
      'an end and a side',
      (gap) => ({ walls: [path(10, 0, 10, 15), path(5, 15 + gap, 15, 15 + gap, 15, 21)] }),
    ],
    [
      'a wall and a door',
      (gap) => ({
        walls: [path(10, 0, 10, 9.9)],
        doors: [{ line: path(10, 9.9 + gap, 10, 20), open: false }],
      }),
    ],
    ['a wall and the edge', (gap) => ({ walls: [path(10, gap, 10, 25)] })],
    ['walls side by side', (gap) => ({ walls: [path(10, 0, 10, 12), path(10 + gap, 8, 10 + gap, 20)] })],
  ] satisfies [string, (gap: number) => Partial<Board>][])(
    'passes between %s only from a quarter of a unit',
    (_, draw) => {
      const passes = [0, 1e-6, 1e-4, 0.1, 0.2499, 0.25, 0.3].map((gap) => !!across(boardWith(draw(gap))));
      expect(passes).toEqual([false, false, false, false, false, true, true]);
    },
  );

  it('sees through a crack, and lets someone who was put in one step out', () => {
    const board = boardWith({ walls: [path(10, 0, 10, 9.9), path(10, 10.1, 10, 20), path(5, 8, 5, 12)] });
    expect(isClear(board, [6, 10], [18, 10])).toBe(true);
    expect(wayBetween(board, [6, 10], [10, 10])).toBeUndefined();
    expect(wayBetween(board, [10, 10], [18, 10])?.length).toBe(8);
    expect(wayBetween(board, [10, 10], [2, 10])?.length).toBe(9);
  });

  it('goes along the edge, but never off the board or past a wall that touches the edge', () => {
    expect(wayBetween(boardWith({}), [0, 0], [20, 0])?.length).toBe(20);
    expect(wayBetween(boardWith({}), [0, 0], [20.1, 0])).toBeUndefined();
    expect(wayBetween(boardWith({ walls: [path(4, -1, 4, 3)] }), [0, 0], [8, 0])?.length).toBe(10);
    expect(wayBetween(boardWith({ walls: [path(4, -1, 4, 0)] }), [0, 0], [8, 0])?.points).toHaveLength(3);
  });

  it.each([0.1, 1e-3, 1e-5, 1e-8])('leads from and to %d off a wall, on the right side of it', (off) => {
    const board = boardWith({ walls: [path(4, 4, 10, 12, 10, 20)] });
    expect(wayBetween(board, [7 - off, 8], [7 + off, 8])?.length).toBe(10);
    expect(wayBetween(board, [10 - off, 20], [10 + off, 20])?.length).toBe(35.1);
  });

  it('leads into the inside of a finely drawn bend', () => {
    const ring = Array.from({ length: 300 }, (_, n): Point => [
      10 + 2 * Math.cos(n / 60),
      10 + 2 * Math.sin(n / 60),
    ]);
    expect(wayBetween(boardWith({ walls: [ring] }), [2, 10], [8.001, 10])).toBeDefined();
  });

  it('plans through a closed door, but not a locked one', () => {
    const walls = [path(10, 0, 10, 9), path(10, 11, 10, 20)];
    const door = (state: object) =>
      boardWith({ walls, doors: [{ line: path(10, 9.1, 10, 10.9), open: false, ...state }] });
    expect(across(door({}))).toBeUndefined();
    expect(across(door({ open: true }))?.length).toBe(16);
    expect(across(door({}), { opensDoors: true })?.length).toBe(16);
    expect(across(door({ locked: true }), { opensDoors: true })).toBeUndefined();
  });

  it('board/water: plans over a bridge, so far from the banks that rounded spots are dry', () => {
    const areas = [path(8, 0, 11, 0, 12.33, 15.27, 7.46, 14.82), box(8, 16, 12, 20)];
    const board = boardWith({ water: areas.map((area) => ({ area, current: true })) });
    const { points, length } = across(board, { keepsDry: true })!;
    const spots = Array.from({ length: length * 100 }, (_, n) => rounded(shortened(points, n / 100).at(-1)!));
    expect(spots.filter((spot) => areas.some((area) => isInside(area, spot)))).toEqual([]);
    expect([length, across(board)?.length]).toEqual([20.1, 16]);
    expect(wayBetween(board, [7.99, 18], [18, 10], { keepsDry: true })).toBeDefined();
  });

  it('is as short as brute force finds, and passes no wall and no crack', () => {
    let bent = 0;
    fc.assert(
      fc.property(drawnBoards, ({ board, points: [from, ...goals] }) => {
        const [gaps, lengthTo] = [gapsOf(board), lengthsFrom(board, from!)];
        for (const to of goals) {
          const way = wayBetween(board, from!, to);
          const length = way ? walked(way.points) : Infinity;
          const isOnWall = !isClear(board, from!, from!) || !isClear(board, to, to);
          expect(isOnWall ? !way : length <= lengthTo(to) + 0.02).toBe(true);
          if (!way) continue;
          bent += Number(way.points.length > 2);
          expect([way.points[0], way.points.at(-1)]).toEqual([from, to]);
          expect(way.points.flat().every((figure) => figure >= 0 && figure <= board.width)).toBe(true);
          const legs = legsOf(way.points);
          expect(
            legs.every((leg) => isClear(board, ...leg) && !solidsOf(board).some((wall) => meet(leg, wall))),
          ).toBe(true);
          if (!isClearOfGaps(board, gaps, from!) || !isClearOfGaps(board, gaps, to)) continue;
          expect(lengthTo(to)).toBeLessThanOrEqual(length + 0.02);
          expect(legs.some((leg) => gaps.some((gap) => meet(leg, gap)))).toBe(false);
        }
      }),
      RUNS,
    );
    expect(bent).toBeGreaterThan(100);
  });

  it('is the same whatever has been asked before', () => {
    fc.assert(
      fc.property(drawnBoards, ({ board, points }) => {
        const pairs = legsOf(points);
        const first = pairs.map((pair) => wayBetween(board, ...pair));
        for (let width = 30; width < 40; width++) isClear(boardWith({ width }), [0, 0], [1, 1]);
        expect(
          pairs
            .toReversed()
            .map((pair) => wayBetween(board, ...pair))
            .toReversed(),
        ).toEqual(first);
      }),
      { numRuns: 30 },
    );
  });

  it('shares one index between equal boards and over the opening of a door, and not with a changed board', () => {
    const board = boardWith({ walls: [path(1, 1, 2, 2)], doors: [{ line: path(2, 2, 3, 3), open: false }] });
    const { terrain } = layoutOf(board);
    expect(layoutOf(structuredClone(board)).terrain).toBe(terrain);
    expect(layoutOf({ ...board, doors: [{ ...board.doors[0]!, open: true }] }).terrain).toBe(terrain);
    expect(layoutOf({ ...board, walls: [path(1, 1, 2, 2.1)] }).terrain).not.toBe(terrain);
  });
});

describe('board/move: the area within a move', () => {
  it('has just the points that brute force reaches, and winds one way', () => {
    const seen = { within: 0, beyond: 0 };
    fc.assert(
      fc.property(
        drawnBoards,
        fc.constantFrom(1, 3, 6, 12, Infinity),
        ({ board, points: [from] }, length) => {
          const gaps = gapsOf(board);
          fc.pre(isClearOfGaps(board, gaps, from!) && isClear(board, from!, from!));
          const [fans, lengthTo] = [areaWithin(board, from!, length), lengthsFrom(board, from!)];
          for (let n = 1; n <= 25; n++) {
            const point: Point = [(n * 4.5293) % board.width, (n * 3.4191) % board.height];
            const shortest = lengthTo(point);
            const isBorderline =
              Math.abs(shortest - length) < 0.02 || clearance(solidsOf(board), point) < 0.001;
            if (isBorderline || !isClearOfGaps(board, gaps, point)) continue;
            const windings = fans.map((fan) => windingOf(fan, point));
            const isWithin = shortest < length;
            seen[isWithin ? 'within' : 'beyond']++;
            expect([windings.includes(1), windings.includes(-1)]).toEqual([isWithin, false]);
          }
        },
      ),
      RUNS,
    );
    expect(Math.min(seen.within, seen.beyond)).toBeGreaterThan(500);
  });

  it('is a disc in the open, and nothing for no move', () => {
    const fans = areaWithin(boardWith({}), [10, 10], 6);
    expect(fans).toHaveLength(1);
    expect(fans[0]!.every((point) => Math.abs(apart(point, [10, 10]) - 6) < 0.001)).toBe(true);
    expect(areaWithin(boardWith({}), [10, 10], 0)).toEqual([]);
  });
});
