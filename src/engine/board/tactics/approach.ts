import type { Shapes } from '../../state.ts';
import { reachesDoor } from '../doors.ts';
import { distance, lengthOf, meeting, piecesOf, rounded, shortened } from '../geometry/plane.ts';
import { isClear } from '../geometry/sight.ts';
import { wayBetween } from '../geometry/ways.ts';
import { isFree, radiusOf, reaches, type Survey } from '../survey.ts';
import type { Board, Door, Line, Placed, Point, Way } from '../types.ts';
import { isInCurrent, untilCurrent } from '../water.ts';

/** How someone gets about. */
export type Gait = {
  /** The longest move that they would make. */
  readonly within: number;
  /** A strong current would stop them, so they keep out of it. */
  readonly keepsDry?: boolean;
};

/** The move to a spot, if no rule of the board would bar it or cut it short. */
export function moveTo<G extends Shapes>(
  survey: Survey<G>,
  mover: Placed<G>,
  to: Point,
  gait: Gait,
): Way | undefined {
  if (distance(mover.at, to) > gait.within + 0.05 || !isFree(survey, mover, to)) return undefined;
  const way = wayBetween(survey.board, mover.at, to);
  if (!way || way.length > gait.within) return undefined;
  return gait.keepsDry && untilCurrent(survey.board, way) !== way ? undefined : way;
}

/** Round a target, in twelfths of a turn: straight ahead first, and behind it last. */
const SIDES = [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6];

/** A short move that brings a target within reach. */
export function moveToReach<G extends Shapes>(
  survey: Survey<G>,
  mover: Placed<G>,
  target: Placed<G>,
  reach: number,
  gait: Gait,
): Way | undefined {
  const touching = radiusOf(survey, mover) + radiusOf(survey, target);
  if (distance(mover.at, target.at) - touching - reach > gait.within + 0.1) return undefined;
  const [x, y] = target.at;
  const last = wayBetween(survey.board, mover.at, target.at)?.points.at(-2) ?? mover.at;
  const bearing = Math.atan2(last[1] - y, last[0] - x);
  for (const side of SIDES) {
    const angle = bearing + (side * Math.PI) / 6;
    for (const gap of [reach, reach - 0.1, 0.2]) {
      const spot = rounded([x + (touching + gap) * Math.cos(angle), y + (touching + gap) * Math.sin(angle)]);
      const way = reaches(survey, mover, target, reach, spot) && moveTo(survey, mover, spot, gait);
      if (way) return way;
    }
  }
  return undefined;
}

const STEP = 0.5;

const spotAlong = (line: Line, length: number): Point => rounded(shortened(line, length).at(-1) as Point);

/** A short move that brings a target into sight. */
export function moveToSee<G extends Shapes>(
  survey: Survey<G>,
  mover: Placed<G>,
  target: Placed<G>,
  gait: Gait,
): Way | undefined {
  const route = wayBetween(survey.board, mover.at, target.at);
  for (let gone = STEP; route && gone <= Math.min(gait.within, route.length); gone += STEP) {
    const spot = spotAlong(route.points, gone);
    const way = isClear(survey.board, spot, target.at) && moveTo(survey, mover, spot, gait);
    if (way) return way;
  }
  return undefined;
}

/** The whole way to someone, through doors and over bridges, however many turns it takes. */
export function routeBetween(
  board: Board,
  from: Point,
  to: Point,
  { keepsDry }: Omit<Gait, 'within'>,
): Way | undefined {
  const dry =
    keepsDry && !isInCurrent(board, from) && wayBetween(board, from, to, { opensDoors: true, keepsDry });
  return dry || wayBetween(board, from, to, { opensDoors: true });
}

function firstClosedDoor({ doors }: Board, route: Line): { door: Door; after: number } | undefined {
  let gone = 0;
  for (const [from, to] of piecesOf(route)) {
    let first: { door: Door; after: number } | undefined;
    for (const door of doors) {
      for (const [start, end] of door.open ? [] : piecesOf(door.line)) {
        const after = gone + (meeting(from, to, start, end) ?? Infinity) * distance(from, to);
        if (after < (first?.after ?? Infinity)) first = { door, after };
      }
    }
    if (first) return first;
    gone += distance(from, to);
  }
  return undefined;
}

/** Beside a spot that is taken, so that a crowd doesn't come in single file. */
const ASIDE: readonly Point[] = [
  [0, 0],
  [0, 1.1],
  [0, -1.1],
  [1.1, 0],
  [-1.1, 0],
];

/** What brings someone nearer to a target: a door to open from where they stand, or else a move. */
export function closeIn<G extends Shapes>(
  survey: Survey<G>,
  mover: Placed<G>,
  target: Placed<G>,
  gait: Gait,
): { readonly door: Door } | { readonly way: Way } | undefined {
  const route = routeBetween(survey.board, mover.at, target.at, gait)?.points;
  if (!route) return undefined;
  const closed = firstClosedDoor(survey.board, route);
  if (closed && reachesDoor(survey, mover, closed.door)) return { door: closed.door };
  const radius = radiusOf(survey, mover);
  const end = closed ? closed.after - radius : lengthOf(route) - radius - radiusOf(survey, target);
  for (let gone = Math.min(gait.within, end); gone >= STEP; gone -= STEP) {
    const [x, y] = spotAlong(route, gone);
    for (const [dx, dy] of isFree(survey, mover, [x, y]) ? ASIDE.slice(0, 1) : ASIDE) {
      const spot = rounded([x + dx, y + dy]);
      const way = isClear(survey.board, [x, y], spot) && moveTo(survey, mover, spot, gait);
      if (way) return { way };
    }
  }
  return undefined;
}
