// Snap rounding (Hobby, 1999): barriers that cross and overlap become pieces between whole-number points that meet
// only at their ends. On the largest board, every product of two such coordinates is still exact.
import type { Point } from '../types.ts';
import type { Barrier } from './barriers.ts';
import { PieceGrid, type Size, type Span } from './piece-grid.ts';
import { isSamePoint, sideOf } from './plane.ts';

export const DOTS_A_UNIT = 10_000;

/** In units. Snapping moves nothing by as much as half of this. */
export const BLUR = 4 / DOTS_A_UNIT;

export const dotAt = ([x, y]: Point): Point => [Math.round(x * DOTS_A_UNIT), Math.round(y * DOTS_A_UNIT)];

export type Snapped = {
  readonly dots: readonly Point[];
  /** Each joins two of the dots, by their places in that list. */
  readonly links: readonly { readonly from: number; readonly to: number; readonly barrier: Barrier }[];
};

type Stroke = Span & { readonly barrier: Barrier; readonly order: number; readonly passes: number[] };

function crossingOf(one: Span, other: Span): Point | undefined {
  const before = sideOf(other.from, other.to, one.from);
  const after = sideOf(other.from, other.to, one.to);
  if (before * after >= 0 || sideOf(one.from, one.to, other.from) * sideOf(one.from, one.to, other.to) >= 0)
    return undefined;
  const [near, far] = [BigInt(Math.abs(before)), BigInt(Math.abs(after))];
  const along = (axis: 0 | 1): number =>
    Number(
      (2n * (BigInt(one.from[axis]) * far + BigInt(one.to[axis]) * near) + near + far) / (2n * (near + far)),
    );
  return [along(0), along(1)];
}

/** Whether a stroke goes through the square that rounds to a dot, which has its top and left sides but not the others. */
function passesThrough({ from, to }: Span, dot: Point): boolean {
  if ((dot[0] - from[0]) * (dot[0] - to[0]) > 0 || (dot[1] - from[1]) * (dot[1] - to[1]) > 0) return false;
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  return Math.abs(2 * sideOf(from, to, dot) + Math.sign(dy || -dx) / 2) < Math.abs(dx) + Math.abs(dy);
}

function strokeOf(barrier: Barrier, order: number): Stroke {
  const [from, to] = [dotAt(barrier.from), dotAt(barrier.to)];
  // A wall that is a mere point has to be walked round too.
  const end: Point = isSamePoint(from, to) ? [Math.abs(to[0] - 1), to[1]] : to;
  return { from, to: end, barrier, order, passes: [] };
}

/** A knot of short pieces has many plugs that snap to the same, and every two would be tried for a crossing. */
function distinct(strokes: readonly Stroke[]): Stroke[] {
  const keyOf = ({ from, to, barrier }: Stroke): string =>
    `${from[0]} ${from[1]} ${to[0]} ${to[1]} ${barrier.owner} ${barrier.partner}`;
  return [...new Map(strokes.map((stroke) => [keyOf(stroke), stroke])).values()];
}

export function snapped(barriers: readonly Barrier[], size: Size): Snapped {
  const strokes = distinct(barriers.map(strokeOf));
  const [width, height] = dotAt([size.width, size.height]);
  const grid = new PieceGrid(strokes, { width, height });
  const byPlace = new Map<number, Point>();
  const mark = (dot: Point | undefined): unknown => dot && byPlace.set(dot[1] * (width + 1) + dot[0], dot);
  for (const stroke of strokes) {
    mark(stroke.from);
    mark(stroke.to);
    for (const other of grid.near(stroke.from, stroke.to, 0))
      if (other.order < stroke.order) mark(crossingOf(stroke, other));
  }
  const dots = [...byPlace.values()];
  dots.forEach((dot, at) => {
    for (const stroke of grid.near(dot, dot, 1)) if (passesThrough(stroke, dot)) stroke.passes.push(at);
  });
  const links = strokes.flatMap(({ from, passes, barrier }) => {
    const gone = (at: number): number => {
      const [x, y] = dots[at] as Point;
      return Math.abs(x - from[0]) + Math.abs(y - from[1]);
    };
    passes.sort((one, other) => gone(one) - gone(other));
    return passes.slice(1).map((to, at) => ({ from: passes[at] as number, to, barrier }));
  });
  return { dots, links };
}
