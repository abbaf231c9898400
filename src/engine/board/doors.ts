import type { Host } from '../host.ts';
import { refuse } from '../refusal.ts';
import type { Shapes } from '../state.ts';
import { nameOf, say } from '../text.ts';
import { between, distance, distanceToPiece, EPSILON, nearestOnLine, tenth } from './geometry/plane.ts';
import { isClear } from './geometry/sight.ts';
import { isPlaced, radiusOf, REACH, type Survey } from './survey.ts';
import type { Board, Door, Placed, Point } from './types.ts';

/** How near a door a point has to be to name it. */
const NAMES_WITHIN = 1;

/** A door that closed nearer than this to someone's centre would leave them on neither side. */
const IN_DOORWAY = 0.05;

/** A door's middle is given to a hundredth. */
const ROUNDING = 0.01;

function distanceTo({ line }: Door, point: Point): number {
  let least = Infinity;
  for (let at = 1; at < line.length; at++)
    least = Math.min(least, distanceToPiece(line[at - 1] as Point, line[at] as Point, point));
  return least;
}

/** The point that names a door in a command. */
export function middleOf({ line }: Door): Point {
  const [x, y] = nearestOnLine(line, between(line[0] as Point, line.at(-1) as Point, 0.5));
  return [Math.round(x * 100) / 100, Math.round(y * 100) / 100];
}

/** Of doors that cross or overlap there, the one whose middle it is, and then one that can be moved as wanted. */
function nearestDoor({ doors }: Board, point: Point, open: boolean | undefined): Door | undefined {
  const nearest = Math.min(...doors.map((door) => distanceTo(door, point)));
  const offMiddle = (door: Door): number => distance(middleOf(door), point);
  const stiffness = (door: Door): number => 2 * Number(door.open === open) + Number(door.locked === true);
  return doors
    .filter((door) => distanceTo(door, point) <= nearest + ROUNDING)
    .sort((one, other) => offMiddle(one) - offMiddle(other) || stiffness(one) - stiffness(other))[0];
}

/** board/sight: its nearest part or its middle will do, since a wall's end may touch the line to the first. */
export function reachesDoor<G extends Shapes>(
  survey: Survey<G>,
  actor: Placed<G>,
  door: Door,
  from: Point = actor.at,
): boolean {
  const away = distanceTo(door, from);
  if (tenth(away - radiusOf(survey, actor)) > REACH) return false;
  // Someone who was put right on a closed door has a clear line to nothing.
  if (away < EPSILON) return true;
  return [nearestOnLine(door.line, from), middleOf(door)].some((handle) =>
    isClear(survey.board, from, between(from, handle, 0.99)),
  );
}

export const doorsInReach = <G extends Shapes>(survey: Survey<G>, actor: Placed<G>): Door[] =>
  survey.board.doors.filter((door) => reachesDoor(survey, actor, door));

/** Without `at` it is the nearest door, and without `open` it is moved the other way. */
export type DoorOrders = { readonly at?: Point; readonly open?: boolean };

/** board/sight. The game sees to whose turn it is, and that this happens once in it. */
export function workDoor<G extends Shapes>(
  survey: Survey<G>,
  actor: Placed<G>,
  orders: DoorOrders,
  io: Host,
): void {
  const { state, board } = survey;
  const rule = 'board/sight';
  const door = nearestDoor(board, orders.at ?? actor.at, orders.open);
  if (!door || (orders.at && distanceTo(door, orders.at) > NAMES_WITHIN)) refuse('refusal.no-door', rule);
  const { open = !door.open } = orders;
  if (open === door.open) refuse(open ? 'refusal.door-open' : 'refusal.door-closed', rule);
  if (!reachesDoor(survey, actor, door)) io.bar(rule, say('bar.door-out-of-reach', { who: nameOf(actor) }));
  if (door.locked) io.bar(rule, 'bar.door-locked');
  const blocker = state.cast.find(
    (each) =>
      !open && isPlaced(each) && (each === actor || !each.hidden) && distanceTo(door, each.at) < IN_DOORWAY,
  );
  if (blocker) io.bar(rule, say('bar.in-doorway', { who: nameOf(blocker) }));
  state.board = {
    ...board,
    doors: board.doors.map((each) => (each === door ? { line: door.line, open } : each)),
  };
  io.record?.({ key: open ? 'event.door-opened' : 'event.door-closed', who: actor.id, rule });
}
