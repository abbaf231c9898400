import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { clearance, solidsOf } from '../../../../test/board/brute-force.ts';
import { boardWith, box, drawnBoards, path } from '../../../../test/board/drawn-boards.ts';
import type { State } from '../../state.ts';
import { isClear, isCovered } from '../geometry/sight.ts';
import { endOf } from '../moves.ts';
import { gapBetween, isFree, REACH, reaches, type Survey } from '../survey.ts';
import type { Board, Placed, Point } from '../types.ts';
import { isInCurrent } from '../water.ts';
import { closeIn, type Gait, moveToReach, moveToSee, routeBetween } from './approach.ts';
import { moveToVantage } from './vantage.ts';

const rules = { applies: () => true, girth: () => 1, takesRoom: () => true, placed() {} };

function field(board: Board, ...spots: Point[]) {
  const cast = spots.map((at, n) => ({ id: String(n), at }) as Placed);
  const survey = { state: { cast, board } as unknown as State, rules, board };
  return { survey, cast: cast as [Placed, Placed, ...Placed[]] };
}

/** Lets them close in, a door and a move each a turn, until nobody has anything to do. */
function hunt(survey: Survey, hunters: Placed[], target: Placed, gait: Gait) {
  const trail: Point[] = [];
  for (let turns = 0; turns < 100; turns++) {
    const before = [trail.length, survey.board];
    for (const hunter of hunters) {
      let step = closeIn(survey, hunter, target, gait);
      if (step && 'door' in step) {
        const { door } = step;
        const doors = survey.board.doors.map((each) => (each === door ? { ...each, open: true } : each));
        survey = { ...survey, board: { ...survey.board, doors } };
        step = closeIn(survey, hunter, target, gait);
      }
      if (!step || 'door' in step) continue;
      expect(step.way.length <= gait.within && isFree(survey, hunter, endOf(step.way))).toBe(true);
      trail.push((hunter.at = endOf(step.way)));
    }
    if (trail.length === before[0] && survey.board === before[1]) {
      const arrived = hunters.filter((hunter) => reaches(survey, hunter, target, REACH)).length;
      return { turns, trail, arrived };
    }
  }
  throw new Error('They never came to rest');
}

function chase(board: Board, from: Point, to: Point, gait: Gait) {
  const { survey, cast } = field(board, from, to);
  return hunt(survey, [cast[0]], cast[1], gait);
}

const DOORWAY = [path(10, 0, 10, 15), path(10, 17, 10, 20)];

describe('board/move: closing in', () => {
  it('goes along a long wall and round its end, clear of it, in no more turns than the way takes', () => {
    const board = boardWith({ walls: [path(10, 0, 10, 18, 12, 18, 12, 2)] });
    const { turns, trail, arrived } = chase(board, [9.9, 1], [12.1, 1], { within: 6 });
    expect([arrived, turns]).toEqual([1, 6]);
    expect(Math.min(...trail.slice(0, -1).map((spot) => clearance(solidsOf(board), spot)))).toBeGreaterThan(
      0.29,
    );
  });

  it.each([0, 0.1])('board/sight: opens a door that is %d from its posts, but not a locked one', (crack) => {
    const door = { line: path(10, 15 + crack, 10, 17 - crack), open: false };
    const through = (locked: boolean) =>
      chase(boardWith({ walls: DOORWAY, doors: [{ ...door, locked }] }), [8, 2], [12, 2], { within: 6 });
    expect([through(false).arrived, through(true).trail]).toEqual([1, []]);
  });

  it.each([2, 3, 7, 14])('board/water: crosses by the bridge with moves of %d, and stays dry', (within) => {
    const water = [path(8, 0, 12, 0, 12.4, 15.3, 7.7, 14.9), box(8, 16, 12, 20)].map((area) => ({
      area,
      current: true,
    }));
    const board = boardWith({ water });
    const { trail, arrived } = chase(board, [6, 2], [15, 2], { within, keepsDry: true });
    expect([arrived, trail.filter((spot) => isInCurrent(board, spot))]).toEqual([1, []]);
  });

  it('board/water: stops on the bank when there is no bridge', () => {
    const board = boardWith({ water: [{ area: box(8, 0, 12, 20), current: true }] });
    const { trail } = chase(board, [1, 5], [18, 5], { within: 5, keepsDry: true });
    expect(trail.at(-1)![0]).toSatisfy((x: number) => x > 7.4 && x < 8);
  });

  it('board/reach: brings a crowd through a narrow, bent corridor, and round the target', () => {
    const walls = [
      path(5, 0, 5, 3, 9, 3, 9, 15, 12, 15, 12, 0),
      path(5, 20, 5, 3.8, 8.2, 3.8, 8.2, 15.8, 12, 15.8, 12, 20),
    ];
    const crowd = Array.from({ length: 8 }, (_, n): Point => [1 + 2 * (n % 2), 2 + n]);
    const { survey, cast } = field(boardWith({ walls }), [16, 10], ...crowd);
    const { arrived, turns } = hunt(survey, cast.slice(1), cast[0], { within: 6 });
    expect(arrived).toBe(8);
    expect(turns).toBeLessThanOrEqual(8);
  });

  it('comes to rest when there are more than can reach', () => {
    const crowd = Array.from({ length: 24 }, (_, n): Point => [1 + 1.5 * (n % 4), 1 + 1.5 * (n >> 2)]);
    const { survey, cast } = field(boardWith({}), [15, 15], ...crowd);
    expect(hunt(survey, cast.slice(1), cast[0], { within: 6 }).arrived).toBeGreaterThanOrEqual(8);
    expect(Math.max(...cast.map((each) => gapBetween(survey, each, cast[0])))).toBeLessThan(5);
  });

  it('arrives wherever there is a way, on any board', () => {
    let [chases, arrivals] = [0, 0];
    fc.assert(
      fc.property(drawnBoards, fc.constantFrom(2, 3, 6), ({ board, points: [from, ...goals] }, within) => {
        for (const to of goals.filter((goal) => routeBetween(board, from!, goal, {}))) {
          chases++;
          const { arrived, trail } = chase(board, from!, to, { within });
          arrivals += arrived;
          // A target deep in a nook may leave no room to stand in reach.
          expect(arrived === 1 || routeBetween(board, trail.at(-1) ?? from!, to, {})!.length < 2.5).toBe(
            true,
          );
        }
      }),
      { numRuns: 100 },
    );
    expect(arrivals).toBeGreaterThan(Math.max(200, 0.99 * chases));
  });
});

