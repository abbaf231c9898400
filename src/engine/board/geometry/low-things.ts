import { same } from '../../same.ts';
import { PROPS } from '../props.ts';
import type { Board, Line, Point, Prop } from '../types.ts';
import { PieceGrid } from './piece-grid.ts';
import { outlineOf, piecesOf } from './plane.ts';
import { perBoard } from './per-board.ts';

const ROUND_CORNERS = 16;

export function footprintOf({ kind, at, size, turn = 0 }: Prop): Line {
  const { shape, depth } = PROPS[kind];
  const angle = (turn * Math.PI) / 180;
  const corners: Point[] =
    shape === 'square'
      ? [
          [-1, -1],
          [1, -1],
          [1, 1],
          [-1, 1],
        ]
      : Array.from({ length: ROUND_CORNERS }, (_, n) => [
          Math.cos((n * 2 * Math.PI) / ROUND_CORNERS),
          Math.sin((n * 2 * Math.PI) / ROUND_CORNERS),
        ]);
  return corners.map(([u, v]) => {
    const [x, y] = [(u * size) / 2, (v * size * depth) / 2];
    return [
      at[0] + x * Math.cos(angle) - y * Math.sin(angle),
      at[1] + x * Math.sin(angle) + y * Math.cos(angle),
    ];
  });
}

let indexesMade = 0;

/** The pieces of all low cover and of the props' outlines, each with the line that it is part of. */
export const lowThingsOf = perBoard(
  (one, other) => same(one.cover, other.cover) && same(one.props, other.props),
  (board: Board) => {
    const lines = [...board.cover, ...board.props.map((prop) => outlineOf(footprintOf(prop)))];
    const pieces = lines.flatMap((line) => piecesOf(line).map(([from, to]) => ({ from, to, line })));
    return { id: indexesMade++, pieces: new PieceGrid(pieces, board) };
  },
);
