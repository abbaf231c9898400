import type { Shapes } from '../../state.ts';
import { reachesDoor } from '../doors.ts';
import { distance, rounded } from '../geometry/plane.ts';
import { isClear } from '../geometry/sight.ts';
import { wayBetween } from '../geometry/ways.ts';
import { isFree, radiusOf, REACH, reaches, type Survey } from '../survey.ts';
import type { Door, Line, Placed, Point, Way } from '../types.ts';
import { untilCurrent } from '../water.ts';
import { type Doorway, firstClosedDoor, routeAhead } from './route.ts';
import { toFirstLookout, toFirstStop } from './stops.ts';

export { routeBetween } from './route.ts';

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
  // A copy, since a remembered spot must not become part of a state.
  const way = wayBetween(survey.board, mover.at, [to[0], to[1]]);
  if (!way || way.length > gait.within) return undefined;
  return gait.keepsDry && untilCurrent(survey.board, way) !== way ? undefined : way;
}

/** Directions round a target in so many steps: straight ahead first, and behind it last. */
const sidesOf = (count: number): Line =>
  Array.from({ length: count }, (_, n) => {
    const angle = (2 * Math.PI * Math.ceil(n / 2) * (n % 2 ? 1 : -1)) / count;
    return [Math.cos(angle), Math.sin(angle)];
  });

const SIDES = sidesOf(12);

/** For a target in a nook, who can be seen from few places. */
const EVERY_SIDE = sidesOf(72);

/** What rounding spots and lengths to a tenth can make up. */
const LEEWAY = 0.2;

/** A short move that brings a target within reach. */
export function moveToReach<G extends Shapes>(
  survey: Survey<G>,
  mover: Placed<G>,
  target: Placed<G>,
  reach: number,
  gait: Gait,
  sides: Line = SIDES,
): Way | undefined {
  const touching = radiusOf(survey, mover) + radiusOf(survey, target);
  const furthest = gait.within + touching + reach + LEEWAY;
  if (distance(mover.at, target.at) > furthest) return undefined;
  const direct = wayBetween(survey.board, mover.at, target.at);
  if (direct && direct.length > furthest) return undefined;
  const [x, y] = target.at;
  const last = direct?.points.at(-2) ?? mover.at;
  const away = distance(last, target.at);
  const [dx, dy] = away > 0 ? [(last[0] - x) / away, (last[1] - y) / away] : [1, 0];
  const radii = [touching + reach, touching + reach - 0.1, touching + 0.2];
  for (const side of sides) {
    for (const out of radii) {
      const spot = rounded([
        x + out * (dx * side[0] - dy * side[1]),
        y + out * (dx * side[1] + dy * side[0]),
      ]);
      // The cheapest questions come first.
      const suits =
        distance(mover.at, spot) <= gait.within + LEEWAY &&
        isFree(survey, mover, spot) &&
        reaches(survey, mover, target, reach, spot);
      const way = suits && moveTo(survey, mover, spot, gait);
      if (way) return way;
    }
  }
  return undefined;
}

/** A short move that brings a target into sight. */
export function moveToSee<G extends Shapes>(
  survey: Survey<G>,
  mover: Placed<G>,
  target: Placed<G>,
  gait: Gait,
): Way | undefined {
  return toFirstLookout(survey.board, mover.at, target.at, gait.within, (spot) =>
    moveTo(survey, mover, spot, gait),
  );
}

/** For a door that is out of reach from the route itself, as when a wall has been drawn across it. */
function moveToHandle<G extends Shapes>(
  survey: Survey<G>,
  mover: Placed<G>,
  { door, at }: Doorway,
  gait: Gait,
): Way | undefined {
  for (const out of [REACH / 2, REACH]) {
    for (const side of EVERY_SIDE) {
      const spot = rounded([at[0] + out * side[0], at[1] + out * side[1]]);
      const way = reachesDoor(survey, mover, door, spot) && moveTo(survey, mover, spot, gait);
      if (way) return way;
    }
  }
  return undefined;
}

/**
 * What brings someone nearer to a target: a door to open from where they stand, or else a move. There is none for
 * someone who has the target in reach, and no move but one that gains ground or ends in reach, so nobody dithers.
 */
export function closeIn<G extends Shapes>(
  survey: Survey<G>,
  mover: Placed<G>,
  target: Placed<G>,
  gait: Gait,
): { readonly door: Door } | { readonly way: Way } | undefined {
  if (reaches(survey, mover, target, REACH)) return undefined;
  const route = routeAhead(survey.board, mover.at, target.at, gait);
  if (!route) return undefined;
  const closed = firstClosedDoor(survey.board, route.way.points);
  if (closed && reachesDoor(survey, mover, closed.door)) return { door: closed.door };
  const arrival = moveToReach(survey, mover, target, REACH, gait);
  if (arrival) return { way: arrival };
  const radius = radiusOf(survey, mover);
  const end = closed ? closed.after - radius : route.way.length - radius - radiusOf(survey, target);
  const onward = toFirstStop(route, Math.min(gait.within, end), radius, (spot) =>
    moveTo(survey, mover, spot, gait),
  );
  if (onward) return { way: onward };
  if (isClear(survey.board, mover.at, target.at)) return undefined;
  const way = closed
    ? moveToHandle(survey, mover, closed, gait)
    : moveToReach(survey, mover, target, REACH, gait, EVERY_SIDE);
  return way && { way };
}
