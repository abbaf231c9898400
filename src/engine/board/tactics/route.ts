import { type Layout, layoutOf, type Passage } from '../geometry/layout.ts';
import { Memo } from '../geometry/memo.ts';
import { between, distance, distanceToPiece, lengthOf, meeting, rounded } from '../geometry/plane.ts';
import { isClear } from '../geometry/sight.ts';
import { wayBetween } from '../geometry/ways.ts';
import type { Board, Door, Line, Point, Way } from '../types.ts';
import { isInCurrent } from '../water.ts';

/** A way, and the layout on which it is one. */
export type Route = { readonly way: Way; readonly layout: Layout };

type Manner = { readonly keepsDry?: boolean };

const THROUGH_DOORS: Passage = { opensDoors: true };
const OVER_BRIDGES: Passage = { opensDoors: true, keepsDry: true };

function routeBy(board: Board, from: Point, to: Point, passage?: Passage): Route | undefined {
  const way = wayBetween(board, from, to, passage);
  return way && { way, layout: layoutOf(board, passage) };
}

export const routeAhead = (board: Board, from: Point, to: Point, { keepsDry }: Manner): Route | undefined =>
  (keepsDry && !isInCurrent(board, from) && routeBy(board, from, to, OVER_BRIDGES)) ||
  routeBy(board, from, to, THROUGH_DOORS);

/** The whole way to someone, through doors and over bridges, however many turns it takes. */
export const routeBetween = (board: Board, from: Point, to: Point, manner: Manner): Way | undefined =>
  routeAhead(board, from, to, manner)?.way;

/** A line that slips through the crack beside a closed door is stopped by that door too. */
export function firstClosedDoor(board: Board, line: Line): { door: Door; after: number } | undefined {
  const layout = layoutOf(board);
  if (layout === layoutOf(board, THROUGH_DOORS)) return undefined;
  let first: { door: Door; after: number } | undefined;
  for (let at = 1, gone = 0; at < line.length && !first; at++) {
    const [from, to] = [line[at - 1] as Point, line[at] as Point];
    for (const barrier of layout.isWalkable(from, to, line[0]) ? [] : layout.barriersNear(from, to, 0)) {
      const door = [barrier.owner, barrier.partner].map((owner) => board.doors[owner - 1]).find((each) => each && !each.locked);
      const after = gone + (meeting(from, to, barrier.from, barrier.to) ?? Infinity) * distance(from, to);
      if (door && after < (first?.after ?? Infinity)) first = { door, after };
    }
    gone += distance(from, to);
  }
  return first;
}

/** A place on a line, so far along it, on the leg that ends at the point `next`. */
type Mark = { readonly at: Point; readonly gone: number; readonly next: number };

function markAt(line: Line, gone: number): Mark {
  let left = gone;
  for (let next = 1; ; next++) {
    const [from, to] = [line[next - 1] as Point, line[next] as Point];
    const leg = distance(from, to);
    if (left <= leg || next === line.length - 1) return { at: between(from, to, Math.min(1, left / (leg || 1))), gone, next };
    left -= leg;
  }
}

function beside(line: Line, { at, next }: Mark, aside: number): Point {
  const [from, to] = [line[next - 1] as Point, line[next] as Point];
  const share = aside / (distance(from, to) || 1);
  return rounded([at[0] + (from[1] - to[1]) * share, at[1] + (to[0] - from[0]) * share]);
}

const STEP = 0.5;

/** A way brushes the walls, so those who stop on it stand a little to one side if they can. */
const OFF_THE_WALL = [0, 0.5, -0.5];
const SQUEEZED = [0, 0.1, -0.1];
const ELBOW_ROOM = 0.3;

/** In bodies' widths beside a spot that is taken, so that a crowd doesn't come in single file. */
const ABREAST = [1.1, -1.1, 2.2, -2.2];

const PEEKS = [0.5, -0.5, 0, 1.1, -1.1];

/** Less than this is no nearer. */
const LEAST_GAIN = 0.05;

const hasElbowRoom = (layout: Layout, spot: Point): boolean =>
  layout.barriersNear(spot, spot, ELBOW_ROOM).every(({ from, to }) => distanceToPiece(from, to, spot) >= ELBOW_ROOM);

function gainsGround({ way: { points }, layout }: Route, { at, gone, next }: Mark, spot: Point): boolean {
  const ahead = points[next] as Point;
  if (gone - distance(spot, at) > LEAST_GAIN && layout.isWalkable(spot, at)) return true;
  return gone + distance(at, ahead) - distance(spot, ahead) > LEAST_GAIN && layout.isWalkable(spot, ahead);
}

/** Back from so far along in steps, and at each bend too: a move itself would cut across the water that it skirts. */
function* marksBackFrom(line: Line, furthest: number): Generator<Mark> {
  for (let gone = furthest; gone > LEAST_GAIN; gone -= STEP) {
    const mark = markAt(line, gone);
    yield mark;
    const toBend = distance(mark.at, line[mark.next - 1] as Point);
    if (mark.next > 1 && toBend < STEP) yield markAt(line, gone - toBend);
  }
}

/** Places to stand on or beside a route that are nearer its end than its start is, furthest first. */
export function* stopsOn(route: Route, furthest: number, radius: number): Generator<Point> {
  const { points } = route.way;
  for (const mark of marksBackFrom(points, furthest)) {
    for (const aside of OFF_THE_WALL) {
      // A step aside makes the move longer.
      const from = aside === 0 ? mark : markAt(points, Math.max(0, mark.gone - STEP / 2));
      const spot = beside(points, from, aside);
      if (gainsGround(route, from, spot) && hasElbowRoom(route.layout, spot)) yield spot;
    }
    for (const aside of [...SQUEEZED, ...ABREAST.map((widths) => 2 * radius * widths)]) {
      const spot = beside(points, mark, aside);
      if (gainsGround(route, mark, spot)) yield spot;
    }
  }
}

function findLookouts(board: Board, from: Point, to: Point, furthest: number): Point[] {
  const points = wayBetween(board, from, to)?.points;
  if (!points) return [];
  const length = lengthOf(points);
  const spots: Point[] = [];
  for (let gone = Math.floor(Math.min(furthest, length) / STEP) * STEP; gone > 0; gone -= STEP) {
    const mark = markAt(points, gone);
    // A clear line from here or from further back would make a shorter way than the shortest.
    if (distance(mark.at, to) + 2 * Math.max(...PEEKS) < length - gone) break;
    spots.unshift(...PEEKS.map((aside) => beside(points, mark, aside)).filter((spot) => isClear(board, spot, to)));
  }
  return spots;
}

const lookouts = new Memo<Line>();

/** Places on or beside the way to a point from which it is in sight, nearest first. */
export const lookoutsOn = (board: Board, from: Point, to: Point, furthest: number): Line =>
  lookouts.recall([layoutOf(board).id, from[0], from[1], to[0], to[1], furthest], () => findLookouts(board, from, to, furthest));
