import type { Line, Point } from '../types.ts';

/** Far below anything that is drawn or typed, and far above what floating point gets wrong on a board. */
export const EPSILON = 1e-9;

export const tenth = (value: number): number => Math.round(value * 10 + EPSILON) / 10;

export const rounded = ([x, y]: Point): Point => [tenth(x), tenth(y)];

export function distance(one: Point, other: Point): number {
  const [dx, dy] = [one[0] - other[0], one[1] - other[1]];
  return Math.sqrt(dx * dx + dy * dy);
}

export const between = (from: Point, to: Point, share: number): Point => [
  from[0] + (to[0] - from[0]) * share,
  from[1] + (to[1] - from[1]) * share,
];

/** How far from `from` to `to` the nearest place to a point is, from 0 to 1. */
export function shareAlong(from: Point, to: Point, point: Point): number {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const share = ((point[0] - from[0]) * dx + (point[1] - from[1]) * dy) / (dx * dx + dy * dy || 1);
  return Math.min(1, Math.max(0, share));
}

export const nearestOn = (from: Point, to: Point, point: Point): Point =>
  between(from, to, shareAlong(from, to, point));

export type Piece = readonly [from: Point, to: Point];

export const piecesOf = (line: Line): Piece[] => line.slice(1).map((to, at) => [line[at] as Point, to]);

export const outlineOf = (area: Line): Line => [...area, ...area.slice(0, 1)];

export const lengthOf = (line: Line): number =>
  piecesOf(line).reduce((sum, [from, to]) => sum + distance(from, to), 0);

export function nearestOnLine(line: Line, point: Point): Point {
  const candidates = piecesOf(line).map(([from, to]) => nearestOn(from, to, point));
  return candidates.reduce((best, each) => (distance(each, point) < distance(best, point) ? each : best));
}

/** How far from `from` to `to` it first touches the piece from `start` to `end`, from 0 to 1. */
export function meeting(from: Point, to: Point, start: Point, end: Point): number | undefined {
  const side = (a: Point, b: Point, c: Point): number =>
    (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
  const lies = (point: Point, a: Point, b: Point): boolean =>
    distance(point, nearestOn(a, b, point)) < EPSILON;
  if (lies(from, start, end)) return 0;
  const touches = [start, end].filter((point) => lies(point, from, to));
  if (touches.length > 0) return Math.min(...touches.map((point) => shareAlong(from, to, point)));
  if (lies(to, start, end)) return 1;
  const [before, after] = [side(start, end, from), side(start, end, to)];
  const crosses = before * after < 0 && side(from, to, start) * side(from, to, end) < 0;
  return crosses ? before / (before - after) : undefined;
}

/** Its edge is inside. */
export function isInside(area: Line, point: Point): boolean {
  const [x, y] = point;
  let inside = false;
  for (const [from, to] of piecesOf(outlineOf(area))) {
    if (distance(point, nearestOn(from, to, point)) < EPSILON) return true;
    if (from[1] > y !== to[1] > y && x < from[0] + ((y - from[1]) / (to[1] - from[1])) * (to[0] - from[0]))
      inside = !inside;
  }
  return inside;
}

/** The start of a line, up to this length. */
export function shortened(line: Line, length: number): Line {
  const points = line.slice(0, 1);
  let left = length;
  for (const [from, to] of piecesOf(line)) {
    const step = distance(from, to);
    if (step > left) return [...points, between(from, to, left / step)];
    points.push(to);
    left -= step;
  }
  return points;
}

/** How far along a line it first is inside an area. */
export function entryInto(area: Line, line: Line): number | undefined {
  if (line[0] && isInside(area, line[0])) return 0;
  const edges = piecesOf(outlineOf(area));
  let gone = 0;
  for (const [from, to] of piecesOf(line)) {
    const share = Math.min(...edges.map(([start, end]) => meeting(from, to, start, end) ?? Infinity));
    if (share <= 1) return gone + share * distance(from, to);
    gone += distance(from, to);
  }
  return undefined;
}
