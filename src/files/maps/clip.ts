import { between, isSamePoint, type Piece, piecesOf, spanWithin } from '../../engine/board/geometry/plane.ts';
import { thousandth } from '../../engine/board/rescale.ts';
import type { Line, Point } from '../../engine/board/types.ts';

export const tidy = ([x, y]: Point): Point => [thousandth(x), thousandth(y)];

/** The part of a piece between [0, 0] and the far corner, edges included, if it has any length. */
function clipPiece([from, to]: Piece, corner: Point): Piece | undefined {
  const span = spanWithin(from, to, corner);
  if (!span) return undefined;
  const [enters, leaves] = span;
  const piece = [tidy(between(from, to, enters)), tidy(between(from, to, leaves))] as const;
  return isSamePoint(...piece) ? undefined : piece;
}

/** What a board has of a line: several lines, if it leaves and comes back. */
export function clip(line: Line, corner: Point): Line[] {
  const parts: Point[][] = [];
  let end: Point | undefined;
  for (const whole of piecesOf(line.map(tidy))) {
    const piece = clipPiece(whole, corner);
    if (!piece) continue;
    if (end && isSamePoint(end, piece[0])) parts.at(-1)?.push(piece[1]);
    else parts.push([...piece]);
    end = piece[1];
  }
  return parts;
}
