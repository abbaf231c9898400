import { Readable } from 'node:stream';
import { type Context, Hono } from 'hono';
import { find, upToDate } from '../files/campaign/export.ts';
import { type CampaignFile, exportFile, type ExportSettings, FILE_TYPES } from '../files/campaign/file.ts';
import type { Services } from './session.ts';
import { importStream } from './storage/import-stream.ts';
import type { Shelf } from './storage/shelf.ts';
import { wholeCampaignJson } from './whole-campaign.ts';

const ONE = '/:id{[\\w-]+}';

/** Each piece is made only when the client has taken the one before. */
function streamed(c: Context, { kind, pieces }: CampaignFile): Response {
  const body = Readable.toWeb(Readable.from(pieces, { objectMode: false }), {
    strategy: { highWaterMark: 1 },
  }) as ReadableStream;
  return c.body(body, 200, { 'Content-Type': FILE_TYPES[kind], 'Transfer-Encoding': 'chunked' });
}

const settingsOf = (c: Context): ExportSettings => ({ pictures: c.req.query('pictures') !== 'no' });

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
      return c.json(await importStream(store, body ?? Readable.from([])), 201);
    })
    .get(ONE, async (c) =>
      streamed(c, {
        kind: 'json',
        pieces: wholeCampaignJson(await upToDate(await find(store, c.req.param('id')))),
      }),
    )
    .get(`${ONE}/file`, async (c) =>
      streamed(c, await exportFile(await find(store, c.req.param('id')), settingsOf(c))),
    )
    .get(`${ONE}/backup`, async (c) =>
      streamed(c, await shelf.exportBackup(c.req.param('id'), settingsOf(c))),
    )
    .delete(ONE, async (c) => {
      await shelf.makingRoom(() => rooms.remove(c.req.param('id')));
      return c.json({});
    });
}
