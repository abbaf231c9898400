import type { Board, Line, Point, Way } from '../types.ts';
import { footingAt, lineBy, onMesh } from './clearance.ts';
import { isOnBoard, type Layout, layoutOf, type Passage } from './layout.ts';
import { Memo } from './memo.ts';
import { lengthOf, tenth } from './plane.ts';
import { bendsBetween } from './shortest.ts';

export { areaWithin } from './area.ts';
export { isOnBoard, type Passage } from './layout.ts';

function lineRound(layout: Layout, from: Point, to: Point): Line | undefined {
  const [first, last] = [footingAt(layout, from, from), footingAt(layout, to)];
  const bends = first && last && bendsBetween(layout.floor, onMesh(first), onMesh(last));
  return bends && lineBy(layout, { point: from, footing: first }, bends, { point: to, footing: last });
}

type Detour = { readonly bends: Line; readonly length: number };

function detourBetween(layout: Layout, from: Point, to: Point): Detour | undefined {
  const points = layout.isWalkable(from, to, from) ? [from, to] : lineRound(layout, from, to);
  return points && { bends: points.slice(1, -1), length: tenth(lengthOf(points)) };
}

const detours = new Memo<Detour | undefined>();

/** board/move: the shortest way round walls and closed doors, if there is one. */
export function wayBetween(board: Board, from: Point, to: Point, passage?: Passage): Way | undefined {
  if (!isOnBoard(board, from) || !isOnBoard(board, to)) return undefined;
  const layout = layoutOf(board, passage);
  const detour = detours.recall([layout.id, from[0], from[1], to[0], to[1]], () =>
    detourBetween(layout, from, to),
  );
  return detour && { points: [from, ...detour.bends, to], length: detour.length };
}
