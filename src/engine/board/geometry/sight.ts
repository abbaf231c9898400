import { PROPS } from '../props.ts';
import type { Board, Line, Point, Prop } from '../types.ts';
import { between, distance, meeting, outlineOf, piecesOf } from './plane.ts';

/** board/cover: how near the target's centre a low thing has to be. */
const COVER_WITHIN = 2;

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

const touchesAny = (lines: readonly Line[], from: Point, to: Point): boolean =>
  lines.flatMap(piecesOf).some(([start, end]) => meeting(from, to, start, end) !== undefined);

export const barriersOf = ({ walls, doors }: Board): Line[] => [
  ...walls,
  ...doors.filter(({ open }) => !open).map(({ line }) => line),
];

/** board/sight: whether the line between two points touches no wall and no closed door. */
export const isClear = (board: Board, from: Point, to: Point): boolean =>
  !touchesAny(barriersOf(board), from, to);

/** board/cover: whether a shot crosses a low thing near its target. */
export function isCovered(board: Board, from: Point, target: Point): boolean {
  const near = between(target, from, Math.min(1, COVER_WITHIN / distance(from, target)));
  return touchesAny(
    [...board.cover, ...board.props.map((prop) => outlineOf(footprintOf(prop)))],
    near,
    target,
  );
}
