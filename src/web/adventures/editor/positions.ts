import { isOnBoard } from '../../../engine/board/geometry/ways.ts';
import { spotNear, startOf } from '../../../engine/board/placing.ts';
import { scaledPoint } from '../../../engine/board/rescale.ts';
import type { Board, Point } from '../../../engine/board/types.ts';
import type { Game } from '../../../engine/game.ts';
import { LIMITS } from '../../../engine/limits.ts';
import { newState } from '../../../engine/new-state.ts';
import { enlist } from '../../../engine/recruit.ts';
import { isHero, type Recruit, type State } from '../../../engine/state.ts';
import { unplaced } from '../../board/deploy.ts';
import { chosen, pickKey } from '../../cast/foes/picks.ts';

/** The cast in the picked numbers. Those who had a spot keep it, and the last ones go first. */
export function recast(before: readonly Recruit[], picks: readonly Recruit[]): Recruit[] {
  return chosen(picks).flatMap((pick) => {
    let left = pick.count ?? 1;
    const placed = before
      .filter((line) => line.at && pickKey(unplaced(line)) === pickKey(pick))
      .map((line) => {
        const count = Math.min(left, line.count ?? 1);
        left -= count;
        return { ...line, count };
      });
    return chosen([...placed, { ...pick, count: left }]);
  });
}

/** After the board has changed. Whoever it has no room for goes back to their side's start. */
export const fitted = (cast: readonly Recruit[], board: Board, scale = 1): Recruit[] =>
  cast.map((line) => {
    const at = line.at && scaledPoint(line.at, scale);
    return at && isOnBoard(board, at) ? { ...line, at } : unplaced(line);
  });

/** The encounter as it would be set up, in a state of its own. */
export function rehearsal(
  game: Game,
  { tables, options }: State,
  cast: readonly Recruit[],
  board: Board,
): State {
  const state = newState(game, { tables, options, board });
  for (const line of fitted(cast, board))
    if (state.cast.length + (line.count ?? 1) <= LIMITS.cast) enlist(game.rules, state, line, cast);
  const survey = { state, rules: game.rules.board, board };
  for (const each of state.cast)
    each.at ??= spotNear(survey, each, startOf(board, isHero(each) ? 'heroes' : 'foes'));
  return state;
}

/** A line for each of them, with the spots in the order of the rehearsal's cast. */
export const oneByOne = (cast: readonly Recruit[], spots: readonly (Point | undefined)[]): Recruit[] =>
  cast
    .flatMap((line) => Array.from({ length: line.count ?? 1 }, () => line))
    .map((line, index) => ({ ...line, count: 1, at: spots[index] }));
