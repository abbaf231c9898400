import ReconnectingWebSocket from 'partysocket/ws';
import type { Point } from '../../engine/board/types.ts';
import { randomId } from '../../engine/random.ts';
import { Refusal, refuse } from '../../engine/refusal.ts';
import type { Text } from '../../engine/text.ts';
import type { Connection, Link } from '../../table/connection.ts';
import type { Bytes } from '../../table/picture-store.ts';
import {
  type ClientMessage,
  type Hello,
  MESSAGE_BYTES,
  type Pointing,
  PROTOCOL_VERSION,
  type SeatingChange,
  type SeatingView,
  type ServerMessage,
} from '../../table/protocol.ts';
import type { Reply, Request } from '../../table/request.ts';
import type { Page } from '../../table/view.ts';
import { patchView } from './patch-view.ts';

export type LiveLink = Link & { readonly seating?: SeatingView | null };

type Answer = { readonly reply: Reply; readonly page?: Page };

type Options = {
  readonly url: string;
  readonly credentials: Pick<Hello, 'campaign' | 'token' | 'watches'>;
  readonly fetchFile?: (path: string, token: string | undefined, signal: AbortSignal) => Promise<Blob>;
  readonly sendFile?: (path: string, token: string | undefined, body: Blob) => Promise<unknown>;
  /** For Node 20, which has none of its own. */
  readonly WebSocket?: unknown;
  readonly heartbeatMs?: number;
};

/**
 * A line to a table on the server, which mends itself. What hasn't been answered is sent again after a break,
 * under the same id, so it applies once.
 */
export class SocketConnection implements Connection {
  private readonly socket: ReconnectingWebSocket;
  private readonly listeners = new Set<() => void>();
  private readonly watchers = new Set<(pointing: Pointing) => void>();
  private readonly unanswered = new Map<string, { readonly text: string; settle(answer: Answer): void }>();
  private readonly heartbeat: ReturnType<typeof setInterval>;
  private readonly lifetime = new AbortController();
  private link: LiveLink = { status: 'connecting', view: undefined };
  private token: string | undefined;
  private readonly fetchFile: Options['fetchFile'];
  private readonly sendFile: Options['sendFile'];
  private readonly patienceMs: number;
  /** When the server was last asked for a sign of life, if it has given none since. */
  private pinged: number | undefined;
  /** A large view on a slow line looks like silence, so each try in a row waits twice as long for it. */
  private viewsMissed = 0;

  constructor({ url, credentials, fetchFile, sendFile, WebSocket, heartbeatMs = 3000 }: Options) {
    this.token = credentials.token;
    this.fetchFile = fetchFile;
    this.sendFile = sendFile;
    this.socket = new ReconnectingWebSocket(url, [], {
      WebSocket,
      minReconnectionDelay: 250,
      maxReconnectionDelay: 3000,
      minUptime: 1000,
      maxEnqueuedMessages: 0,
    });
    this.socket.onopen = () => {
      this.pinged = undefined;
      this.post({ type: 'hello', version: PROTOCOL_VERSION, ...credentials, token: this.token });
    };
    this.socket.onmessage = ({ data }) => this.receive(JSON.parse(data as string) as ServerMessage);
    this.socket.onclose = () => this.update({ status: 'offline' });
    this.patienceMs = heartbeatMs * 1.5;
    this.heartbeat = setInterval(() => this.beat(), heartbeatMs);
    // A phone that wakes has a socket that looks open and may be dead, so it asks at once.
    globalThis.document?.addEventListener('visibilitychange', () => this.beat(), {
      signal: this.lifetime.signal,
    });
  }

  readonly current = (): LiveLink => this.link;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  async send(request: Request): Promise<Reply> {
    const revision = this.link.view?.revision ?? 0;
    return (await this.ask({ type: 'request', id: randomId(), revision, request })).reply;
  }

  async page(upTo: number): Promise<Page> {
    const { reply, page } = await this.ask({ type: 'page', id: randomId(), upTo });
    if (page) return page;
    throw new Refusal(reply.ok ? { reason: 'refusal.server-fault' } : reply);
  }

  /** Over HTTP, so that play doesn't wait behind it. */
  async picture(id: string, signal: AbortSignal): Promise<Blob> {
    const path = `campaigns/${this.link.view?.campaign}/pictures/${id}`;
    return this.fetchFile?.(path, this.token, signal) ?? refuse('picture.missing');
  }

  async addPhoto(id: string, bytes: Bytes): Promise<void> {
    await this.sendFile?.(`photos/${id}`, this.token, new Blob([bytes]));
  }

  point(at: Point): void {
    if (this.link.status === 'online') this.post({ type: 'point', at });
  }

  onPointing(listener: (pointing: Pointing) => void): () => void {
    this.watchers.add(listener);
    return () => this.watchers.delete(listener);
  }

  async changeSeating(change: SeatingChange): Promise<Reply> {
    return (await this.ask({ type: 'seating', id: randomId(), change })).reply;
  }

  close(): void {
    this.end(undefined);
  }

  private end(reason: Text | undefined): void {
    this.update({ status: 'closed', reason });
    clearInterval(this.heartbeat);
    this.lifetime.abort();
    this.socket.close();
    for (const waiting of this.unanswered.values()) waiting.settle(this.noAnswer());
    this.unanswered.clear();
  }

  private noAnswer(reason: Text = this.link.reason ?? 'refusal.no-server'): Answer {
    return { reply: { ok: false, reason } };
  }

  private post(message: ClientMessage): void {
    this.socket.send(JSON.stringify(message));
  }

  private async ask(message: Extract<ClientMessage, { id: string }>): Promise<Answer> {
    const { status, view } = this.link;
    if (status === 'closed') return this.noAnswer();
    const text = JSON.stringify(message);
    if (new Blob([text]).size > MESSAGE_BYTES[view?.seat.role ?? 'player'])
      return this.noAnswer('refusal.too-big');
    return new Promise((settle) => {
      this.unanswered.set(message.id, { text, settle });
      if (status === 'online') this.socket.send(text);
    });
  }

  private beat(): void {
    if (this.socket.readyState !== this.socket.OPEN) return;
    if (this.pinged === undefined) {
      this.pinged = Date.now();
      this.post({ type: 'ping' });
    } else if (Date.now() - this.pinged > this.patienceMs * 2 ** this.viewsMissed) {
      if (this.link.status !== 'online') this.viewsMissed++;
      this.socket.reconnect();
    }
  }

  private receive(message: ServerMessage): void {
    this.pinged = undefined;
    switch (message.type) {
      case 'view':
        this.viewsMissed = 0;
        for (const { text } of this.unanswered.values()) this.socket.send(text);
        return this.update({ status: 'online', view: message.view });
      case 'patch':
        return this.update({ view: this.link.view && patchView(this.link.view, message.patch) });
      case 'seating':
        // Only the GM is sent this, and it has their token if that has been renewed.
        this.token &&= message.seating?.tokens.gm ?? this.token;
        return this.update({ seating: message.seating });
      case 'reply':
        this.unanswered.get(message.id)?.settle(message);
        return void this.unanswered.delete(message.id);
      case 'pointing':
        return this.watchers.forEach((listener) => listener(message));
      case 'closed':
        return this.end(message.reason);
      case 'pong':
    }
  }

  private update(change: Partial<LiveLink>): void {
    if (this.link.status === 'closed' || (change.status === 'offline' && this.link.status === 'offline'))
      return;
    this.link = { ...this.link, ...change };
    for (const listener of this.listeners) listener();
  }
}
