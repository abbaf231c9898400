import { actorsOf } from '../engine/authority.ts';
import type { Game } from '../engine/game.ts';
import type { Command } from '../engine/perform.ts';
import { holds, type Seat } from './seat.ts';

export function mayCommand(game: Game, seat: Seat, command: Command): boolean {
  if (seat.role === 'gm') return true;
  const actors = actorsOf(game, command);
  return actors.length > 0 && actors.every((id) => holds(seat, id));
}
