import { distance } from '../../../engine/board/geometry/plane.ts';
import { isClear } from '../../../engine/board/geometry/sight.ts';
import { endOf } from '../../../engine/board/moves.ts';
import { gapBetween } from '../../../engine/board/survey.ts';
import { type Gait, moveToReach, moveToSee } from '../../../engine/board/tactics/approach.ts';
import type { Point } from '../../../engine/board/types.ts';
import { fairOrder } from '../../../engine/targeting.ts';
import { WALK } from '../rules/board/stride.ts';
import { found, furthestWith, reachWith, type Standing, type View } from '../rules/board/view.ts';
import { pacesOf } from '../rules/movement.ts';
import { isRanged } from '../rules/weapons.ts';
import type { Campaign, Fighter, Weapon } from '../types.ts';
import { FRAY } from './targets.ts';

/** The longest move that can go with an action. */
export function gaitOf(state: Campaign, who: Fighter): Gait {
  const { walk, run } = pacesOf(state, who);
  return { within: run || Math.min(walk, WALK), keepsDry: true };
}

/** Whether the board would let this weapon be used on someone from there. */
export const canStrike = (view: View, mark: Standing, weapon: Weapon, from: Point = view.self.at): boolean =>
  gapBetween(view, view.self, mark, from) <= furthestWith(weapon) && isClear(view.board, from, mark.at);

/** Where to move first, so that the weapon can be used on someone who is out of reach or sight. */
export function spotToStrike(view: View, mark: Standing, weapon: Weapon, gait: Gait): Point | undefined {
  if (gait.within === 0) return undefined;
  const way = isRanged(weapon)
    ? moveToSee(view, view.self, mark, gait)
    : moveToReach(view, view.self, mark, reachWith(weapon), gait);
  return way && canStrike(view, mark, weapon, endOf(way)) ? endOf(way) : undefined;
}

/** Further than any board is wide. */
const UNSEEN = 1e6;

/** Those of them who are on the board: the near and the uncrowded first, and the hidden last. */
export function likeliestFirst(view: View, others: readonly Fighter[]): Standing[] {
  const { self } = view;
  const marks: Standing[] = [];
  for (const other of others) {
    const mark = found(view, other);
    if (mark) marks.push(mark);
  }
  return fairOrder(
    FRAY,
    view.state,
    self,
    marks,
    ({ at, hidden }) => distance(self.at, at) + (hidden ? UNSEEN : 0),
  );
}

export type Opening = { readonly mark: Standing; readonly to: Point | undefined };

/** Looking for a way is dear, and those further off seldom have one when the nearest don't. */
const MOST_WAYS_TRIED = 3;

/** The first who can be attacked as things stand, or else after a move. Only the first few are tried with one. */
export function openingOn(
  view: View,
  marks: readonly Standing[],
  weapon: Weapon,
  gait: Gait,
): Opening | undefined {
  for (const mark of marks) if (canStrike(view, mark, weapon)) return { mark, to: undefined };
  for (const mark of marks.slice(0, MOST_WAYS_TRIED)) {
    const to = spotToStrike(view, mark, weapon, gait);
    if (to) return { mark, to };
  }
  return undefined;
}
