import type { Point } from '../../engine/board/types.ts';
import type { Size } from './use-size.ts';

/** The board's corner in the window, and a unit's length, in pixels. */
type Framing = { readonly left: number; readonly top: number; readonly unit: number };

/** In units, around those who are in view. */
const MARGIN = 2;

/** How many units the window's height holds, at the nearest and at the farthest from which a face can be told. */
const SPAN = { nearest: 9, farthest: 22 };

function boundsOf(points: readonly Point[]): Size & { readonly middle: Point } {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [left, top, right, bottom] = [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
  return {
    width: right - left + 2 * MARGIN,
    height: bottom - top + 2 * MARGIN,
    middle: [(left + right) / 2, (top + bottom) / 2],
  };
}

/** Comes as near as keeps `everyone` in view. Where that is too far to tell faces, it follows the `action`. */
export function framingOf(
  window: Size,
  board: Size,
  everyone: readonly Point[],
  action: readonly Point[],
): Framing {
  const fit = ({ width, height }: Size): number => Math.min(window.width / width, window.height / height);
  const farthest = window.height / SPAN.farthest;
  const all = everyone.length > 0 ? boundsOf([...everyone, ...action]) : { ...board, middle: [0, 0] };
  const isTooFar = action.length > 0 && Math.max(fit(all), fit(board)) < farthest;
  const focus = isTooFar ? boundsOf(action) : all;
  const nearest = isTooFar ? farthest : Math.max(window.height / SPAN.nearest, window.width / board.width);
  const unit = Math.max(fit(board), Math.min(fit(focus), nearest));
  const corner = (room: number, side: number, middle = 0): number =>
    side * unit <= room
      ? (room - side * unit) / 2
      : Math.min(0, Math.max(room - side * unit, room / 2 - middle * unit));
  return {
    left: corner(window.width, board.width, focus.middle[0]),
    top: corner(window.height, board.height, focus.middle[1]),
    unit,
  };
}
