import { layoutOf } from '../geometry/layout.ts';
import { ListMemo } from '../geometry/memo.ts';
import { between, distance, lengthOf, rounded, sideOf } from '../geometry/plane.ts';
import type { Board, Line, Point, Way } from '../types.ts';
import { type Route, routeBy } from './route.ts';

/** A place on a line, so far along it, on the leg that ends at the point `next`. */
type Mark = { readonly at: Point; readonly gone: number; readonly next: number };

function markAt(line: Line, gone: number): Mark {
  let left = gone;
  for (let next = 1; ; next++) {
    const [from, to] = [line[next - 1] as Point, line[next] as Point];
    const leg = distance(from, to);
    if (left <= leg || next === line.length - 1)
      return { at: between(from, to, Math.min(1, left / (leg || 1))), gone, next };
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

/** To look round a corner. */
const WIDEST_PEEK = 1.1;
const PEEKS = [0.5, -0.5, 0, WIDEST_PEEK, -WIDEST_PEEK];

/** Less than this is no nearer. */
const LEAST_GAIN = 0.05;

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
function* stopsOn(route: Route, furthest: number, radius: number): Generator<Point> {
  const { points } = route.way;
  for (const mark of marksBackFrom(points, furthest)) {
    for (const aside of OFF_THE_WALL) {
      // A step aside makes the move longer.
      const from = aside === 0 ? mark : markAt(points, Math.max(0, mark.gone - STEP / 2));
      const spot = beside(points, from, aside);
      if (gainsGround(route, from, spot) && route.layout.hasRoom(spot, ELBOW_ROOM)) yield spot;
    }
    for (const aside of [...SQUEEZED, ...ABREAST.map((widths) => 2 * radius * widths)]) {
      const spot = beside(points, mark, aside);
      if (gainsGround(route, mark, spot)) yield spot;
    }
  }
}

/** Places on or beside the way to a point from which it is in sight, nearest first. */
function* lookoutsOn(board: Board, from: Point, to: Point, furthest: number): Generator<Point> {
  const route = routeBy(board, from, to);
  if (!route) return;
  const { points } = route.way;
  const length = lengthOf(points);
  // A clear line from further back would make a shorter way than the shortest.
  const isTooSoon = ({ at, gone }: Mark): boolean => distance(at, to) + 2 * WIDEST_PEEK < length - gone;
  const last = Math.min(furthest, length);
  if (isTooSoon(markAt(points, last))) return;
  const [beforeCorner = from, corner = from] = points.length > 2 ? points.slice(-3) : [];
  const isInShadow = (spot: Point): boolean =>
    sideOf(to, corner, spot) * sideOf(to, corner, beforeCorner) > 0;
  for (let gone = STEP; gone <= last; gone += STEP) {
    const mark = markAt(points, gone);
    for (const aside of isTooSoon(mark) ? [] : PEEKS) {
      const spot = beside(points, mark, aside);
      if ((mark.next === points.length - 1 || !isInShadow(spot)) && route.layout.isClear(spot, to))
        yield spot;
    }
  }
}

type Attempt = (spot: Point) => Way | undefined;

const stops = new ListMemo<Point>();
const lookouts = new ListMemo<Point>();

/** The move to the furthest stop on a route that can be had. */
export function toFirstStop(
  route: Route,
  furthest: number,
  radius: number,
  attempt: Attempt,
): Way | undefined {
  const { points } = route.way;
  const [from, to] = [points[0] as Point, points.at(-1) as Point];
  const figures = [route.layout.id, from[0], from[1], to[0], to[1], furthest, radius];
  return stops.firstOf(figures, () => stopsOn(route, furthest, radius), attempt);
}

/** The move to the nearest lookout that can be had. */
export function toFirstLookout(
  board: Board,
  from: Point,
  to: Point,
  furthest: number,
  attempt: Attempt,
): Way | undefined {
  const figures = [layoutOf(board).id, from[0], from[1], to[0], to[1], furthest];
  return lookouts.firstOf(figures, () => lookoutsOn(board, from, to, furthest), attempt);
}
