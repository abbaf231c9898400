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

/**
 * For a cast that is all there, by the file's entries. Those who only stand near a point give way to anyone who is put
 * on their spot further down. Then all is as if the GM had placed them: passengers come along, and water is wet.
 */
export function settle(game: Game, state: State, entries: readonly (readonly Character[])[]): void {
  const { board } = state;
  if (!board) return;
  const rules = game.rules.board;
  for (const [first, ...others] of entries) {
    if (!first?.at) continue;
    for (const other of others) other.at = spotNear({ state, rules, board }, other, first.at);
    for (const character of [first, ...others]) rules.placed(state, character);
  }
  for (const character of state.cast) followVeils(state, character);
}
