import { LIMITS } from '../limits.ts';
import { refuse } from '../refusal.ts';
import { say } from '../text.ts';
import { PROP_SIZE } from './props.ts';
import type { Board, Line, Point } from './types.ts';

/** Equal figures round alike, so corners that met still meet. Adding 0 turns −0 into 0. */
export const thousandth = (value: number): number => Math.round(value * 1000) / 1000 + 0;

export const clamp = (value: number, least: number, most: number): number =>
  Math.min(most, Math.max(least, value));

const times = (value: number, factor: number): number =>
  clamp(thousandth(value * factor), -LIMITS.number, LIMITS.number);

export const scaledPoint = ([x, y]: Point, factor: number): Point => [times(x, factor), times(y, factor)];

/** The same drawing, with every length multiplied. */
export function rescaled(board: Board, factor: number): Board {
  const [width, height] = scaledPoint([board.width, board.height], factor);
  if (Math.min(width, height) < 1 || Math.max(width, height) > LIMITS.boardSide)
    refuse(say('refusal.board-side', { limit: LIMITS.boardSide }));
  const point = (given: Point): Point => scaledPoint(given, factor);
  const line = (given: Line): Line => given.map(point);
  const patch = <T extends { readonly area: Line }>(given: T): T => ({ ...given, area: line(given.area) });
  const { floors, grid, starts } = board;
  return {
    ...board,
    width,
    height,
    walls: board.walls.map(line),
    doors: board.doors.map((door) => ({ ...door, line: line(door.line) })),
    cover: board.cover.map(line),
    water: board.water.map(patch),
    veils: board.veils.map(line),
    ink: board.ink.map(line),
    props: board.props.map((prop) => ({
      ...prop,
      at: point(prop.at),
      size: clamp(times(prop.size, factor), PROP_SIZE.least, PROP_SIZE.most),
    })),
    ...(floors && { floors: floors.map(patch) }),
    ...(grid && { grid: clamp(times(grid, factor), 0.1, LIMITS.boardSide) }),
    ...(starts && { starts: { heroes: point(starts.heroes), foes: point(starts.foes) } }),
  };
}
