import type { Point } from '../types.ts';
import { type Barrier, type Owner, WALLS } from './barriers.ts';
import { PieceGrid, type Size } from './piece-grid.ts';
import { between, distance, distanceToPiece, EPSILON, isSamePoint, nearestOn, piecesOf } from './plane.ts';
import { BLUR } from './snap.ts';

/** board/move: a gap narrower than this is no way through. */
const CRACK = 0.25;

export type Sealed = {
  /** One across each crack, where it is narrowest. */
  readonly plugs: readonly Barrier[];
  /** The barriers, cut where a plug or another's end meets them, so that snapping can't part the two. */
  readonly jointed: readonly Barrier[];
};

/** `isBank` tells the owners whose own nooks are no cracks. */
export function sealed(barriers: readonly Barrier[], size: Size, isBank: (owner: Owner) => boolean): Sealed {
  const grid = new PieceGrid(barriers, size);
  const plugs: Barrier[] = [];
  const joints = new Map<Barrier, Point[]>();

  function plugFrom(end: Point, own: Barrier): void {
    const { owner } = own;
    const near = grid
      .near(end, end, CRACK)
      .filter(({ from, to }) => distanceToPiece(from, to, end) < CRACK - EPSILON);
    for (const other of near) {
      const foot = nearestOn(other.from, other.to, end);
      const gap = distance(end, foot);
      // A gap is at its narrowest where nothing reaches into the circle across it. So the inside of a bend gets no plug.
      const middle = between(end, foot, 0.5);
      const intrudes = (each: Barrier): boolean =>
        (each.owner === WALLS || each.owner === owner || each.owner === other.owner) &&
        distanceToPiece(each.from, each.to, middle) < gap / 2 - EPSILON;
      if (gap > BLUR && ((owner === other.owner && isBank(owner)) || intrudes(own) || near.some(intrudes)))
        continue;
      if (gap > EPSILON) plugs.push({ from: end, to: foot, owner, partner: other.owner });
      const joint = gap > EPSILON ? foot : end;
      if (isSamePoint(joint, other.from) || isSamePoint(joint, other.to)) continue;
      joints.set(other, [...(joints.get(other) ?? []), joint]);
    }
  }

  barriers.forEach((barrier, at) => {
    const before = barriers[at - 1];
    if (before?.to !== barrier.from || before.owner !== barrier.owner) plugFrom(barrier.from, barrier);
    plugFrom(barrier.to, barrier);
  });
  const jointed = barriers.flatMap((barrier) => {
    const cuts = joints
      .get(barrier)
      ?.sort((one, other) => distance(barrier.from, one) - distance(barrier.from, other));
    if (!cuts) return barrier;
    return piecesOf([barrier.from, ...cuts, barrier.to]).map(([from, to]) => ({ ...barrier, from, to }));
  });
  return { plugs, jointed };
}