describe('a move before an attack', () => {
  it('board/reach: ends at the full reach of the weapon, and not through a wall', () => {
    const open = field(boardWith({}), [2, 5], [10, 5]);
    const ends = [1, 2].map((reach) =>
      moveToReach(open.survey, open.cast[0], open.cast[1], reach, { within: 6 }),
    );
    expect(ends.map((way) => way && endOf(way))).toEqual(path(8, 5, 7, 5));
    expect(moveToReach(open.survey, open.cast[0], open.cast[1], 1, { within: 5.8 })).toBeUndefined();
    const { survey, cast } = field(boardWith({ walls: DOORWAY }), [9, 5], [10.5, 5]);
    expect(moveToReach(survey, cast[0], cast[1], 1, { within: 6 })).toBeUndefined();
  });

  it('board/sight: steps out from behind a corner, if it is near enough', () => {
    const { survey, cast } = field(boardWith({ walls: DOORWAY }), [9, 11], [18, 14]);
    expect(
      isClear(survey.board, endOf(moveToSee(survey, cast[0], cast[1], { within: 6 })!), cast[1].at),
    ).toBe(true);
    expect(moveToSee(survey, cast[0], cast[1], { within: 3 })).toBeUndefined();
  });
});

describe('a shooter', () => {
  const wishes = { range: 20, threats: [], safeGap: 7 };

  it.each<Partial<Board>>([
    { cover: [path(5, 6, 5, 9)] },
    { cover: [path(5, -30, 5, 9)] },
    { props: [{ kind: 'crate', at: [5, 8], size: 1 }] },
    { props: [{ kind: 'log', at: [5, 8], size: 3, turn: 70 }] },
  ])('board/cover: takes cover behind %j, and stays there', (things) => {
    const { survey, cast } = field(boardWith(things), [4, 10.5], [18, 10]);
    const [archer, target] = cast;
    archer.at = endOf(moveToVantage(survey, archer, target, wishes, { within: 4 })!);
    expect(isCovered(survey.board, target.at, archer.at)).toBe(true);
    expect(moveToVantage(survey, archer, target, wishes, { within: 4 })).toBeUndefined();
  });

  it('board/distance: backs away from a threat, but not out of sight', () => {
    const { survey, cast } = field(boardWith({ walls: [path(8, 8, 8, 12)] }), [10, 10], [14, 10]);
    const [archer, brute] = cast;
    const spot = endOf(moveToVantage(survey, archer, brute, { ...wishes, threats: [brute] }, { within: 6 })!);
    expect(gapBetween(survey, archer, brute, spot)).toBeGreaterThanOrEqual(6);
    expect(isClear(survey.board, spot, brute.at)).toBe(true);
  });

  it('board/distance: comes into range, and otherwise stays put in the open', () => {
    const { survey, cast } = field(boardWith({}), [2, 10], [18, 10]);
    const moves = [12, 20].map((range) =>
      moveToVantage(survey, cast[0], cast[1], { ...wishes, range }, { within: 4 }),
    );
    expect(moves.map((way) => way && endOf(way))).toEqual([[5.9, 10], undefined]);
  });
});
