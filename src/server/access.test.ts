import { mkdirSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { call, postCampaign } from '../../test/live/client.ts';
import { evening, guest, testServer } from '../../test/live/evening.ts';
import { LAN } from '../../test/live/lan.ts';
import { exampleState } from '../../test/open-table.ts';
import { loadGame } from '../games/index.ts';
import { VIEWER } from '../table/seat.ts';
import { privateOutlets } from './network.ts';

const game = await loadGame('tassar');

const UPGRADE = {
  connection: 'Upgrade',
  upgrade: 'websocket',
  'sec-websocket-version': '13',
  'sec-websocket-key': Buffer.alloc(16).toString('base64'),
};

/** `fetch` won't send a Host of our choosing. A connection that nothing answers gives its error's code. */
const statusOf = (url: string, headers: Record<string, string> = {}) =>
  new Promise((resolve) => {
    get(url, { headers, agent: false }, (response) => resolve(response.resume().statusCode))
      .on('upgrade', (response, socket) => (socket.destroy(), resolve(response.statusCode)))
      .on('error', (error: NodeJS.ErrnoException) => resolve(error.code));
  });

describe('listening', () => {
  test('is on loopback only until players are invited, and again when the table is closed', async () => {
    const server = await testServer();
    const gm = await guest(server.url, { campaign: await postCampaign(server.url, exampleState(game)) });
    expect(await statusOf(`${server.url}healthz`)).toBe(200);
    expect(await statusOf(`${server.lan}healthz`)).toBe('ECONNRESET');
    await gm.changeSeating({ do: 'invite' });
    expect(gm.current().seating?.addresses).toEqual([`http://${LAN}:${server.port}/`]);
    expect(await statusOf(`${server.lan}healthz`)).toBe(200);
    await gm.changeSeating({ do: 'close' });
    expect(await statusOf(`${server.lan}healthz`)).toBe('ECONNRESET');
  });

  test('stays on loopback for the stage in a second window, which only watches and only the GM can open', async () => {
    const server = await testServer();
    const campaign = await postCampaign(server.url, exampleState(game));
    const stage = await guest(server.url, { campaign, watches: true });
    expect(stage.current().view?.seat).toEqual(VIEWER);
    expect(await stage.changeSeating({ do: 'invite' })).toEqual({ ok: false, reason: 'refusal.gm-only' });
    expect(await statusOf(`${server.lan}healthz`)).toBe('ECONNRESET');
    await (await guest(server.url, { campaign })).changeSeating({ do: 'invite' });
    const stranger = await guest(server.lan, { campaign, watches: true });
    expect(stranger.current()).toMatchObject({ status: 'closed', reason: 'refusal.gm-link-needed' });
  });

  test('resumes after a restart on the same evening, but not a week later', async () => {
    const { server } = await evening(game);
    server.close();
    const tonight = await testServer({ data: server.data });
    expect(await statusOf(`${tonight.lan}healthz`)).toBe(200);
    tonight.close();
    const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 7 * 24 * 60 * 60 * 1000);
    const nextWeek = await testServer({ data: server.data }).finally(() => clock.mockRestore());
    expect(await statusOf(`${nextWeek.lan}healthz`)).toBe('ECONNRESET');
  });

  test('is on --host from the start, and on loopback too', async () => {
    const server = await testServer({ host: LAN });
    expect(server.networkUrls).toEqual([`http://${LAN}:${server.port}/`]);
    expect(await statusOf(`${server.lan}api/campaigns`)).toBe(401);
    expect(await statusOf(`${server.url}api/campaigns`)).toBe(200);
  });

  test('can invite on loopback under another name, which is not the GM’s', async () => {
    const server = await testServer({ outlets: () => [{ address: '127.0.0.1', name: 'table.test' }] });
    const gm = await guest(server.url, { campaign: await postCampaign(server.url, exampleState(game)) });
    const byName = () => statusOf(`${server.url}api/campaigns`, { host: `table.test:${server.port}` });
    await gm.changeSeating({ do: 'invite' });
    expect(gm.current().seating?.addresses).toEqual([`http://table.test:${server.port}/`]);
    expect(await byName()).toBe(401);
    await gm.changeSeating({ do: 'close' });
    expect([await byName(), await statusOf(`${server.url}api/campaigns`)]).toEqual([403, 200]);
  });

  test('on a port in use is refused, and leaves the folder free', async () => {
    const [first, second] = [await testServer(), await testServer()];
    second.close();
    await expect(testServer({ port: first.port, data: second.data })).rejects.toThrow('server.port-in-use');
    expect(await statusOf(`${(await testServer({ data: second.data })).url}healthz`)).toBe(200);
  });

  test('is never offered on a public address, and home Wi-Fi comes first', () => {
    const addresses = ['127.0.0.1', '172.17.0.1', '203.0.113.5', 'fe80::1', '192.168.1.20', '172.32.0.1'];
    expect(privateOutlets(addresses).map(({ address }) => address)).toEqual(['192.168.1.20', '172.17.0.1']);
  });
});

