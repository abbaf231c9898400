import { layoutOf } from '../geometry/layout.ts';
import { lowThingsOf } from '../geometry/low-things.ts';
import { Memo } from '../geometry/memo.ts';
import { between, distance, meeting, nearestOn, rounded } from '../geometry/plane.ts';
import { isClear, isCovered } from '../geometry/sight.ts';
import type { Board, Line, Point } from '../types.ts';

/** A place with a clear line to a target, and whether it is in cover from there. */
export type Post = { readonly at: Point; readonly isCovered: boolean };

const DIRECTIONS = Array.from({ length: 8 }, (_, n): Point => [
  Math.cos((n * Math.PI) / 4),
  Math.sin((n * Math.PI) / 4),
]);

/** The gap between someone and the thing that they crouch behind. */
const CROUCH = 0.2;

/** So far in from a piece's end, past which a shot would slip. */
const TUCKED_IN = 0.5;

/** Just behind each low thing that is near enough, as the target sees it. */
function shelters(board: Board, from: Point, target: Point, within: number, radius: number): Point[] {
  const pieces = lowThingsOf(board).pieces.near(from, from, within + radius + CROUCH);
  if (pieces.length === 0) return [];
  const nearest = new Map<Line, Point>();
  for (const piece of pieces) {
    const inset = Math.min(0.5, TUCKED_IN / distance(piece.from, piece.to));
    const spot = nearestOn(between(piece.from, piece.to, inset), between(piece.to, piece.from, inset), from);
    const known = nearest.get(piece.line);
    if (!known || distance(from, spot) < distance(from, known)) nearest.set(piece.line, spot);
  }
  return [...nearest].map(([line, spot]) => {
    const away = distance(target, spot) || 1;
    const far = between(target, spot, 1 + within / away);
    // A prop has a far side too.
    let depth = 0;
    for (const piece of pieces)
      if (piece.line === line)
        depth = Math.max(depth, within * (meeting(spot, far, piece.from, piece.to) ?? 0));
    return rounded(between(target, spot, 1 + (depth + radius + CROUCH) / away));
  });
}

export const postAt = (board: Board, at: Point, target: Point): Post | undefined =>
  isClear(board, at, target) ? { at, isCovered: isCovered(board, target, at) } : undefined;

/** How far a shooter would go, and whether only for cover. */
export type Search = { readonly within: number; readonly radius: number; readonly roams: boolean };

function findPosts(board: Board, from: Point, target: Point, { within, radius, roams }: Search): Post[] {
  const spots = shelters(board, from, target, within, radius)
    .filter((spot) => distance(from, spot) <= within)
    .sort((one, other) => distance(from, one) - distance(from, other));
  for (const [x, y] of roams ? DIRECTIONS : [])
    spots.push(rounded([from[0] + (within - 0.1) * x, from[1] + (within - 0.1) * y]));
  return spots.map((spot) => postAt(board, spot, target)).filter((post) => post !== undefined);
}

const known = new Memo<readonly Post[]>();

/** The places that a shooter weighs: behind what is near, and for one who roams a whole move off in each direction. */
export function postsAbout(board: Board, from: Point, target: Point, search: Search): readonly Post[] {
  const { within, radius, roams } = search;
  const figures = [
    layoutOf(board).id,
    lowThingsOf(board).id,
    from[0],
    from[1],
    target[0],
    target[1],
    within,
    radius,
    Number(roams),
  ];
  return known.recall(figures, () => findPosts(board, from, target, search));
}
