import { actorsOf, subjectsOf } from '../engine/authority.ts';
import type { Game } from '../engine/game.ts';
import type { Command } from '../engine/perform.ts';
import type { State } from '../engine/state.ts';
import { holds, type Seat } from './seat.ts';

export function mayCommand(game: Game, state: State, seat: Seat, command: Command): boolean {
  if (seat.role === 'gm') return true;
  const actors = actorsOf(game, state, command);
  return actors.length > 0 && actors.every((id) => holds(seat, id));
}

/** For a command that some player has given: whether it is for this seat's characters. */
export const isGivenBy = (game: Game, seat: Seat, command: Command): boolean =>
  subjectsOf(game, command).every((id) => holds(seat, id));
