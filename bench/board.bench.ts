import type { Board, Point } from '../src/engine/board/types.ts';
import { caves, chance, rooms, scattered } from './boards.ts';
import { areaWithin, wayBetween } from './built.ts';
import { figure, heading, line, median, timed } from './measure.ts';

const MOST_MS = 30;
const TRIES = 60;
const REPEATS = 3;

/** As far as the fastest run. */
const MOVE = 24;

/** Each case is timed by the middle of a few goes. */
function report(label: string, cases: readonly (() => unknown)[]): void {
  const times = cases.map((work) => median(Array.from({ length: REPEATS }, () => timed(work).ms)));
  const worst = Math.max(...times);
  line(label, `${figure(median(times), 2)} ms, and ${figure(worst, 2)} ms at worst`, {
    text: `under ${MOST_MS} ms`,
    met: worst < MOST_MS,
  });
}

/** Shuts off the bottom right corner, so that a search for a way into it has the whole board to try. */
function withCell(board: Board): Board {
  const { width, height, walls } = board;
  const wall: Point[] = [
    [width - 2, height],
    [width, height - 2],
  ];
  return { ...board, walls: [...walls, wall] };
}

function buildOf(board: Board): string {
  const { ms } = timed(() => areaWithin(board, [0.37, 0.41], 1));
  return `${figure(ms, 2)} ms, once`;
}

function measureWays(name: string, draw: (pieces: number) => Board): void {
  const board = withCell(draw(5000));
  const { width, height } = board;
  const random = chance(20_260_104);
  const spot = (): Point => [width * random(), height * random()];
  heading(`The board: ${name}, 5,000 wall pieces, ${width} × ${height}`);
  line('Building the index', buildOf(board));
  const pairs = Array.from({ length: 20 * TRIES }, (): [Point, Point] => [spot(), spot()]).filter(
    ([from, to]) => Math.abs(from[0] - to[0]) > width / 2,
  );
  const long: [Point, Point][] = [];
  for (const pair of pairs) if (long.length < TRIES && wayBetween(board, ...pair)) long.push(pair);
  // No two goes start from quite the same spot, so that no way is remembered.
  let goes = 0;
  const each = (work: (from: Point, to: Point) => unknown): (() => unknown)[] =>
    long.map(
      ([[x, y], to]) =>
        () =>
          work([x + 1e-7 * ++goes, y], to),
    );
  const inward = ([x, y]: Point): Point => [x + (x < width / 2 ? 8 : -8), y + (y < height / 2 ? 8 : -8)];
  report(
    'A path within a move',
    each((from) => wayBetween(board, from, inward(from))),
  );
  report(
    'A path across the board',
    each((from, to) => wayBetween(board, from, to)),
  );
  report(
    'A path that there is not',
    each((from) => wayBetween(board, from, [width - 0.3, height - 0.3])),
  );
  report(
    `The area within ${MOVE}`,
    each((from) => areaWithin(board, from, MOVE)),
  );
  if (board.doors.length > 0) {
    let opened = 0;
    const moved = (): Board => {
      const at = opened++ % board.doors.length;
      return {
        ...board,
        doors: board.doors.map((door, n) => (n === at ? { ...door, open: !door.open } : door)),
      };
    };
    report(
      'The same when a door moves',
      each((from) => areaWithin(moved(), from, MOVE)),
    );
  }
  line('The index of 10,000 pieces', buildOf(draw(10_000)));
}

measureWays('rooms and doors', rooms);
measureWays('caves', caves);
measureWays('scattered pieces', scattered);
