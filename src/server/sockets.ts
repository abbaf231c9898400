import { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { type WebSocket, WebSocketServer } from 'ws';
import { MESSAGE_BYTES } from '../table/protocol.ts';
import type { Provenance } from './access.ts';
import { SERVER_LIMITS } from './limits.ts';
import { type Services, Session } from './session.ts';

const HEARTBEAT_MS = 10_000;

/**
 * Node takes any request with an `Upgrade` header away from the routes, and some clients offer HTTP/2 that way on all
 * of theirs. This one is an upgrade only at the socket's address. Node 20 has no `shouldUpgradeCallback` to say so.
 */
export class SocketOrRequest extends IncomingMessage {
  declare private offersUpgrade: boolean;

  get upgrade(): boolean {
    return this.offersUpgrade && this.url === '/api/socket';
  }

  set upgrade(offers: boolean) {
    this.offersUpgrade = offers;
  }
}

type Watch = { readonly session: Session; readonly since: number; missed: number };

/** All open sockets. Those that never greet, or whose phone has gone silent, are dropped. */
export class Sockets {
  private readonly server = new WebSocketServer({ noServer: true, maxPayload: MESSAGE_BYTES.gm });
  private readonly watched = new Map<WebSocket, Watch>();
  private readonly services: Services;
  private readonly heartbeat = setInterval(() => this.beat(), HEARTBEAT_MS).unref();

  constructor(services: Services) {
    this.services = services;
  }

  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer, provenance: Provenance): void {
    if (provenance === 'foreign') {
      stream.on('error', () => stream.destroy());
      stream.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\nContent-Length: 0\r\n\r\n', () =>
        stream.destroy(),
      );
      return;
    }
    this.server.handleUpgrade(request, stream, head, (socket) => {
      const session = new Session(socket, provenance === 'local', this.services);
      const watch = { session, since: Date.now(), missed: 0 };
      this.watched.set(socket, watch);
      socket.on('pong', () => (watch.missed = 0));
      socket.on('close', () => this.watched.delete(socket));
      const strangers = [...this.watched].filter(([, each]) => each.session.isStranger);
      // The oldest go, so that a crowd of idle sockets can't keep a player out.
      for (const [oldest] of strangers.slice(0, -SERVER_LIMITS.strangers)) oldest.terminate();
    });
  }

  get hasRemoteGuests(): boolean {
    return [...this.watched.values()].some(({ session }) => session.isRemoteGuest);
  }

  close(): void {
    clearInterval(this.heartbeat);
    for (const socket of this.watched.keys()) socket.terminate();
  }

  private beat(): void {
    for (const [socket, watch] of this.watched) {
      const isLate = watch.session.isStranger && Date.now() - watch.since > SERVER_LIMITS.helloMs;
      // A ping waits behind a large view, so a slow line gets a beat more for each megabyte.
      if (isLate || watch.missed > Math.floor(socket.bufferedAmount / 2 ** 20)) socket.terminate();
      else socket.ping();
      watch.missed++;
    }
  }
}
