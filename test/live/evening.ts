import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import type { Game } from '../../src/engine/game.ts';
import { isHero, type State } from '../../src/engine/state.ts';
import { type ServerOptions, startServer } from '../../src/server/server.ts';
import { type Hello, PROTOCOL_VERSION, type ServerMessage } from '../../src/table/protocol.ts';
import { exampleState } from '../open-table.ts';
import { connect, postCampaign, socketUrl, takeSeat } from './client.ts';
import { LAN, pretendLan } from './lan.ts';
import { scratchFolder } from './scratch.ts';

/** A server for the length of a test, which fails if the server reports a fault. */
export async function testServer(options: Partial<ServerOptions> = {}) {
  const data = options.data ?? scratchFolder();
  const webRoot = scratchFolder();
  writeFileSync(join(webRoot, 'index.html'), '<!doctype html><title>Rollunder</title>');
  const faults: unknown[] = [];
  const lan = pretendLan();
  const server = await startServer({
    port: 0,
    outlets: () => [{ address: LAN, name: LAN }],
    report: (error) => faults.push(error),
    webRoot,
    ...options,
    data,
  });
  onTestFinished(() => {
    server.close();
    expect(faults).toEqual([]);
  });
  const port = Number(new URL(server.url).port);
  return { ...server, data, webRoot, port, lan: await lan.wayTo(port) };
}

export async function guest(...args: Parameters<typeof connect>) {
  const connection = await connect(...args);
  onTestFinished(() => connection.close());
  return connection;
}

/** A campaign with its GM connected and players invited. */
export async function evening(game: Game, state: State = exampleState(game)) {
  const server = await testServer();
  const campaign = await postCampaign(server.url, state);
  const gm = await guest(server.url, { campaign });
  await gm.changeSeating({ do: 'invite' });
  const seating = () => gm.current().seating!;
  async function sit(name: string, characters: string[], hear?: (text: string) => void) {
    const token = await takeSeat(server.lan, seating().tokens.invitation, name, characters);
    return { token, line: await guest(server.lan, { token }, hear) };
  }
  const heroes = state.cast.filter(isHero).map(({ id }) => id);
  return { server, campaign, gm, seating, sit, heroes };
}

/** A socket that sends whatever it is told to. */
export async function rawSocket(url: string, credentials?: Pick<Hello, 'campaign' | 'token'>) {
  const socket = new WebSocket(socketUrl(url));
  onTestFinished(() => socket.terminate());
  const inbox: ServerMessage[] = [];
  let wake = () => {};
  socket.on('message', (data: Buffer) => (inbox.push(JSON.parse(data.toString())), wake()));
  const closed = once(socket, 'close').then(([code]) => (wake(), code as number));
  await once(socket, 'open');
  const send = (message: unknown) => socket.send(JSON.stringify(message));
  /** The next message of one of these types, or `undefined` if the socket closes first. */
  async function next(...types: ServerMessage['type'][]): Promise<ServerMessage | undefined> {
    for (;;) {
      const message = inbox.shift();
      if (message && types.includes(message.type)) return message;
      if (message) continue;
      if (socket.readyState === socket.CLOSED) return undefined;
      await new Promise<void>((resolve) => (wake = resolve));
    }
  }
  if (credentials) {
    send({ type: 'hello', version: PROTOCOL_VERSION, ...credentials });
    await next('view');
  }
  return { socket, send, next, closed };
}
