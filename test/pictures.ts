import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { crc32, deflateSync } from 'node:zlib';
import { blankBoard } from '../src/engine/board/shapes.ts';
import type { Game } from '../src/engine/game.ts';
import { Refusal } from '../src/engine/refusal.ts';
import type { Text } from '../src/engine/text.ts';
import { newCampaign } from '../src/files/campaign/format.ts';
import { addPicture } from '../src/files/pictures/keeping.ts';
import { BadInput } from '../src/files/problem.ts';
import type { Request } from '../src/table/request.ts';
import { GM } from '../src/table/seat.ts';
import type { Store } from '../src/table/store.ts';
import { Table } from '../src/table/table.ts';
import { addCampaign } from './campaigns.ts';
import { exampleState } from './open-table.ts';

export const photo = (extension: string) =>
  new Uint8Array(readFileSync(`test/fixtures/pictures/photo.${extension}`));

export const withId = (bytes: Uint8Array) => ({
  id: createHash('sha256').update(bytes).digest('hex'),
  bytes: new Uint8Array(bytes),
});

function chunk(name: string, data: Uint8Array) {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(name), data, Buffer.alloc(4)]);
  bytes.writeUInt32BE(data.length);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

/** A grey PNG as the app keeps them, with one row of these shades. It may claim another size. */
export function png(shades: ArrayLike<number>, width = shades.length, height = 1) {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 0, 0, 0, 0]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  const pixels = deflateSync(Buffer.concat([Buffer.of(0), Uint8Array.from(shades)]), { level: 0 });
  const chunks = [chunk('IHDR', header), chunk('IDAT', pixels), chunk('IEND', Buffer.of())];
  return withId(Buffer.concat([Buffer.from('89504e470d0a1a0a', 'hex'), ...chunks]));
}

export const boardWith = (picture: string) => ({
  ...blankBoard(20, 10),
  picture,
});

export const showing = (picture: string): Request => ({
  type: 'act',
  command: { do: 'set-board', board: boardWith(picture) },
});

export const PICTURES = {
  replaced: png([1]),
  // Its shades spell the sign that ends a file in a zip.
  shown: png([0x50, 0x4b, 7, 8, ...Array<number>(20).fill(2)]),
  undone: png([3]),
  unused: png([4]),
};

/** A campaign with one picture on its board, one that undo brings back, one that redo does, and one never used. */
export async function illustrated(game: Game, store: Store) {
  const id = await addCampaign(store, newCampaign(game, exampleState(game)));
  for (const picture of Object.values(PICTURES)) await addPicture(store, id, picture.id, picture.bytes);
  const table = await Table.open(game, store, await store.load(id));
  let sent = 0;
  async function send(request: Request) {
    const reply = await table.handle(GM, { id: `r${sent++}`, revision: table.view(GM).revision, request });
    if (!reply.ok) throw new Refusal(reply);
  }
  for (const picture of [PICTURES.replaced, PICTURES.shown, PICTURES.undone]) await send(showing(picture.id));
  await send({ type: 'undo' });
  return { id, send };
}

/** The names in `PICTURES` of those that a campaign has, byte for byte. */
export async function picturesKept(store: Store, campaign: string) {
  const names = [];
  for (const { id } of await store.pictures.list(campaign)) {
    const kept = withId((await store.pictures.get(campaign, id)) ?? Buffer.of()).id;
    names.push(Object.entries(PICTURES).find(([, picture]) => picture.id === kept)?.[0] ?? 'missing');
  }
  return names.toSorted();
}

export const IN_USE = ['replaced', 'shown', 'undone'];

function keysOf(text: Text): string {
  if (typeof text === 'string') return text;
  if (!('key' in text)) return '';
  const inner = text.values['reason'];
  return inner === undefined || typeof inner === 'number' ? text.key : `${text.key} ${keysOf(inner)}`;
}

/** The key of the message that some work is refused with. */
export async function refusalOf(work: () => unknown) {
  try {
    await work();
    return undefined;
  } catch (error) {
    if (error instanceof BadInput) return keysOf(error.problems[0]!.reason);
    if (error instanceof Refusal) return keysOf(error.refused.reason);
    throw error;
  }
}
