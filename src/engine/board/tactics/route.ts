import { type Layout, layoutOf, type Passage } from '../geometry/layout.ts';
import { between, distance, meeting } from '../geometry/plane.ts';
import { wayBetween } from '../geometry/ways.ts';
import type { Board, Door, Line, Point, Way } from '../types.ts';
import { isInCurrent } from '../water.ts';

/** A way, and the layout on which it is one. */
export type Route = { readonly way: Way; readonly layout: Layout };

type Manner = { readonly keepsDry?: boolean };

const THROUGH_DOORS: Passage = { opensDoors: true };
const OVER_BRIDGES: Passage = { opensDoors: true, keepsDry: true };

export function routeBy(board: Board, from: Point, to: Point, passage?: Passage): Route | undefined {
  const way = wayBetween(board, from, to, passage);
  return way && { way, layout: layoutOf(board, passage) };
}

export const routeAhead = (board: Board, from: Point, to: Point, { keepsDry }: Manner): Route | undefined =>
  (keepsDry && !isInCurrent(board, from) && routeBy(board, from, to, OVER_BRIDGES)) ||
  routeBy(board, from, to, THROUGH_DOORS);

/** The whole way to someone, through doors and over bridges, however many turns it takes. */
export const routeBetween = (board: Board, from: Point, to: Point, manner: Manner): Way | undefined =>
  routeAhead(board, from, to, manner)?.way;

/** Where a line meets a door, and how far along it that is. */
export type Doorway = { readonly door: Door; readonly at: Point; readonly after: number };

/** A line that slips through the crack beside a closed door is stopped by that door too. */
export function firstClosedDoor(board: Board, line: Line): Doorway | undefined {
  const layout = layoutOf(board);
  if (layout === layoutOf(board, THROUGH_DOORS)) return undefined;
  let first: Doorway | undefined;
  for (let at = 1, gone = 0; at < line.length && !first; at++) {
    const [from, to] = [line[at - 1] as Point, line[at] as Point];
    for (const barrier of layout.isWalkable(from, to, line[0]) ? [] : layout.barriersNear(from, to, 0)) {
      const door = [barrier.owner, barrier.partner]
        .map((owner) => board.doors[owner - 1])
        .find((each) => each && !each.locked);
      const share = meeting(from, to, barrier.from, barrier.to) ?? Infinity;
      const after = gone + share * distance(from, to);
      if (door && after < (first?.after ?? Infinity)) first = { door, at: between(from, to, share), after };
    }
    gone += distance(from, to);
  }
  return first;
}
