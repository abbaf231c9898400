import { middleOf } from '../../../../engine/board/doors.ts';
import { spotNear } from '../../../../engine/board/placing.ts';
import {
  isPlaced,
  LONG_REACH,
  REACH,
  reaches,
  type Survey,
  surveyOf,
} from '../../../../engine/board/survey.ts';
import type { Board, BoardRules, Placed, Point } from '../../../../engine/board/types.ts';
import { requirePlaced } from '../../../../engine/board/moves.ts';
import { characterOf } from '../../../../engine/cast.ts';
import { same } from '../../../../engine/same.ts';
import type { Campaign, Fighter, Tie, TriStat, Weapon } from '../../types.ts';
import { holdBetween } from '../holds.ts';
import { hasFled, isDown } from '../status.ts';
import { tiedOf, tieOf } from '../tie.ts';
import { isRanged, longestShot } from '../weapons.ts';

export type Standing = Placed<TriStat>;

/**
 * The board as one character's action finds it. tristat/initiative: the others in a tie are found where they stood as it
 * began, and the doors that they have moved as those stood.
 */
export type View = Survey<TriStat> & {
  readonly self: Standing;
  /** Those who have moved in the tie, where they began. They are in the cast twice, since both places are taken. */
  readonly echoes: readonly Standing[];
};

export const reachWith = (weapon: Weapon): number => (weapon.long && !isRanged(weapon) ? LONG_REACH : REACH);

/** The widest gap that it can be used across. */
export const furthestWith = (weapon: Weapon): number =>
  isRanged(weapon) ? longestShot(weapon) : reachWith(weapon);

/** board/move: who is held stays by the holder, and brings along whomever they hold in turn. */
export function bringHeld(survey: Survey<TriStat>, holder: Fighter, settled: readonly Fighter[] = []): void {
  const { state } = survey;
  if (!isPlaced(holder)) return;
  for (const held of state.cast) {
    if (!isPlaced(held) || settled.includes(held) || !holdBetween(state.scene.holds, holder, held)) continue;
    if (reaches(survey, holder, held, REACH)) continue;
    held.at = spotNear(survey, held, holder.at);
    bringHeld(survey, held, [...settled, holder]);
  }
}

export const boardRules: BoardRules<TriStat> = {
  applies: () => true,
  girth: () => 1,
  // Whoever falls in a tie is there until it is over.
  takesRoom: (state, who) => !hasFled(who) && (!isDown(state, who) || tiedOf(state, who) !== undefined),
  placed(state, who) {
    // What the GM sets holds at once, even in a tie.
    delete tiedOf(state, who)?.from;
    const survey = surveyOf(boardRules, state);
    if (survey) bringHeld(survey, who);
  },
};

let latest: { now: Board; undone: unknown; board: Board } | undefined;

/**
 * A door that someone hidden has moved counts at once, or a refusal would give the tie away. The latest board is kept,
 * since odds ask on every run.
 */
function doorsAsFound(state: Campaign, now: Board, { members }: Tie, who: Fighter): Board {
  const own = members.find((member) => member.who === who.id)?.door;
  const undone = members.flatMap(({ who: other, door }) =>
    door && !same(door.at, own?.at) && !characterOf(state, other).hidden ? door : [],
  );
  if (undone.length === 0) return now;
  if (latest?.now === now && same(latest.undone, undone)) return latest.board;
  const doors = now.doors.map((door) => {
    const moved = undone.find(({ at }) => same(at, middleOf(door)));
    return moved ? { ...door, open: !moved.open } : door;
  });
  latest = { now, undone, board: { ...now, doors } };
  return latest.board;
}

const NO_ECHOES: readonly Standing[] = [];

/** board/optional: there is none without a board, or for someone who isn't on it. */
export function viewOf(state: Campaign, self: Fighter): View | undefined {
  const { board } = state;
  if (!board || !isPlaced(self)) return undefined;
  const tie = tieOf(state);
  if (!tie?.members.some(({ from, door }) => from ?? door))
    return { state, rules: boardRules, board, self, echoes: NO_ECHOES };
  const echoes = tie.members.flatMap(({ who, from }) =>
    from && who !== self.id ? { ...characterOf(state, who), at: from } : [],
  );
  const crowded = { ...state, cast: [...state.cast, ...echoes] };
  return { state: crowded, rules: boardRules, board: doorsAsFound(state, board, tie, self), self, echoes };
}

/** For a command that names a place. */
export function requireView(state: Campaign, who: Fighter): View {
  requirePlaced(surveyOf(boardRules, state), who);
  return viewOf(state, who) as View;
}

/** As it would be after a move. */
export function viewFrom(view: View, at: Point | undefined): View {
  if (!at) return view;
  const self = { ...view.self, at };
  const cast = view.state.cast.map((each) => (each === view.self ? self : each));
  return { ...view, state: { ...view.state, cast }, self };
}

/** Someone as the action finds them, if they are on the board. */
export function found({ self, echoes }: View, other: Fighter): Standing | undefined {
  if (other.id === self.id) return self;
  for (const echo of echoes) if (echo.id === other.id) return echo;
  return isPlaced(other) ? other : undefined;
}
