import { actorsOf } from '../engine/authority.ts';
import type { Game } from '../engine/game.ts';
import type { Command } from '../engine/perform.ts';
import type { CharacterId } from '../engine/state.ts';

/** Who is at the other end of a connection. A viewer, such as a TV, is a player who holds no character. */
export type Seat =
  | { readonly role: 'gm' }
  | { readonly role: 'player'; readonly name: string; readonly characters: readonly CharacterId[] };

export const GM: Seat = { role: 'gm' };

export const holds = (seat: Seat, id: CharacterId | undefined): boolean =>
  seat.role === 'gm' || (id !== undefined && seat.characters.includes(id));

export function mayCommand(game: Game, seat: Seat, command: Command): boolean {
  if (seat.role === 'gm') return true;
  const actors = actorsOf(game, command);
  return actors.length > 0 && actors.every((id) => holds(seat, id));
}
