import { edited } from '../../../engine/board/editing.ts';
import { distance, lengthOf } from '../../../engine/board/geometry/plane.ts';
import { clamp } from '../../../engine/board/rescale.ts';
import type { Board, Point } from '../../../engine/board/types.ts';
import { hung } from './doorways.ts';
import { aligned, type Hand, joint, snapped, TOUCHING } from './snap.ts';
import { endsOf } from './strokes.ts';
import { type Change, editOf, pointsOf, type Thing, withPoints } from './things.ts';

/** A thing must not snap to where it was. */
export const withoutThing = (hand: Hand, thing: Thing): Hand => ({
  ...hand,
  board: edited(hand.board, editOf({ erase: [thing] })),
});

/** A wall, a door or low cover joins what one of its ends comes near, or else keeps to the grid. */
function pull(hand: Hand, ends: readonly Point[]): Point {
  const pulls = ends.flatMap((end): Point[] => {
    const to = joint(hand, end);
    return to ? [[to[0] - end[0], to[1] - end[1]]] : [];
  });
  const [start] = endsOf(ends);
  const onGrid = aligned(hand, start);
  const [least] = pulls.toSorted((one, other) => Math.hypot(...one) - Math.hypot(...other));
  return least ?? [onGrid[0] - start[0], onGrid[1] - start[1]];
}

/** The place where it was taken stays on the board, so that nothing is lost over the edge. */
export function moved(hand: Hand, thing: Thing, from: Point, [x, y]: Point): Thing {
  const by: Point = [clamp(x, 0, hand.board.width) - from[0], clamp(y, 0, hand.board.height) - from[1]];
  const points = pointsOf(thing).map((point): Point => [point[0] + by[0], point[1] + by[1]]);
  const joins = thing.kind === 'walls' || thing.kind === 'doors' || thing.kind === 'cover';
  const [dx, dy] = joins ? pull(hand, endsOf(points)) : [0, 0];
  return withPoints(
    thing,
    points.map((point) => [point[0] + dx, point[1] + dy]),
  );
}

/** A closed wall's first corner is its last too, and the two move together. */
export function reshaped(hand: Hand, thing: Thing, corner: Point, to: Point): Thing {
  const points = pointsOf(thing).map((point) => (distance(point, corner) === 0 ? snapped(hand, to) : point));
  return lengthOf(points) > TOUCHING ? withPoints(thing, points) : thing;
}

/** The new thing is added last. */
export function replaced(board: Board, old: Thing, thing: Thing): Change {
  const { erase, add } = thing.kind === 'doors' ? hung(board, thing.item) : { erase: [], add: [thing] };
  return { erase: [old, ...erase], add };
}
