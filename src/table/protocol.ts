import type { Operation } from 'fast-json-patch';
import type { Point } from '../engine/board/types.ts';
import type { Picks } from '../engine/heroes/picks.ts';
import type { CharacterId } from '../engine/state.ts';
import type { Language, Text } from '../engine/text.ts';
import type { Listed } from './record.ts';
import type { Envelope, Reply } from './request.ts';
import type { Page, View } from './view.ts';

/** The version of the messages in this file. A page from another version is asked to reload. */
export const PROTOCOL_VERSION = 1;

/** The most that one socket message may weigh, in bytes. */
export const MESSAGE_BYTES = { gm: 1024 * 1024, player: 32 * 1024 } as const;

export type SeatingChange =
  | { readonly do: 'invite' }
  | { readonly do: 'renew' }
  | { readonly do: 'renew-gm' }
  | { readonly do: 'close' }
  | { readonly do: 'remove'; readonly seat: string }
  | { readonly do: 'assign'; readonly character: CharacterId; readonly seat: string | null };

/** Who is at the table, and the ways in. For the GM alone. */
export type SeatingView = {
  /** Where phones reach the app, the likeliest first. Empty while the server listens on loopback only. */
  readonly addresses: readonly string[];
  readonly tokens: { readonly invitation: string; readonly tv: string; readonly gm: string };
  readonly seats: readonly {
    readonly id: string;
    readonly name: string;
    readonly characters: readonly CharacterId[];
    readonly connected: boolean;
  }[];
  readonly tvs: number;
};

/** What the holder of an invitation sees before taking a seat. */
export type Invitation = {
  readonly campaign: string;
  readonly game: string;
  readonly name: string;
  readonly heroes: readonly (Listed & { readonly takenBy: string | null })[];
  readonly hasRoomForHero: boolean;
};

/** What is written on the sheet is in the player's language. */
export type OwnHero = Picks & { readonly language: Language };

export type SeatRequest = {
  /** Random, and the same when the request is sent again. */
  readonly id: string;
  readonly name: string;
  readonly characters: readonly CharacterId[];
  /** One more, for the server to make. */
  readonly hero?: OwnHero;
};

/** A socket's first message. A seat's token names its own campaign; the GM has to say which. */
export type Hello = {
  readonly type: 'hello';
  readonly version: number;
  readonly campaign?: string;
  readonly token?: string;
  /** The GM asks to be sent what a TV is. */
  readonly watches?: boolean;
};

/** A place on the board that a player, or with `null` the GM, points at. It is passed on and never stored. */
export type Pointing = { readonly at: Point; readonly by: string | null };

export type ClientMessage =
  | Hello
  | { readonly type: 'ping' }
  | { readonly type: 'point'; readonly at: Point }
  | ({ readonly type: 'request' } & Envelope)
  | { readonly type: 'page'; readonly id: string; readonly upTo: number }
  | { readonly type: 'seating'; readonly id: string; readonly change: SeatingChange };

export type ServerMessage =
  | { readonly type: 'pong' }
  | ({ readonly type: 'pointing' } & Pointing)
  | { readonly type: 'view'; readonly view: View }
  | { readonly type: 'patch'; readonly patch: readonly Operation[] }
  | { readonly type: 'seating'; readonly seating: SeatingView | null }
  | { readonly type: 'reply'; readonly id: string; readonly reply: Reply; readonly page?: Page }
  /** The last message: trying again won't help. */
  | { readonly type: 'closed'; readonly reason: Text };
