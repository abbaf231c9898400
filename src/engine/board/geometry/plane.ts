import type { Line, Point } from '../types.ts';

/** Far below anything that is drawn or typed, and far above what floating point gets wrong on a board. */
export const EPSILON = 1e-9;

export const tenth = (value: number): number => Math.round(value * 10 + EPSILON) / 10;

export const rounded = ([x, y]: Point): Point => [tenth(x), tenth(y)];

export const norm = (x: number, y: number): number => Math.sqrt(x * x + y * y);

export const distance = (one: Point, other: Point): number => norm(one[0] - other[0], one[1] - other[1]);

export const between = (from: Point, to: Point, share: number): Point => [
  from[0] + (to[0] - from[0]) * share,
  from[1] + (to[1] - from[1]) * share,
];

/** How far from `from` to `to` the nearest place to a point is, from 0 to 1. */
export function shareAlong(from: Point, to: Point, point: Point): number {
  const dx = to[0] - from[0];
  const dy = to[1] - from[1];
  const share = ((point[0] - from[0]) * dx + (point[1] - from[1]) * dy) / (dx * dx + dy * dy || 1);
  return Math.min(1, Math.max(0, share));
}

export const nearestOn = (from: Point, to: Point, point: Point): Point =>
  between(from, to, shareAlong(from, to, point));

export function distanceToPiece(from: Point, to: Point, point: Point): number {
  const share = shareAlong(from, to, point);
  return norm(from[0] + (to[0] - from[0]) * share - point[0], from[1] + (to[1] - from[1]) * share - point[1]);
}

export const liesOn = (from: Point, to: Point, point: Point): boolean =>
  distanceToPiece(from, to, point) < EPSILON;

/** Above 0 for a point to the right of the line from `from` through `to`, on a board whose y grows downwards. */
export const sideOf = (from: Point, to: Point, point: Point): number =>
  (to[0] - from[0]) * (point[1] - from[1]) - (to[1] - from[1]) * (point[0] - from[0]);

export const isSamePoint = (one: Point, other: Point): boolean => one[0] === other[0] && one[1] === other[1];

export const isSameLine = (one: Line, other: Line): boolean =>
  one === other ||
  (one.length === other.length && one.every((point, at) => isSamePoint(point, other[at] as Point)));

export type Piece = readonly [from: Point, to: Point];

export const piecesOf = (line: Line): Piece[] => line.slice(1).map((to, at) => [line[at] as Point, to]);

export const outlineOf = (area: Line): Line => [...area, ...area.slice(0, 1)];

export function lengthOf(line: Line): number {
  let length = 0;
  for (let at = 1; at < line.length; at++) length += distance(line[at - 1] as Point, line[at] as Point);
  return length;
}

export function nearestOnLine(line: Line, point: Point): Point {
  const candidates = piecesOf(line).map(([from, to]) => nearestOn(from, to, point));
  return candidates.reduce((best, each) => (distance(each, point) < distance(best, point) ? each : best));
}

const areApart = (a: number, b: number, c: number, d: number): boolean =>
  Math.max(a, b) + EPSILON < Math.min(c, d) || Math.max(c, d) + EPSILON < Math.min(a, b);

/** Below 0 if two points are on opposite sides of a piece's line, and above 0 if both are plainly on one side. */
function straddle(from: Point, to: Point, one: Point, other: Point): number {
  const first = sideOf(from, to, one);
  const second = sideOf(from, to, other);
  if (first * second < 0) return -1;
  const margin = EPSILON * (Math.abs(to[0] - from[0]) + Math.abs(to[1] - from[1]));
  return Math.min(Math.abs(first), Math.abs(second)) > margin ? 1 : 0;
}

/** Whether two pieces have a point in common, ends included. */
export function touches(from: Point, to: Point, start: Point, end: Point): boolean {
  const ends = straddle(from, to, start, end);
  if (ends > 0) return false;
  if (areApart(from[0], to[0], start[0], end[0]) || areApart(from[1], to[1], start[1], end[1])) return false;
  const own = straddle(start, end, from, to);
  if (own > 0) return false;
  if (ends < 0 && own < 0) return true;
  return (
    liesOn(start, end, from) || liesOn(start, end, to) || liesOn(from, to, start) || liesOn(from, to, end)
  );
}

/** How far from `from` to `to` it first touches the piece from `start` to `end`, from 0 to 1. */
export function meeting(from: Point, to: Point, start: Point, end: Point): number | undefined {
  if (!touches(from, to, start, end)) return undefined;
  if (liesOn(start, end, from)) return 0;
  const ends = [start, end].filter((point) => liesOn(from, to, point));
  if (ends.length > 0) return Math.min(...ends.map((point) => shareAlong(from, to, point)));
  if (liesOn(start, end, to)) return 1;
  const before = sideOf(start, end, from);
  return before / (before - sideOf(start, end, to));
}

type Box = { readonly left: number; readonly right: number; readonly top: number; readonly bottom: number };

const boxes = new WeakMap<Line, Box>();

function boxRound(area: Line): Box {
  let [left, right, top, bottom] = [Infinity, -Infinity, Infinity, -Infinity];
  for (const [x, y] of area) {
    [left, right] = [Math.min(left, x), Math.max(right, x)];
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
  }
  const box = { left, right, top, bottom };
  boxes.set(area, box);
  return box;
}

/** Whether a piece is wholly to one side of an area. Most are, and need no look at its edges. */
function isBeside(area: Line, from: Point, to: Point): boolean {
  const { left, right, top, bottom } = boxes.get(area) ?? boxRound(area);
  return areApart(from[0], to[0], left, right) || areApart(from[1], to[1], top, bottom);
}

/** Its edge is inside, and so is what it goes twice round, as on screen. */
export function isInside(area: Line, point: Point): boolean {
  if (isBeside(area, point, point)) return false;
  const [x, y] = point;
  let winding = 0;
  let from = area.at(-1) as Point;
  for (const to of area) {
    if (!areApart(from[1], to[1], y, y) && liesOn(from, to, point)) return true;
    if (from[1] > y !== to[1] > y && x < from[0] + ((y - from[1]) / (to[1] - from[1])) * (to[0] - from[0]))
      winding += to[1] > y ? 1 : -1;
    from = to;
  }
  return winding !== 0;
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
  let gone = 0;
  for (const [from, to] of piecesOf(line)) {
    let share = Infinity;
    let start = area.at(-1) as Point;
    for (const end of isBeside(area, from, to) ? [] : area) {
      share = Math.min(share, meeting(from, to, start, end) ?? Infinity);
      start = end;
    }
    if (share <= 1) return gone + share * distance(from, to);
    gone += distance(from, to);
  }
  return undefined;
}

/** From where to where a piece is between [0, 0] and the far corner, edges included, as shares of its length. */
export function spanWithin(
  from: Point,
  to: Point,
  corner: Point,
): [enters: number, leaves: number] | undefined {
  let [enters, leaves] = [0, 1];
  for (const axis of [0, 1] as const) {
    const [start, step, side] = [from[axis], to[axis] - from[axis], corner[axis]];
    if (step === 0 && (start < 0 || start > side)) return undefined;
    if (step === 0) continue;
    enters = Math.max(enters, Math.min(-start / step, (side - start) / step));
    leaves = Math.min(leaves, Math.max(-start / step, (side - start) / step));
  }
  return enters > leaves ? undefined : [enters, leaves];
}
