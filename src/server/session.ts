import type { WebSocket } from 'ws';
import { Refusal, type Refused, refuse } from '../engine/refusal.ts';
import type { Text } from '../engine/text.ts';
import {
  type ClientMessage,
  MESSAGE_BYTES,
  PROTOCOL_VERSION,
  type ServerMessage,
} from '../table/protocol.ts';
import { readMessage } from './client-message.ts';
import { SERVER_LIMITS } from './limits.ts';
import type { Passes } from './passes.ts';
import type { Guest, Room } from './room.ts';
import type { Rooms } from './rooms.ts';
import type { SeatPhotos } from './seat-photos.ts';

export type Services = {
  readonly passes: Passes;
  readonly rooms: Rooms;
  readonly photos: SeatPhotos;
  /** Hears of errors that are the server's own fault. */
  report(this: void, error: unknown): void;
};

/** A fault's own message might hold a secret, so it goes to the server's log and never to a client. */
export function refusalFor(error: unknown, report: Services['report']): Refused {
  if (error instanceof Refusal) return error.refused;
  report(error);
  return { reason: 'refusal.server-fault' };
}

/** One socket, from its greeting to its end. Its messages are taken in order. */
export class Session {
  private readonly socket: WebSocket;
  private readonly isLocal: boolean;
  private readonly services: Services;
  private readonly closed: Promise<unknown>;
  private place: { readonly room: Room; readonly guest: Guest } | undefined;
  private queue: Promise<void> = Promise.resolve();
  private strikes = 0;
  private isRenewing = false;
  /** Of the messages that are on their way. One large view is no sign of a client that has fallen behind. */
  private largest = 0;

  constructor(socket: WebSocket, isLocal: boolean, services: Services) {
    this.socket = socket;
    this.isLocal = isLocal;
    this.services = services;
    this.closed = new Promise((resolve) => socket.once('close', resolve));
    // `ws` closes the socket itself after a bad or oversized frame.
    socket.on('error', () => this.leave());
    socket.on('close', () => this.leave());
    socket.on('message', (data: Buffer) => {
      this.queue = this.queue
        .then(() => (socket.readyState === socket.OPEN ? this.receive(data) : undefined))
        .catch((error: unknown) => this.fail(error));
    });
  }

  get isStranger(): boolean {
    return this.place === undefined;
  }

  get isRemoteGuest(): boolean {
    return !this.isStranger && !this.isLocal;
  }

  private send(message: ServerMessage): void {
    const { bufferedAmount } = this.socket;
    if (bufferedAmount - this.largest > SERVER_LIMITS.backlogBytes) return this.socket.terminate();
    const text = JSON.stringify(message);
    this.largest = Math.max(bufferedAmount > 0 ? this.largest : 0, Buffer.byteLength(text));
    this.socket.send(text);
  }

  private dismiss(reason: Text): void {
    this.send({ type: 'closed', reason });
    this.socket.close();
    this.leave();
  }

  private fail(error: unknown): void {
    this.dismiss(refusalFor(error, this.services.report).reason);
  }

  private leave(): void {
    this.place?.room.leave(this.place.guest);
  }

  private async receive(data: Buffer): Promise<void> {
    const { place } = this;
    if (data.length > MESSAGE_BYTES[place?.guest.pass.kind === 'gm' ? 'gm' : 'player'])
      refuse('refusal.too-big');
    const reading = readMessage(data.toString());
    if (!place) return this.greet('message' in reading ? reading.message : refuse(reading.problem));
    const isAllowed = place.room.allows(place.guest);
    if ('problem' in reading) return this.strike(reading.id, reading.problem);
    const { message } = reading;
    if (!isAllowed) return this.strike('id' in message ? message.id : undefined, 'refusal.too-fast');
    this.strikes = 0;
    if (message.type === 'hello') return;
    if (message.type === 'ping') return this.send({ type: 'pong' });
    if (message.type === 'point') return place.room.point(place.guest, message.at);
    const answer = await this.answer(place.room, place.guest, message).catch((error: unknown) => ({
      reply: { ok: false, ...refusalFor(error, this.services.report) },
    }));
    this.send({ type: 'reply', id: message.id, ...answer });
  }

  private strike(id: string | undefined, reason: Text): void {
    if (++this.strikes > SERVER_LIMITS.strikes) refuse(reason);
    this.send({ type: 'reply', id: id ?? '', reply: { ok: false, reason } });
  }

  private async greet(hello: ClientMessage): Promise<void> {
    if (hello.type !== 'hello') refuse('refusal.no-seat');
    if (hello.version !== PROTOCOL_VERSION) refuse('refusal.other-version');
    const { passes, rooms } = this.services;
    const asksToBeGm = hello.campaign !== undefined;
    const pass = asksToBeGm && this.isLocal ? ({ kind: 'gm' } as const) : passes.find(hello.token ?? '');
    if (!pass || pass.kind === 'invitation' || asksToBeGm !== (pass.kind === 'gm')) {
      refuse(asksToBeGm ? 'refusal.gm-link-needed' : 'refusal.no-seat');
    }
    const guest: Guest = {
      pass: asksToBeGm && hello.watches ? { kind: 'stage' } : pass,
      send: (message) => this.send(message),
      dismiss: (why) => this.dismiss(why),
      fail: (error) => this.fail(error),
    };
    if (asksToBeGm && !this.isLocal) this.leaveOnRenewal();
    await new Promise<void>((entered, failed) => {
      const stay = async (room: Room): Promise<void> => {
        if (this.socket.readyState !== this.socket.OPEN) return;
        room.enter(guest);
        this.place = { room, guest };
        entered();
        await this.closed;
      };
      rooms.use(pass.kind === 'gm' ? (hello.campaign ?? '') : pass.campaign, stay).then(entered, failed);
    });
  }

  /** Whoever came by the GM's old link goes with it, unless they asked for the new one. */
  private leaveOnRenewal(): void {
    const { onRenewal } = this.services.passes;
    const leave = (): void => {
      if (!this.isRenewing) this.dismiss('refusal.gm-link-needed');
    };
    onRenewal.add(leave);
    void this.closed.then(() => onRenewal.delete(leave));
  }

  private async answer(
    room: Room,
    guest: Guest,
    message: Extract<ClientMessage, { id: string }>,
  ): Promise<Omit<Extract<ServerMessage, { type: 'reply' }>, 'type' | 'id'>> {
    const seat = room.seatOf(guest);
    switch (message.type) {
      case 'request': {
        const { pass } = guest;
        const uploaded = pass.kind === 'seat' && { uploads: this.services.photos.of(pass.token) };
        return { reply: await room.table.handle({ ...seat, ...uploaded }, message) };
      }
      case 'page':
        return { reply: { ok: true }, page: await room.table.page(seat, message.upTo) };
      case 'seating':
        if (seat.role !== 'gm') refuse('refusal.gm-only');
        this.isRenewing = message.change.do === 'renew-gm';
        await room.changeSeating(message.change).finally(() => (this.isRenewing = false));
        return { reply: { ok: true } };
    }
  }
}
