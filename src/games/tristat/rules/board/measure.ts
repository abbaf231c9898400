import { isClear, isCovered } from '../../../../engine/board/geometry/sight.ts';
import {
  caughtIn,
  gapBetween,
  gapToPoint,
  REACH,
  reaches,
  type Survey,
} from '../../../../engine/board/survey.ts';
import type { Circle, Point } from '../../../../engine/board/types.ts';
import type { Host } from '../../../../engine/host.ts';
import type { CharacterId } from '../../../../engine/state.ts';
import { nameOf, say } from '../../../../engine/text.ts';
import { GRENADE_RADIUS } from '../../tables.ts';
import type { CommandOf, Fighter, TriStat, Weapon } from '../../types.ts';
import type { Action } from '../action.ts';
import { holdBetween } from '../holds.ts';
import { hasFled, isDead } from '../status.ts';
import { isRanged } from '../weapons.ts';
import { found, reachWith, type View, viewOf } from './view.ts';

/** The rows of the cover table that the board can give. */
export const HALF_COVER = 'half';
export const NO_COVER = 'none';

/** What the board says of one weapon's part of an attack. */
export type Figures = {
  /** The target's centre, or the point that is aimed at. */
  readonly at: Point;
  readonly distance: number;
  readonly cover: string;
  /** No wall or closed door is in the way. */
  readonly clear: boolean;
  /** For an area weapon: all who are in it. */
  readonly caught: readonly CharacterId[] | undefined;
};

export type Given = Pick<CommandOf<'attack'>, 'at' | 'distance' | 'cover' | 'others'>;

export const areaOf = (weapon: Weapon, at: Point): Circle => ({
  at,
  radius: weapon.radius || GRENADE_RADIUS,
});

/** board/area: friends, the thrower, the hidden and the unconscious too. */
export const livingIn = (survey: Survey<TriStat>, area: Circle): Fighter[] =>
  caughtIn(survey, area).filter((each) => !isDead(survey.state, each) && !hasFled(each));

/** As `livingIn`, with those in a tie where the action finds them. */
export const foundIn = (view: View, area: Circle): Fighter[] =>
  livingIn(view, area).filter((each) => found(view, each) === each);

/** In the order of the cast, wherever a tie has them. */
function idsIn(view: View, area: Circle): CharacterId[] {
  const ids = foundIn(view, area).map(({ id }) => id);
  return view.echoes.length === 0
    ? ids
    : [...new Set(view.state.cast.map(({ id }) => id))].filter((id) => ids.includes(id));
}

/**
 * board/optional: the one place where the board fills in what an attack leaves out. What is given wins, and there is
 * nothing for a target who isn't on the board.
 */
export function measure(
  view: View,
  target: Fighter | undefined,
  weapon: Weapon,
  given: Given,
): Figures | undefined {
  const { board, self } = view;
  const mark = target && found(view, target);
  const at = target ? mark?.at : given.at;
  if (!at) return undefined;
  const isShot = isRanged(weapon) && !weapon.area;
  return {
    at,
    distance: given.distance ?? (mark ? gapBetween(view, self, mark) : gapToPoint(view, self, at)),
    cover: given.cover ?? (isShot && isCovered(board, self.at, at) ? HALF_COVER : NO_COVER),
    clear: isClear(board, self.at, at),
    caught: weapon.area ? (given.others ?? idsIn(view, areaOf(weapon, at))) : undefined,
  };
}

/** board/reach for a blow, and board/sight for the rest. */
const isCutOff = (figures: Figures, weapon: Weapon): boolean =>
  !figures.clear || (!isRanged(weapon) && figures.distance > reachWith(weapon));

export function barIfCutOff(figures: Figures, target: Fighter | undefined, weapon: Weapon, io: Host): void {
  if (!isCutOff(figures, weapon)) return;
  const { clear } = figures;
  const rule = isRanged(weapon) ? 'board/sight' : 'board/reach';
  if (target) io.bar(rule, say(clear ? 'bar.beyond-reach' : 'bar.out-of-sight', { who: nameOf(target) }));
  else io.bar(rule, clear ? 'bar.spot-beyond-reach' : 'bar.spot-out-of-sight');
}

/** board/reach, for what is done with the hands. Whom one holds is always in reach. */
export function needReach({ state, io, actor, footing }: Action, target: Fighter): void {
  const view = viewOf(state, actor);
  const mark = view && found(view, target);
  if (!mark || target === actor || holdBetween(footing.holds, actor, target)) return;
  if (!reaches(view, view.self, mark, REACH))
    io.bar('board/reach', say('bar.beyond-reach', { who: nameOf(target) }));
}

/** board/sight. Who isn't on the board is in sight. */
export function isInSight(view: View | undefined, target: Fighter): boolean {
  const mark = view && found(view, target);
  return !mark || isClear(view.board, view.self.at, mark.at);
}
