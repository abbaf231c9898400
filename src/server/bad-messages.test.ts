import fc from 'fast-check';
import { expect, test } from 'vitest';
import { call, caughtUp, viewOf } from '../../test/live/client.ts';
import { evening, rawSocket } from '../../test/live/evening.ts';
import { exampleState, openTable } from '../../test/open-table.ts';
import { strictTranslators } from '../../test/translators.ts';
import { schemasOf } from '../engine/schemas.ts';
import { GAME_IDS, loadGame } from '../games/index.ts';
import { MESSAGE_BYTES, PROTOCOL_VERSION } from '../table/protocol.ts';
import { readMessage } from './client-message.ts';
import { SERVER_LIMITS } from './limits.ts';

const games = await Promise.all(GAME_IDS.map(loadGame));
const game = games[0]!;

/** A table with a well-behaved player, and a check that they can still play. */
async function withBystander() {
  const table = await evening(game);
  const [rogue, bystander] = [
    await table.sit('Rogue', [table.heroes[0]!]),
    await table.sit('Ada', [table.heroes[1]!]),
  ];
  async function expectNoHarm() {
    const command = { do: 'set-rolls', who: [table.heroes[1]], rolls: 'app' };
    expect(await bystander.line.send({ type: 'act', command })).toEqual({ ok: true });
    expect(viewOf(await caughtUp(table.gm)).revision).toBe(1);
  }
  return { ...table, expectNoHarm, open: () => rawSocket(table.server.lan, { token: rogue.token }) };
}

test('an unreadable message is answered with where it went wrong', async () => {
  const { open, expectNoHarm } = await withBystander();
  const { socket, send, next } = await open();
  const refusal = (id: string, words: string) => ({
    type: 'reply',
    id,
    reply: { ok: false, reason: { key: 'refusal.bad-message', values: { place: { words } } } },
  });
  send({ type: 'request', id: 'a', revision: 0, request: { type: 'act', command: 7 } });
  expect(await next('reply')).toEqual(refusal('a', 'request › command'));
  for (const text of [
    '{"type":',
    'null',
    '['.repeat(10_000) + ']'.repeat(10_000),
    Buffer.from([0, 255, 7]),
  ]) {
    socket.send(text);
    expect(await next('reply')).toEqual(refusal('', 'JSON'));
  }
  await expectNoHarm();
});

test('an oversized message, or a frame that isn’t text, ends that socket alone', async () => {
  const { open, expectNoHarm } = await withBystander();
  const [big, huge, garbled] = [await open(), await open(), await open()];
  big.send('x'.repeat(MESSAGE_BYTES.player));
  expect(await big.next('closed')).toEqual({ type: 'closed', reason: 'refusal.too-big' });
  huge.send('x'.repeat(MESSAGE_BYTES.gm));
  expect(await huge.closed).toBe(1009);
  garbled.socket.send(Buffer.from([0xff, 0xfe]), { binary: false });
  expect(await garbled.closed).toBe(1007);
  await expectNoHarm();
});

test('the app refuses to send what the server would not take, and stays connected', async () => {
  const { gm } = await evening(game);
  const reply = await gm.send({
    type: 'act',
    command: { do: 'note', text: 'ä'.repeat(MESSAGE_BYTES.gm / 2) },
  });
  expect([reply, gm.current().status]).toEqual([{ ok: false, reason: 'refusal.too-big' }, 'online']);
});

test('a flood is refused, and then cut off', async () => {
  const { open, expectNoHarm } = await withBystander();
  const { send, next } = await open();
  for (let sent = 0; sent < 2000; sent++) send({ type: 'ping' });
  expect(await next('reply')).toMatchObject({ reply: { reason: 'refusal.too-fast' } });
  expect(await next('closed')).toEqual({ type: 'closed', reason: 'refusal.too-fast' });
  await expectNoHarm();
});

test('a stranger gets one message in which to show a token', async () => {
  const { server, campaign, expectNoHarm } = await withBystander();
  for (const [message, reason] of [
    [{ type: 'page', id: 'a', upTo: 9 }, 'refusal.no-seat'],
    [{ type: 'hello', version: PROTOCOL_VERSION }, 'refusal.no-seat'],
    [{ type: 'hello', version: PROTOCOL_VERSION + 1, campaign, novelty: true }, 'refusal.other-version'],
    [
      { type: 'hello', version: PROTOCOL_VERSION, token: server.gmToken, campaign: "' OR 1 --\0" },
      'refusal.no-such-campaign',
    ],
  ]) {
    const { send, next } = await rawSocket(server.lan);
    send(message);
    expect(await next('closed', 'view', 'reply')).toEqual({ type: 'closed', reason });
  }
  await expectNoHarm();
});

