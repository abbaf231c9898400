import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { edited } from '../../../engine/board/editing.ts';
import { between, distance, isInside, piecesOf } from '../../../engine/board/geometry/plane.ts';
import { isClear } from '../../../engine/board/geometry/sight.ts';
import { wayBetween } from '../../../engine/board/geometry/ways.ts';
import { boardSchema } from '../../../engine/board/schema.ts';
import { blankBoard, lineOf, rectangle, shut, stamps } from '../../../engine/board/shapes.ts';
import type { Board, Line, Point } from '../../../engine/board/types.ts';
import { doorwayAt } from './doorways.ts';
import { eraseDrag, moveDrag } from './drags.ts';
import { fromPoints, fromStroke, type LineKind, stamped } from './drawing.ts';
import { snapped } from './snap.ts';
import { type Change, editOf, type Thing, thingAt, thingsOn } from './things.ts';

const BRUSH = { current: true, ground: 'earth', prop: 'tree' } as const;
const reach = 0.5;

const boardWith = (things: Partial<Board> = {}): Board => ({ ...blankBoard(24, 18), ...things });
const after = (board: Board, change: Change | undefined) => edited(board, editOf(change ?? {}));
const draw = (board: Board, kind: LineKind, stroke: Line) =>
  after(board, fromStroke({ board, reach }, kind, BRUSH, stroke));

/** A hand's stroke through these points. */
const shaky = (...figures: number[]): Line => [
  ...piecesOf(lineOf(...figures)).flatMap(([from, to]) =>
    Array.from({ length: 12 }, (_, n): Point => {
      const [x, y] = between(from, to, n / 12);
      return [x + 0.1 * Math.sin(n * 2.1), y + 0.1 * Math.sin(n * 1.3)];
    }),
  ),
  ...lineOf(...figures.slice(-2)),
];

const arc = (radius: number, turns: number): Line =>
  Array.from({ length: 61 }, (_, n) => [
    12 + radius * Math.cos((n * turns * Math.PI) / 30),
    9 + radius * Math.sin((n * turns * Math.PI) / 30),
  ]);

function dragged(board: Board, start: typeof moveDrag, from: Point, to: Point, selected?: Thing) {
  let result = board;
  start(
    { show: () => {}, commit: (change) => (result = after(board, change)) },
    { board, reach },
    from,
    selected,
  )?.end(to);
  return result;
}

describe('snapping', () => {
  const hand = { board: boardWith({ walls: [lineOf(2.3, 2.3, 10.3, 2.3)], grid: 2 }), reach };

  test.each([
    ['a wall’s end before its side', [9.9, 2.4], [10.3, 2.3]],
    ['a wall before the grid, at a grid line', [6.2, 2.1], [6, 2.3]],
    ['the grid', [13.6, 8.3], [14, 8]],
    ['nothing when all is far', [13, 9], [13, 9]],
    ['the edge from outside', [25, 9], [24, 9]],
  ] as const)('takes %s', (_, point, wanted) => {
    expect(snapped(hand, point)).toEqual(wanted.map((value) => expect.closeTo(value)));
  });
});

describe('a stroke', () => {
  test('that is nearly straight and level becomes so, and a slanting one keeps its slant', () => {
    expect(draw(boardWith(), 'walls', shaky(2, 4, 12, 4.6)).walls).toEqual([lineOf(2, 4.3, 12, 4.3)]);
    expect(draw(boardWith(), 'cover', shaky(2, 4, 12, 9)).cover).toEqual([lineOf(2, 4, 12, 9)]);
  });

  test.each([
    ['a corner', shaky(2.2, 2.1, 9.8, 1.7, 10.2, 8.2, 1.8, 7.9, 2.1, 2.6)],
    ['the middle of a side', shaky(6, 2.1, 9.8, 1.9, 10.2, 8.2, 1.8, 7.9, 2.1, 2.1, 5.5, 2)],
  ])('round a room from %s is four closed walls', (_, stroke) => {
    const [room] = draw(boardWith({ grid: 1 }), 'walls', stroke).walls;
    expect(room).toHaveLength(5);
    expect(new Set(room!.map(String))).toEqual(new Set(rectangle(2, 2, 10, 8).map(String)));
  });

  test('that is round stays round, with fewer points', () => {
    const board = draw(boardWith({ grid: 1 }), 'walls', arc(5, 0.98));
    expect(board.walls[0]!.length).toBeLessThan(45);
    for (const point of board.walls[0]!) expect(distance(point, [12, 9])).toBeCloseTo(5, 0);
    expect(wayBetween(board, [12, 9], [1, 1])).toBeUndefined();
  });

  test('that stops short of a wall and of the edge leaves no crack', () => {
    const board = draw(boardWith({ walls: [lineOf(0, 3, 24, 7)] }), 'walls', shaky(12, 5.45, 12.4, 17.8));
    expect(wayBetween(board, [6, 12], [18, 12])).toBeUndefined();
  });

  test('of water is a stream from edge to edge, or a pond', () => {
    const [stream] = draw(boardWith(), 'water', shaky(6, 0.1, 18, 17.9)).water;
    for (const wet of lineOf(12, 9, 4.5, 0, 7.5, 0, 16.5, 18, 19.5, 18))
      expect(isInside(stream!.area, wet)).toBe(true);
    expect([stream!.current, isInside(stream!.area, [16, 9])]).toEqual([true, false]);
    expect(isInside(draw(boardWith(), 'water', arc(5, 0.9)).water[0]!.area, [12, 9])).toBe(true);
  });

  test('of a veil from corner to corner is a rectangle, and a level one is nothing', () => {
    expect(draw(boardWith(), 'veils', shaky(2, 3, 9, 8)).veils).toEqual([rectangle(2, 3, 9, 8)]);
    expect(draw(boardWith(), 'veils', shaky(2, 3, 9, 3)).veils).toEqual([]);
  });

  test('of a veil that goes round more than once hides all that it covers', () => {
    const [veil] = draw(boardWith(), 'veils', arc(5, 1.9)).veils;
    expect(arc(3, 1).filter((spot) => !isInside(veil!, spot))).toEqual([]);
  });

  test('of any shape, with any tool, leaves a valid board', () => {
    const point = fc
      .tuple(fc.integer({ min: -10, max: 100 }), fc.integer({ min: -10, max: 80 }))
      .map(([x, y]): Point => [x / 4, y / 4]);
    const kind = fc.constantFrom<LineKind>('walls', 'doors', 'cover', 'water', 'veils', 'ink', 'floors');
    const strokes = fc.array(fc.tuple(kind, fc.array(point, { minLength: 2, maxLength: 6 }), fc.boolean()), {
      maxLength: 8,
    });
    fc.assert(
      fc.property(strokes, (all) => {
        let board = boardWith({ grid: 2 });
        for (const [tool, line, isTapped] of all)
          board = isTapped ? after(board, fromPoints(board, tool, BRUSH, line)) : draw(board, tool, line);
        expect(boardSchema.parse(board)).toEqual(board);
      }),
      { seed: 1, numRuns: 200 },
    );
  });
});

