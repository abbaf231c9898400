// Generated boards, each with just so many wall pieces.
import type { Board, Door, Line, Point } from '../src/engine/board/types.ts';

/** From 0 to 1, and the same on every run. */
export function chance(seed: number): () => number {
  let state = seed;
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}

const hundredth = (value: number): number => Math.round(value * 100) / 100;

const spot = (x: number, y: number): Point => [hundredth(x), hundredth(y)];

const boardOf = (side: number, walls: Line[], doors: Door[] = []): Board => ({
  width: side,
  height: side,
  walls: walls.map((line) => [...line]),
  doors,
  cover: [],
  water: [],
  veils: [],
  ink: [],
  props: [],
});

export const ROOM = 8;

/** Square rooms. Each inner wall has a doorway, and one in six has a door in it, open or closed. */
export function rooms(pieces: number): Board {
  const random = chance(20_260_101);
  const count = Math.ceil(Math.sqrt(pieces / 4) + 0.5);
  const walls: Line[] = [];
  const doors: Door[] = [];
  for (let across = 1; across < count; across++) {
    for (let along = 0; along < 2 * count && walls.length < pieces; along++) {
      const [start, gap] = [(along >> 1) * ROOM, 1 + Math.floor(random() * (ROOM - 3))];
      const line = (from: number, to: number): Point[] =>
        [start + from, start + to].map((at) => (along % 2 ? [across * ROOM, at] : [at, across * ROOM]));
      walls.push(line(0, gap), line(gap + 2, ROOM));
      if (random() < 1 / 6) doors.push({ line: line(gap, gap + 2), open: random() < 0.5 });
    }
  }
  return boardOf(count * ROOM, walls, doors.slice(0, 500));
}

/** Wavy masses of rock, of fifty short pieces each, that run into each other and over the edge. */
export function caves(pieces: number): Board {
  const random = chance(20_260_102);
  const count = Math.ceil(Math.sqrt(pieces / 50));
  const walls = Array.from({ length: pieces / 50 }, (_, n): Line => {
    const [x, y] = [
      ((n % count) + 0.3 + 0.4 * random()) * 12,
      (Math.floor(n / count) + 0.3 + 0.4 * random()) * 12,
    ];
    const [size, phase] = [3 + 2 * random(), 7 * random()];
    const ring = Array.from({ length: 50 }, (_each, at) => {
      const angle = (at * Math.PI) / 25;
      const radius =
        size * (1 + 0.2 * Math.sin(3 * angle + phase) + 0.1 * Math.sin(7 * angle) + 0.03 * random());
      return spot(x + radius * Math.cos(angle), y + radius * Math.sin(angle));
    });
    return [...ring, ring[0] as Point];
  });
  return boardOf(count * 12, walls);
}

/** Loose pieces that lie any way and cross, with a long wall down the middle that has to be walked round. */
export function scattered(pieces: number): Board {
  const random = chance(20_260_103);
  const side = Math.round(3 * Math.sqrt(pieces));
  const loose = Array.from({ length: pieces - 1 }, (): Line => {
    const [x, y, angle, length] = [side * random(), side * random(), 7 * random(), 0.5 + 3 * random()];
    return [spot(x, y), spot(x + length * Math.cos(angle), y + length * Math.sin(angle))];
  });
  return boardOf(side, [...loose, [spot(side / 2, 0), spot(side / 2, side * 0.9)]]);
}
