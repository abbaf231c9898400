import { middleOf, reachesDoor } from '../../../engine/board/doors.ts';
import { distance } from '../../../engine/board/geometry/plane.ts';
import { endOf } from '../../../engine/board/moves.ts';
import { isFree, REACH } from '../../../engine/board/survey.ts';
import { closeIn, routeBetween } from '../../../engine/board/tactics/approach.ts';
import { moveToVantage } from '../../../engine/board/tactics/vantage.ts';
import type { Point } from '../../../engine/board/types.ts';
import { untilCurrent } from '../../../engine/board/water.ts';
import { RUN, WALK } from '../rules/board/stride.ts';
import { found, type Standing, type View } from '../rules/board/view.ts';
import { meleeWith } from '../rules/melee.ts';
import { inHand, isRanged } from '../rules/weapons.ts';
import type { Campaign, Command, Footing, Turn, Weapon } from '../types.ts';
import { canStrike, gaitOf } from './approach.ts';
import { isFairGame } from './targets.ts';

/** Someone's turn on a board. `state` is the real one, which in a tie the view's is not. */
export type Moment = {
  readonly state: Campaign;
  readonly view: View;
  readonly turn: Turn | undefined;
  readonly footing: Footing;
};

/**
 * A walk to cover, or away from those who would come to blows. A run would spoil the shot, and whoever has been caught
 * would only be caught again, all the way to the board's edge.
 */
export function betterSpot({ state, view }: Moment, mark: Standing, weapon: Weapon): Point | undefined {
  const { self } = view;
  const within = Math.min(WALK, gaitOf(state, self).within);
  if (within === 0 || meleeWith(state, self).length > 0) return undefined;
  const threats: Standing[] = [];
  for (const other of state.cast) {
    const threat =
      other.side !== self.side && !other.hidden && !isRanged(inHand(state, other)) && found(view, other);
    if (threat && isFairGame(state, self, other)) threats.push(threat);
  }
  const wishes = { range: weapon.range, threats, safeGap: RUN + REACH + 0.5 };
  const way = moveToVantage(view, self, mark, wishes, { within, keepsDry: true });
  return way && canStrike(view, mark, weapon, endOf(way)) ? endOf(way) : undefined;
}

/** Of those who can be got at, one who is within a run of being the nearest by the way there. */
function nearestByWay({ board, self }: View, marks: readonly Standing[]): Standing | undefined {
  if (marks.length === 1) return marks[0];
  let [nearest, shortest] = [undefined as Standing | undefined, Infinity];
  for (const mark of marks) {
    if (nearest && (mark.hidden !== nearest.hidden || distance(self.at, mark.at) + RUN >= shortest)) break;
    const length = routeBetween(board, self.at, mark.at, {})?.length ?? Infinity;
    if (length < shortest) [nearest, shortest] = [mark, length];
  }
  return nearest;
}

const isByClosedDoor = (view: View, at: Point): boolean =>
  view.board.doors.some((door) => !door.open && reachesDoor(view, view.self, door, at));

/** A door or a move that brings them nearer to an enemy. With no attack to make, the action goes to defence. */
export function advance({ state, view, turn }: Moment, marks: readonly Standing[]): Command | undefined {
  const { self } = view;
  const by = self.id;
  const { within } = gaitOf(state, self);
  const hasDoor = !turn?.usedDoor;
  if (within === 0 && !(hasDoor && isByClosedDoor(view, self.at))) return undefined;
  const mark = nearestByWay(view, marks);
  // A current only cuts a move short in this game, so it is waded.
  const step = mark && closeIn(view, self, mark, { within });
  if (!step) return undefined;
  if ('door' in step) return hasDoor ? { do: 'door', by, at: middleOf(step.door), open: true } : undefined;
  const [to, end] = [endOf(step.way), endOf(untilCurrent(view.board, step.way))];
  if (end !== to && !isFree(view, self, end)) return undefined;
  const keepsAction = self.tactics === 'reckless' || (hasDoor && isByClosedDoor(view, end));
  return keepsAction ? { do: 'move', by, to } : { do: 'full-defence', by, to };
}