test('a crowd of silent sockets pushes out its own oldest, and no player', async () => {
  const { server, open, expectNoHarm } = await withBystander();
  const oldest = await rawSocket(server.lan);
  await Promise.all(Array.from({ length: SERVER_LIMITS.strangers }, () => rawSocket(server.lan)));
  await oldest.closed;
  expect((await open()).socket.readyState).toBe(oldest.socket.OPEN);
  await expectNoHarm();
});

test('a bad or oversized request for a seat is refused', async () => {
  const { server, seating } = await evening(game);
  const post = async (body: string) =>
    (await call(server.lan, 'seats', seating().tokens.invitation, { method: 'POST', body })).status;
  expect(await post('{"name":')).toBe(400);
  expect(await post('x'.repeat(SERVER_LIMITS.joinBytes + 1))).toBe(413);
});

test('fuzz: any text is a message, or a problem that reads in every language', async () => {
  const translators = await strictTranslators(game);
  const loose = fc.jsonValue({ maxDepth: 2 });
  const nearMiss = fc.record(
    {
      type: fc.constantFrom('hello', 'ping', 'request', 'page', 'seating'),
      id: fc.oneof(fc.constant('a'), loose),
      revision: fc.oneof(fc.nat(), loose),
      request: fc.record(
        { type: fc.constantFrom('act', 'answer', 'amend', 'undo'), command: loose, answers: loose },
        { requiredKeys: ['type'] },
      ),
      change: loose,
    },
    { requiredKeys: ['type'] },
  );
  const texts = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.json(),
    nearMiss.map((each) => JSON.stringify(each)),
  );
  fc.assert(
    fc.property(texts, (text) => {
      const reading = readMessage(text);
      const outcomes = translators.map((t) =>
        'message' in reading ? reading.message.type : t.text(reading.problem),
      );
      for (const outcome of outcomes) expect(outcome).toMatch(/^(hello|ping|request|page|seating)$|\(.+\)/);
    }),
    { numRuns: 300 },
  );
});

test.each(games)(
  'fuzz: any command of $id with any fields is played or refused, never a fault',
  async (game) => {
    const [t] = await strictTranslators(game);
    const { send, view } = await openTable(game);
    const ids = [...view().state.cast, ...Object.values(game.tables).flatMap((rows) => rows.slice(0, 2))].map(
      ({ id }) => id,
    );
    const someone = fc.constantFrom(...view().state.cast.map(({ id }) => id));
    const junk = fc.oneof(
      fc.constantFrom(...ids, '__proto__', 'constructor', '', 0, 1, 3, -1, 0.5, 10_000, 1e308, true, null),
      fc.array(someone, { maxLength: 3 }),
      fc.jsonValue({ maxDepth: 1 }),
    );
    const commands = schemasOf(game).commands.map(({ shape: { do: name, ...fields } }) => {
      const values = Object.entries(fields).map(([field, schema]) => {
        const fitting = fc
          .sample(fc.oneof(someone, junk), 60)
          .filter((value) => schema.safeParse(value).success);
        const value =
          fitting.length > 0
            ? fc.oneof({ weight: 9, arbitrary: fc.constantFrom(...fitting) }, { weight: 1, arbitrary: junk })
            : junk;
        return [
          field,
          schema.safeParse(undefined).success ? fc.option(value, { nil: undefined, freq: 2 }) : value,
        ];
      });
      return fc.record({ ...Object.fromEntries(values), do: fc.constant([...name.values][0]) });
    });
    let played = 0;
    for (const command of fc.sample(fc.oneof(...commands), 500)) {
      const text = JSON.stringify({
        type: 'request',
        id: 'a',
        revision: 0,
        request: { type: 'act', command, force: true },
      });
      const { message } = readMessage(text) as { message: { request: Parameters<typeof send>[0] } };
      const reply = await send(message.request).catch((error: unknown) => {
        throw new Error(text, { cause: error });
      });
      if (reply.ok) played++;
      const outcome = reply.ok ? (await send({ type: 'undo' })).ok : t!.text(reply.reason) !== '';
      expect(outcome, text).toBe(true);
    }
    expect(played).toBeGreaterThan(50);
    expect(view().state).toEqual(exampleState(game));
  },
);
