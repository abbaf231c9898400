import type { Board, Point } from '../types.ts';
import { layoutOf } from './layout.ts';
import { lowThingsOf } from './low-things.ts';
import { Memo } from './memo.ts';
import { between, distance } from './plane.ts';

export { footprintOf } from './low-things.ts';

/** board/cover: how near the target's centre a low thing has to be. */
const COVER_WITHIN = 2;

const sightings = new Memo<boolean>();

/** board/sight: whether the line between two points touches no wall and no closed door. */
export function isClear(board: Board, from: Point, to: Point): boolean {
  const layout = layoutOf(board);
  return sightings.recall([layout.id, from[0], from[1], to[0], to[1]], () => layout.isClear(from, to));
}

/** board/cover: whether a shot crosses a low thing near its target. */
export function isCovered(board: Board, from: Point, target: Point): boolean {
  const near = between(target, from, Math.min(1, COVER_WITHIN / distance(from, target)));
  return lowThingsOf(board).pieces.isTouched(near, target, () => true);
}
