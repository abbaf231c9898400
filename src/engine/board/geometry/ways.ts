import type { Board, Line, Point, Way } from '../types.ts';
import { footingAt, lineBy, onMesh } from './clearance.ts';
import { isOnBoard, type Layout, layoutOf, type Passage } from './layout.ts';
import { lengthOf, tenth } from './plane.ts';
import { bendsBetween } from './shortest.ts';

export { areaWithin } from './area.ts';
export { isOnBoard, type Passage } from './layout.ts';

function lineRound(layout: Layout, from: Point, to: Point): Line | undefined {
  const [first, last] = [footingAt(layout, from, from), footingAt(layout, to)];
  const bends = first && last && bendsBetween(layout.floor, onMesh(first), onMesh(last));
  return bends && lineBy(layout, { point: from, footing: first }, bends, { point: to, footing: last });
}

/** board/move: the shortest way round walls and closed doors, if there is one. */
export function wayBetween(board: Board, from: Point, to: Point, passage?: Passage): Way | undefined {
  if (!isOnBoard(board, from) || !isOnBoard(board, to)) return undefined;
  const layout = layoutOf(board, passage);
  const points = layout.isWalkable(from, to, from) ? [from, to] : lineRound(layout, from, to);
  return points && { points, length: tenth(lengthOf(points)) };
}
