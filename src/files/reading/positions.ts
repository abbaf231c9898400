import { requireOnBoard } from '../../engine/board/moves.ts';
import { spotNear } from '../../engine/board/placing.ts';
import type { Point } from '../../engine/board/types.ts';
import { followVeils } from '../../engine/board/veils.ts';
import type { Game } from '../../engine/game.ts';
import type { Character, State } from '../../engine/state.ts';
import { type Place, refusedAt, reject } from '../problem.ts';

export function requireStandingRoom({ board }: State, at: Point, place: Place): void {
  if (!board) reject('problem.no-board', place);
  refusedAt(place, undefined, () => requireOnBoard(board, at));
}

/** Those who only stand near a point give way to anyone whom the file puts on their spot further down. */
export function giveWay(game: Game, state: State, groups: readonly (readonly Character[])[]): void {
  const { board } = state;
  for (const [first, ...others] of groups) {
    if (!board || !first?.at) continue;
    for (const other of others) {
      other.at = spotNear({ state, rules: game.rules.board, board }, other, first.at);
      followVeils(state, other);
    }
  }
}
