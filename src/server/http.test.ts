import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { type IncomingMessage, request, type RequestOptions } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gunzipSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { evening, testServer } from '../../test/live/evening.ts';
import { exampleState } from '../../test/open-table.ts';
import { newCampaign, writeCampaignFile } from '../files/campaign/format.ts';
import { loadGame } from '../games/index.ts';

const game = await loadGame('tassar');

/** `fetch` would unpack the body, and sends no `Upgrade`. */
async function ask(url: string, options: RequestOptions, body?: string) {
  const sent = request(url, { ...options, agent: false }).end(body);
  const [response] = (await once(sent, 'response')) as [IncomingMessage];
  return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
}

describe('compression', () => {
  const GZIP = { headers: { 'accept-encoding': 'gzip, deflate' } };
  const SCRIPT = 'console.log("Rollunder");\n'.repeat(500);

  test('is only for a client that takes it', async () => {
    const { url, webRoot } = await testServer();
    writeFileSync(join(webRoot, 'app.js'), SCRIPT);
    const { headers, body } = await ask(`${url}app.js`, GZIP);
    expect(headers).toMatchObject({ 'content-encoding': 'gzip', vary: 'Accept-Encoding' });
    expect(String(gunzipSync(body))).toBe(SCRIPT);
    expect(String((await ask(`${url}app.js`, {})).body)).toBe(SCRIPT);
  });

  test('is not done again for a file that the build has packed', async () => {
    const { url, webRoot } = await testServer();
    const packed = gzipSync(SCRIPT, { level: 1 });
    writeFileSync(join(webRoot, 'app.js'), SCRIPT);
    writeFileSync(join(webRoot, 'app.js.gz'), packed);
    expect(await ask(`${url}app.js`, GZIP)).toMatchObject({
      headers: { 'content-encoding': 'gzip', 'content-type': expect.stringContaining('javascript') },
      body: packed,
    });
  });

  test('covers the tables that a joining phone asks for', async () => {
    const { server, seating } = await evening(game);
    const headers = { ...GZIP.headers, authorization: `Bearer ${seating().tokens.invitation}` };
    const { body } = await ask(`${server.lan}api/invitation/tables`, { headers });
    expect(gunzipSync(body).length).toBeGreaterThan(3 * body.length);
  });
});

test.each(['h2c', 'websocket'])('an offer to upgrade to %s is ignored but at the socket', async (upgrade) => {
  const { url } = await testServer();
  const headers = { connection: 'Upgrade', upgrade };
  expect(await ask(`${url}healthz`, { headers })).toMatchObject({ status: 200, body: Buffer.from('ok') });
  expect((await ask(`${url}nothing`, { headers })).status).toBe(404);
  const file = writeCampaignFile(newCampaign(game, exampleState(game)));
  expect((await ask(`${url}api/campaigns`, { headers, method: 'POST' }, file)).status).toBe(201);
});
