// Slow, plain geometry to hold the board's against. It shares no code with it.
import type { Board, Line, Point } from '../../src/engine/board/types.ts';

export type Piece = readonly [Point, Point];

export const apart = (a: Point, b: Point) => Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2);
export const legsOf = (line: Line): Piece[] => line.slice(1).map((to, at) => [line[at]!, to]);
export const ringOf = (area: Line) => legsOf([...area, area[0]!]);
export const walked = (line: Line) => legsOf(line).reduce((sum, [a, b]) => sum + apart(a, b), 0);

const turn = (a: Point, b: Point, c: Point) =>
  Math.sign((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]));

const overlap = (a: number, b: number, c: number, d: number) =>
  Math.max(a, b) >= Math.min(c, d) && Math.max(c, d) >= Math.min(a, b);

/** Exact for whole numbers. */
export function meet({ 0: a, 1: b }: Piece, { 0: c, 1: d }: Piece) {
  if (!overlap(a[0], b[0], c[0], d[0]) || !overlap(a[1], b[1], c[1], d[1])) return false;
  return turn(a, b, c) * turn(a, b, d) <= 0 && turn(c, d, a) * turn(c, d, b) <= 0;
}

const inHundredths = ([x, y]: Point): Point => [Math.round(x * 100), Math.round(y * 100)];

/** Exact for what is written with two decimals. */
export const meetOnPaper = ([a, b]: Piece, [c, d]: Piece) =>
  meet([inHundredths(a), inHundredths(b)], [inHundredths(c), inHundredths(d)]);

export function footOn([a, b]: Piece, [x, y]: Point): Point {
  const [dx, dy] = [b[0] - a[0], b[1] - a[1]];
  const share = Math.min(1, Math.max(0, ((x - a[0]) * dx + (y - a[1]) * dy) / (dx * dx + dy * dy) || 0));
  return [a[0] + dx * share, a[1] + dy * share];
}

export const clearance = (pieces: readonly Piece[], point: Point) =>
  Math.min(...pieces.map((piece) => apart(point, footOn(piece, point))));

export const windingOf = (area: Line, point: Point) =>
  Math.round(
    ringOf(area).reduce((sum, [a, b]) => {
      const [ax, ay, bx, by] = [a[0] - point[0], a[1] - point[1], b[0] - point[0], b[1] - point[1]];
      return sum + Math.atan2(ax * by - ay * bx, ax * bx + ay * by);
    }, 0) /
      (2 * Math.PI),
  );

export const solidsOf = ({ walls, doors }: Board) =>
  [...walls, ...doors.filter(({ open }) => !open).map(({ line }) => line)].flatMap(legsOf);

const isOn = ({ width, height }: Board, [x, y]: Point) => x >= 0 && y >= 0 && x <= width && y <= height;

/** Every line under a quarter of a unit long from an end to a wall, a closed door or an edge. */
export function gapsOf(board: Board): Piece[] {
  const { width, height } = board;
  const edges = ringOf([
    [0, 0],
    [width, 0],
    [width, height],
    [0, height],
  ]);
  const pieces = [...solidsOf(board), ...edges];
  return pieces
    .flat()
    .filter((end) => isOn(board, end))
    .flatMap((end) => pieces.map((piece): Piece => [end, footOn(piece, end)]))
    .filter(([end, foot]) => apart(end, foot) > 1e-9 && apart(end, foot) < 0.25 - 1e-9);
}

/** Dijkstra over spots round every end. It gives the length of the shortest way to any point. */
export function lengthsFrom(board: Board, from: Point): (to: Point) => number {
  const pieces = [...solidsOf(board), ...gapsOf(board)];
  const step = (a: Point, b: Point) => (pieces.some((piece) => meet([a, b], piece)) ? Infinity : apart(a, b));
  const ends = new Map(solidsOf(board).flatMap((piece) => piece.map((end) => [String(end), end] as const)));
  const spots = [...ends.values()]
    .flatMap(([x, y]) =>
      [0, 1, 2, 3, 4].map((n): Point => [
        x + 4e-4 * Math.cos(1 + n * 1.257),
        y + 4e-4 * Math.sin(1 + n * 1.257),
      ]),
    )
    .filter((spot) => isOn(board, spot));
  const open = new Map(spots.map((spot) => [spot, Infinity])).set(from, 0);
  const settled: [Point, number][] = [];
  while (open.size > 0) {
    const [here, gone] = [...open].reduce((best, each) => (each[1] < best[1] ? each : best));
    if (gone === Infinity) break;
    open.delete(here);
    settled.push([here, gone]);
    for (const [spot, known] of open)
      if (gone + apart(here, spot) < known) open.set(spot, Math.min(known, gone + step(here, spot)));
  }
  return (to) =>
    settled.reduce(
      (best, [spot, gone]) => (gone + apart(spot, to) < best ? Math.min(best, gone + step(spot, to)) : best),
      Infinity,
    );
}
