import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { compare } from 'fast-json-patch/commonjs/duplex.js';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { loadGame } from '../../src/games/index.ts';
import type { Request } from '../../src/table/request.ts';
import type { View } from '../../src/table/view.ts';
import { patchView } from '../../src/web/live/patch-view.ts';
import { SocketConnection } from '../../src/web/live/socket-connection.ts';
import { socketUrl, until, viewOf } from './client.ts';
import { evening, guest, testServer } from './evening.ts';

const game = await loadGame('tassar');
const note = (text: string): Request => ({ type: 'act', command: { do: 'note', text } });

/** Wi-Fi on which the lines that are open can fall silent, in one direction or both, without closing. */
async function badWifi(port: number) {
  const lines: [phone: Socket, server: Socket][] = [];
  const relay = createServer((phone) => {
    const server = connect(port, '127.0.0.1');
    for (const end of [phone, server]) end.on('error', () => {});
    phone.pipe(server).pipe(phone);
    lines.push([phone, server]);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    relay.close();
    for (const end of lines.flat()) end.destroy();
  });
  return {
    url: `http://127.0.0.1:${(relay.address() as AddressInfo).port}/`,
    loseReplies: () => lines.forEach(([phone, server]) => server.unpipe(phone)),
    loseRequests: () => lines.forEach(([phone, server]) => phone.unpipe(server)),
  };
}

test.each(['loseReplies', 'loseRequests'] as const)(
  'a line that falls silent (%s) is noticed and mended, and the command applies once',
  async (mishap) => {
    const { server, campaign } = await evening(game);
    const wifi = await badWifi(server.port);
    const line = new SocketConnection({
      url: socketUrl(wifi.url),
      credentials: { campaign },
      WebSocket,
      heartbeatMs: 50,
    });
    onTestFinished(() => line.close());
    await until(line, ({ status }) => status === 'online');
    wifi[mishap]();
    const reply = line.send(note('once'));
    await until(line, ({ status }) => status === 'offline');
    expect(await reply).toEqual({ ok: true });
    expect(line.current()).toMatchObject({ status: 'online', view: { revision: 1 } });
  },
);

test('a player returns to their seat after a restart, and what they did meanwhile is sent then', async () => {
  const { server, sit, heroes } = await evening(game);
  const { line } = await sit('Ada', [heroes[0]!]);
  server.close();
  expect((await until(line, ({ status }) => status === 'offline')).view).toBeDefined();
  const reply = line.send({ type: 'act', command: { do: 'set-rolls', who: [heroes[0]], rolls: 'app' } });
  await testServer({ data: server.data, port: server.port });
  expect(await reply).toEqual({ ok: true });
  expect(viewOf(line).state.cast.find(({ id }) => id === heroes[0])?.rolls).toBe('app');
});

test('of three commands based on one state, only a repeat is refused', async () => {
  const { gm } = await evening(game);
  const replies = await Promise.all(['one', 'two', 'one'].map((text) => gm.send(note(text))));
  expect(replies).toEqual([{ ok: true }, { ok: true }, { ok: false, reason: 'refusal.stale' }]);
});

test('only what changed is sent, however long the journal, which is read by the page', async () => {
  const { server, campaign, gm } = await evening(game);
  const sizes: number[] = [];
  const tablet = await guest(
    server.url,
    { campaign },
    (text) => text.includes('"patch"') && sizes.push(text.length),
  );
  for (let number = 1; number <= 45; number++) await gm.send(note(`Note ${number}`));
  await until(tablet, ({ view }) => view?.revision === 45);
  expect(sizes).toHaveLength(45);
  expect(Math.max(...sizes)).toBeLessThan(1000);
  const { recent, earlier } = viewOf(tablet);
  const second = await tablet.page(earlier);
  const first = await tablet.page(second.earlier);
  const numbers = [...first.entries, ...second.entries, ...Object.values(recent)].map(({ number }) => number);
  expect([numbers, first.earlier]).toEqual([Array.from({ length: 45 }, (_, index) => index + 1), 0]);
});

test('a patch turns one view into the next, and leaves the old one as it was', () => {
  const { tree } = fc.letrec((tie) => ({
    tree: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(1, 2, 'x', null),
      fc.array(tie('tree'), { maxLength: 3 }),
      fc.dictionary(fc.constantFrom('a', 'b', '0', 'c/d', '~1', ''), tie('tree'), { noNullPrototype: true }),
    ),
  }));
  fc.assert(
    fc.property(tree, tree, (from, to) => {
      const kept = { sheet: 1 };
      const before = { kept, state: from } as unknown as View;
      const written = JSON.stringify(before);
      const after = patchView(before, compare(before, { kept, state: to }));
      expect(after).toEqual({ kept, state: to });
      expect(Reflect.get(after, 'kept')).toBe(kept);
      expect(JSON.stringify(before)).toBe(written);
    }),
    { numRuns: 500 },
  );
});
