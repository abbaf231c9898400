import { Readable } from 'node:stream';
import { type Context, Hono } from 'hono';
import { exportPieces, find, upToDate } from '../files/campaign/export.ts';
import { importCampaign } from '../files/campaign/import.ts';
import type { Services } from './session.ts';
import type { Shelf } from './storage/shelf.ts';
import { wholeCampaignJson } from './whole-campaign.ts';

const ONE = '/:id{[\\w-]+}';

/** Each piece is made only when the client has taken the one before. */
function streamed(c: Context, pieces: AsyncIterable<string>): Response {
  const body = Readable.toWeb(Readable.from(pieces, { objectMode: false }), {
    strategy: { highWaterMark: 1 },
  }) as ReadableStream;
  return c.body(body, 200, { 'Content-Type': 'application/json', 'Transfer-Encoding': 'chunked' });
}

/** The GM's campaigns: their list, and their ways in and out. */
export function campaignRoutes(shelf: Shelf, { passes, rooms }: Services): Hono {
  const { store } = shelf;
  return new Hono()
    .get('/', async (c) => {
      const campaigns = await shelf.list();
      return c.json(
        campaigns.map((each) => (passes.lost.has(each.id) ? { ...each, seatingLost: true } : each)),
      );
    })
    .post('/', async (c) => {
      const body = c.req.raw.body as AsyncIterable<Uint8Array> | null;
      return c.json(await importCampaign(store, body ?? []), 201);
    })
    .get(ONE, async (c) =>
      streamed(c, wholeCampaignJson(await upToDate(await find(store, c.req.param('id'))))),
    )
    .get(`${ONE}/file`, async (c) => streamed(c, exportPieces(await find(store, c.req.param('id')))))
    .get(`${ONE}/backup`, async (c) => streamed(c, await shelf.exportBackup(c.req.param('id'))))
    .delete(ONE, async (c) => {
      await shelf.makingRoom(() => rooms.remove(c.req.param('id')));
      return c.json({});
    });
}
