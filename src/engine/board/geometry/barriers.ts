import type { Board, Line, Point } from '../types.ts';
import type { Size, Span } from './piece-grid.ts';
import {
  between,
  distance,
  EPSILON,
  isInside,
  isSamePoint,
  norm,
  outlineOf,
  piecesOf,
  spanWithin,
} from './plane.ts';

/** What a barrier belongs to: the walls, a door (from 1, in the board's order), or a current (after the doors). */
export type Owner = number;

export const WALLS: Owner = 0;

/** It is in the way while both its owners are. Only one that plugs a crack has two different ones. */
export type Barrier = Span & { readonly owner: Owner; readonly partner: Owner };

/** More than rounding to a tenth can move a spot. */
const BANK = 0.08;

const withoutRepeats = (line: Line): Line =>
  line.filter((point, at) => at === 0 || !isSamePoint(point, line[at - 1] as Point));

function barriersAlong(line: Line, owner: Owner): Barrier[] {
  const points = withoutRepeats(line);
  const pieces = piecesOf(points.length > 1 ? points : line.slice(0, 2));
  return pieces.map(([from, to]) => ({ from, to, owner, partner: owner }));
}

export const wallsAndDoorsOf = ({ walls, doors }: Board): Barrier[] => [
  ...walls.flatMap((line) => barriersAlong(line, WALLS)),
  ...doors.flatMap(({ line }, at) => barriersAlong(line, 1 + at)),
];

export const edgesOf = ({ width, height }: Size): Barrier[] =>
  barriersAlong(
    outlineOf([
      [0, 0],
      [width, 0],
      [width, height],
      [0, height],
    ]),
    WALLS,
  );

/** A spur on each outer corner keeps a way off the bank. A wider outline would shut in those who stand on the bank. */
function spursOf(area: Line): Line[] {
  const corners = withoutRepeats(outlineOf(area)).slice(1);
  return corners.flatMap((corner, at) => {
    const [before, after] = [corners.at(at - 1), corners[(at + 1) % corners.length]].map((other = corner) =>
      between(corner, other, 1 / (distance(corner, other) || 1)),
    ) as [Point, Point];
    const [x, y] = [2 * corner[0] - before[0] - after[0], 2 * corner[1] - before[1] - after[1]];
    if (norm(x, y) < EPSILON) return [];
    const scale = BANK / Math.max(0.5, distance(before, after) / 2) / norm(x, y);
    const tip: Point = [corner[0] + x * scale, corner[1] + y * scale];
    return isInside(area, tip) ? [] : [[corner, tip]];
  });
}

export const banksOf = ({ doors, water }: Board): Barrier[] =>
  water.flatMap(({ area, current }, at) =>
    current
      ? [outlineOf(area), ...spursOf(area)].flatMap((line) => barriersAlong(line, 1 + doors.length + at))
      : [],
  );

/** The part of a barrier that is on the board, if any is. */
export function clipped(barrier: Barrier, { width, height }: Size): Barrier[] {
  const { from, to } = barrier;
  const span = spanWithin(from, to, [width, height]);
  if (!span) return [];
  const [first, last] = span;
  if (first === 0 && last === 1) return [barrier];
  return [{ ...barrier, from: between(from, to, first), to: last === 1 ? to : between(from, to, last) }];
}