describe('a door', () => {
  test('drawn on a wall cuts it, and spares the wall that meets it', () => {
    const walls = [lineOf(2, 5, 12, 5, 12, 9), lineOf(7, 5, 7, 12)];
    const board = draw(boardWith({ walls }), 'doors', shaky(5, 5.2, 6.9, 4.8));
    expect(board.doors).toEqual([shut(5, 5, 7, 5)]);
    expect(board.walls).toEqual([walls[1], lineOf(2, 5, 5, 5), lineOf(7, 5, 12, 5, 12, 9)]);
  });

  test('that is tapped near a corner stays within its wall', () => {
    const board = boardWith({ walls: [lineOf(2, 5, 12, 5, 12, 9)] });
    expect(doorwayAt({ board, reach }, [11.6, 4.9])).toEqual(lineOf(10.5, 5, 12, 5));
    expect(doorwayAt({ board, reach }, [6, 7])).toBeUndefined();
  });

  test('anywhere in a round wall lets sight through when it is open, and none when it is closed', () => {
    const tower = draw(boardWith(), 'walls', arc(4, 1));
    for (const [n, spot] of arc(4, 1).entries()) {
      if (n % 4 !== 0) continue;
      const board = after(
        tower,
        fromPoints(tower, 'doors', BRUSH, doorwayAt({ board: tower, reach }, spot)!),
      );
      expect(arc(7, 1).filter((outside) => isClear(board, [12, 9], outside))).toEqual([]);
      expect(isClear({ ...board, doors: [] }, [12, 9], between([12, 9], spot, 2))).toBe(true);
    }
  });
});

describe('a finger', () => {
  const board = boardWith({
    walls: [lineOf(2, 5, 6, 5), lineOf(8, 5, 14, 5)],
    doors: [shut(6, 5, 8, 5)],
    water: [{ area: rectangle(0, 0, 16, 12), current: false }],
    floors: [{ area: rectangle(0, 0, 20, 12), ground: 'stone' }],
    props: stamps('log', [11, 9, 4, 90]),
  });

  test.each([
    ['walls', [4, 5.4]],
    ['doors', [6, 5]],
    ['props', [11.2, 10.8]],
    ['water', [12.8, 9]],
    ['floors', [18, 9]],
    [undefined, [22, 9]],
  ] as const)('finds %s at %j', (kind, point) => {
    expect(thingAt(thingsOn(board), point, reach)?.kind).toBe(kind);
  });

  test('erases what a quick sweep crosses, and leaves the water under it', () => {
    expect(dragged(board, eraseDrag, [11, 2], [11, 11.5])).toEqual({
      ...board,
      walls: board.walls.slice(0, 1),
      props: [],
    });
    expect(dragged(board, eraseDrag, [2, 8], [4, 9]).water).toEqual([]);
  });

  test('moves a wall until its end joins another', () => {
    expect(dragged(board, moveDrag, [4, 5], [16.3, 5.2]).walls.at(-1)).toEqual(lineOf(14, 5, 18, 5));
  });

  test('moves a door onto a wall, which it cuts', () => {
    const { doors, walls } = dragged(board, moveDrag, [7, 5], [11, 5.3]);
    expect(doors).toEqual([shut(10, 5, 12, 5)]);
    expect(walls.slice(1)).toEqual([lineOf(8, 5, 10, 5), lineOf(12, 5, 14, 5)]);
  });

  test('moves a corner of a selected room, which stays closed', () => {
    const room = boardWith({ walls: [lineOf(2, 2, 8, 2, 8, 8, 2, 2)] });
    expect(dragged(room, moveDrag, [2.1, 2], [1, 4], thingsOn(room)[0]).walls).toEqual([
      lineOf(1, 4, 8, 2, 8, 8, 1, 4),
    ]);
  });

  test('can’t lose a prop over the edge', () => {
    expect(dragged(board, moveDrag, [11, 9], [40, 9]).props[0]!.at).toEqual([24, 9]);
  });

  test('sizes and turns a prop by dragging from its middle', () => {
    expect(stamped('log', [5, 5], [5.1, 7]).item).toEqual({ kind: 'log', at: [5, 5], size: 4, turn: 90 });
  });
});
