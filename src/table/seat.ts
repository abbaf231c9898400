import type { CharacterId } from '../engine/state.ts';

/** Who is at the other end of a connection. A viewer, such as a TV, is a player who holds no character. */
export type Seat =
  | { readonly role: 'gm' }
  | {
      readonly role: 'player';
      readonly name: string;
      readonly characters: readonly CharacterId[];
      /** The pictures that it has uploaded. Only its requests have them, and no view. */
      readonly uploads?: readonly string[];
    };

export const GM: Seat = { role: 'gm' };

export const VIEWER: Seat = { role: 'player', name: '', characters: [] };

export const holds = (seat: Seat, id: CharacterId | undefined): boolean =>
  seat.role === 'gm' || (id !== undefined && seat.characters.includes(id));
