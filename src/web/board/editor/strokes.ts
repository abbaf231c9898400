import simplify from 'simplify-js';
import { distance, lengthOf } from '../../../engine/board/geometry/plane.ts';
import { curve } from '../../../engine/board/shapes.ts';
import type { Line, Point } from '../../../engine/board/types.ts';
import { aligned, type Hand, joint, snapped } from './snap.ts';

/** In shares of the reach: what is dropped from a curve, and the most that a hand strays from a straight line. */
const TREMOR = 0.22;
const WOBBLE = 1.5;

/** In radians: the least turn that is meant as a corner, and the most slant that is meant as none. */
const CORNER = 0.95;
const SLANT = 0.16;

const thinned = (line: Line, tolerance: number): Line =>
  simplify(
    line.map(([x, y]) => ({ x, y })),
    tolerance,
    true,
  ).map(({ x, y }) => [x, y]);

export const traced = (stroke: Line, reach: number): Line => thinned(stroke, reach * TREMOR);

export const endsOf = (line: Line): [Point, Point] => [line[0] as Point, line.at(-1) as Point];

function turnAt(from: Point, corner: Point, to: Point): number {
  const [ax, ay, bx, by] = [corner[0] - from[0], corner[1] - from[1], to[0] - corner[0], to[1] - corner[1]];
  return Math.abs(Math.atan2(ax * by - ay * bx, ax * bx + ay * by));
}

/** The ends and corners of a stroke that was meant as straight pieces. A curve has none. */
export function cornersOf(stroke: Line, reach: number): Line | undefined {
  const [start] = endsOf(stroke);
  const span = Math.max(...stroke.map((point) => distance(start, point)));
  const tolerance = Math.min(reach * WOBBLE, Math.max(reach * 0.4, span * 0.06));
  const rough = thinned(stroke, tolerance);
  // A hand rounds a corner, which leaves two points for it, and hooks at the end.
  const corners = rough.filter(
    (point, at) =>
      at === 0 || at === rough.length - 1 || distance(point, rough[at + 1] as Point) > 2 * tolerance,
  );
  const isSharp = (corner: Point, at: number): boolean =>
    turnAt(corners[at] as Point, corner, corners[at + 2] as Point) >= CORNER;
  return corners.slice(1, -1).every(isSharp) ? corners : undefined;
}

/** Whether it comes back to where it began. */
export const isLoop = (stroke: Line, gap: number): boolean =>
  distance(...endsOf(stroke)) <= Math.min(gap, lengthOf(stroke) / 4);

/** A loop's corners, each once. One that was begun in the middle of a side has no corner there. */
function ringOf(corners: Line): Line {
  const ring = corners.slice(0, -1);
  const isCorner = turnAt(ring.at(-1) as Point, ring[0] as Point, ring[1] as Point) >= CORNER;
  return isCorner || ring.length < 4 ? ring : ring.slice(1);
}

/** Snaps corners, and sets level or upright the pieces that nearly are. What has joined a wall stays on it. */
function squared(hand: Hand, corners: Line, isRing: boolean): Line {
  const joints = corners.map((corner) => joint(hand, corner));
  const points = corners.map((corner, at): [number, number] => [...(joints[at] ?? aligned(hand, corner))]);
  for (let at = 0; at < corners.length - (isRing ? 0 : 1); at++) {
    const next = (at + 1) % corners.length;
    const [from, to] = [corners[at] as Point, corners[next] as Point];
    const axis = ([0, 1] as const).find(
      (each) => Math.abs(from[each] - to[each]) <= SLANT * distance(from, to),
    );
    if (axis === undefined) continue;
    const middle = aligned(hand, [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2]);
    const level = (joints[at] ?? joints[next] ?? middle)[axis];
    for (const end of [at, next]) if (!joints[end]) (points[end] as [number, number])[axis] = level;
  }
  return points;
}

/** What a hand meant by a stroke: straight pieces or a curve, with its ends on what they nearly touch. */
export function tidied(hand: Hand, stroke: Line, isClosed: boolean): Line {
  const corners = cornersOf(stroke, hand.reach);
  if (corners && !isClosed) return squared(hand, corners, false);
  if (corners && corners.length > 3) {
    const ring = squared(hand, ringOf(corners), true);
    return [...ring, ...ring.slice(0, 1)];
  }
  const [start, end] = endsOf(stroke);
  const first = isClosed ? start : snapped(hand, start);
  const last = isClosed ? start : snapped(hand, end);
  // Or an end that has moved would leave a hook.
  const between = traced(stroke, hand.reach)
    .slice(1, -1)
    .filter((point) => Math.min(distance(point, start), distance(point, end)) > hand.reach * 0.7);
  return curve([first, ...between, last], 1);
}
