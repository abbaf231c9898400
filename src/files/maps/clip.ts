import { between, type Piece, piecesOf } from '../../engine/board/geometry/plane.ts';
import { thousandth } from '../../engine/board/rescale.ts';
import type { Line, Point } from '../../engine/board/types.ts';

export const tidy = ([x, y]: Point): Point => [thousandth(x), thousandth(y)];

const coincide = (one: Point, other: Point): boolean => one[0] === other[0] && one[1] === other[1];

/** The part of a piece between [0, 0] and the far corner, edges included, if it has any length. */
function clipPiece([from, to]: Piece, corner: Point): Piece | undefined {
  let [enters, leaves] = [0, 1];
  for (const axis of [0, 1] as const) {
    const step = to[axis] - from[axis];
    if (step === 0 && (from[axis] < 0 || from[axis] > corner[axis])) return undefined;
    if (step === 0) continue;
    const crossings = [-from[axis] / step, (corner[axis] - from[axis]) / step];
    enters = Math.max(enters, Math.min(...crossings));
    leaves = Math.min(leaves, Math.max(...crossings));
  }
  const piece = [tidy(between(from, to, enters)), tidy(between(from, to, leaves))] as const;
  return enters < leaves && !coincide(...piece) ? piece : undefined;
}

/** What a board has of a line: several lines, if it leaves and comes back. */
export function clip(line: Line, corner: Point): Line[] {
  const parts: Point[][] = [];
  let end: Point | undefined;
  for (const whole of piecesOf(line.map(tidy))) {
    const piece = clipPiece(whole, corner);
    if (!piece) continue;
    if (end && coincide(end, piece[0])) parts.at(-1)?.push(piece[1]);
    else parts.push([...piece]);
    end = piece[1];
  }
  return parts;
}