describe('from the network', () => {
  test('nothing of a campaign is to be had without the GM’s token', async () => {
    const { server, campaign, seating, sit, heroes } = await evening(game);
    const { invitation, tv } = seating().tokens;
    const seat = await sit('Ada', [heroes[0]!]);
    for (const token of [undefined, 'guess', invitation, tv, seat.token]) {
      for (const [method, path] of [
        ['GET', 'campaigns'],
        ['POST', 'campaigns'],
        ['GET', `campaigns/${campaign}`],
        ['DELETE', `campaigns/${campaign}`],
      ] as const) {
        expect((await call(server.lan, path, token, { method })).status, `${method} ${path}`).toBe(401);
      }
      expect(await (await call(server.lan, 'server', token)).json()).toMatchObject({ gm: false });
      const line = await guest(server.lan, { campaign, token });
      expect(line.current()).toEqual({ status: 'closed', reason: 'refusal.gm-link-needed' });
    }
    expect((await call(server.lan, `campaigns/${campaign}`, server.gmToken)).status).toBe(200);
    expect((await guest(server.lan, { campaign, token: server.gmToken })).current().view?.seat.role).toBe(
      'gm',
    );
  });

  test('claiming to be localhost doesn’t make one the GM', async () => {
    const { server } = await evening(game);
    expect(await statusOf(`${server.lan}api/campaigns`, { host: `localhost:${server.port}` })).toBe(401);
  });

  test('a new GM’s link ends the old one', async () => {
    const old = await testServer();
    old.close();
    const server = await testServer({ data: old.data, host: LAN, newGmToken: true });
    expect((await call(server.lan, 'campaigns', old.gmToken)).status).toBe(401);
    expect((await call(server.lan, 'campaigns', server.gmToken)).status).toBe(200);
  });
});

describe('another site', () => {
  test.each([
    { host: 'evil.test' },
    { host: 'localhost.evil.test' },
    { host: 'evil.test@localhost' },
    { origin: 'http://evil.test' },
    { origin: 'http://127.0.0.1:1' },
    { origin: 'null' },
  ] as Record<string, string>[])('is refused: %o', async (headers) => {
    const { url } = await testServer();
    for (const path of ['', 'healthz', 'api/campaigns'])
      expect([400, 403]).toContain(await statusOf(url + path, headers));
    expect(await statusOf(`${url}api/socket`, { ...UPGRADE, ...headers })).toBe(403);
    expect(await statusOf(`${url}api/socket`, { ...UPGRADE, origin: new URL(url).origin })).toBe(101);
  });
});

describe('behind a proxy', () => {
  test('the GM’s token is needed even on the server’s own machine, and no port is opened', async () => {
    const server = await testServer({ publicUrl: new URL('https://table.test/games/') });
    const proxied = { host: 'table.test', origin: 'https://table.test' };
    const authorization = `Bearer ${server.gmToken}`;
    expect(await statusOf(`${server.url}api/campaigns`)).toBe(401);
    expect(await statusOf(`${server.url}api/campaigns`, proxied)).toBe(401);
    expect(await statusOf(`${server.url}api/campaigns`, { ...proxied, authorization })).toBe(200);
    const campaign = await postCampaign(server.url, exampleState(game), server.gmToken);
    expect((await guest(server.url, { campaign })).current().status).toBe('closed');
    const gm = await guest(server.url, { campaign, token: server.gmToken });
    await gm.changeSeating({ do: 'invite' });
    expect(gm.current().seating?.addresses).toEqual(['https://table.test/games/']);
    expect(await statusOf(`${server.lan}healthz`)).toBe('ECONNRESET');
  });

  test('that the server wasn’t told of, a forwarded request is not the GM’s', async () => {
    const { url } = await testServer();
    expect(await statusOf(`${url}api/campaigns`, { 'x-forwarded-for': '192.0.2.1' })).toBe(401);
  });
});

test('the app is served with a content security policy, and only hashed files are cached for good', async () => {
  const { url, webRoot } = await testServer();
  mkdirSync(join(webRoot, 'assets'));
  writeFileSync(join(webRoot, 'assets', 'app-1234.js'), '');
  const headersOf = async (path: string) => (await fetch(url + path)).headers;
  expect((await headersOf('')).get('content-security-policy')).toContain("default-src 'self'");
  expect((await headersOf('')).get('cache-control')).toBe('no-cache');
  expect((await headersOf('assets/app-1234.js')).get('cache-control')).toContain('immutable');
  expect((await headersOf('assets/gone.js')).get('cache-control')).toBe('no-cache');
  expect((await headersOf('api/campaigns')).get('cache-control')).toBe('no-store');
});

test('a campaign can be added, read and removed, and a broken one is refused with its reason', async () => {
  const { server, campaign, gm, sit, heroes } = await evening(game);
  const { line } = await sit('Ada', [heroes[0]!]);
  const refused = await call(server.url, 'campaigns', undefined, { method: 'POST', body: '{}' });
  expect([refused.status, await refused.json()]).toEqual([400, { reason: 'problem.not-a-campaign' }]);
  expect(await (await call(server.url, `campaigns/${campaign}`)).json()).toMatchObject({
    state: exampleState(game),
  });
  await call(server.url, `campaigns/${campaign}`, undefined, { method: 'DELETE' });
  expect(await (await call(server.url, 'campaigns')).json()).toEqual([]);
  for (const each of [gm, line])
    await expect.poll(() => each.current().reason).toBe('refusal.no-such-campaign');
});
