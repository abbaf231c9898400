import { BlobReader, ZipReader } from '@zip.js/zip.js/lib/zip-core.js';
import { describe, expect, test } from 'vitest';
import { addCampaign, readCampaign } from '../../../../test/campaigns.ts';
import { exampleState } from '../../../../test/open-table.ts';
import {
  illustrated,
  IN_USE,
  photo,
  PICTURES,
  picturesKept,
  png,
  refusalOf,
  withId,
} from '../../../../test/pictures.ts';
import { type Files, zipOf } from '../../../../test/zips.ts';
import { loadGame } from '../../../games/index.ts';
import type { Store } from '../../../table/store.ts';
import { addPicture } from '../../pictures/keeping.ts';
import { find } from '../export.ts';
import { exportFile, type ExportSettings, importFile } from '../file.ts';
import { newCampaign, writeCampaignFile } from '../format.ts';
import { memoryStore } from '../memory-store.ts';
import { refuseCampaign } from '../recognise.ts';

async function exported(store: Store, id: string, settings?: ExportSettings) {
  const { kind, pieces } = await exportFile(await find(store, id), settings);
  const parts = [];
  for await (const piece of pieces) parts.push(Buffer.from(piece));
  return { kind, bytes: Buffer.concat(parts) };
}

async function filesOf(zip: Buffer<ArrayBuffer>) {
  const files: Files = {};
  for (const entry of await new ZipReader(new BlobReader(new Blob([zip]))).getEntries())
    if (!entry.directory) files[entry.filename] = Buffer.from(await entry.arrayBuffer());
  return files;
}

const game = await loadGame('tassar');
const home = memoryStore();
const { id } = await illustrated(game, home);
const campaign = await readCampaign(home, id);
const json = writeCampaignFile(campaign);
const { bytes: zip } = await exported(home, id);
const files = await filesOf(zip);
const pathOf = (picture: { id: string }) => `pictures/${picture.id}.png`;
const moved = (move: (path: string) => string): Files =>
  Object.fromEntries(Object.entries(files).map(([path, content]) => [move(path), content]));

describe('an export', () => {
  test('is a zip of the usual JSON and the pictures that the state or the journal names', () => {
    const { replaced, shown, undone } = PICTURES;
    expect(files).toEqual({
      'campaign.json': Buffer.from(json),
      ...Object.fromEntries([replaced, shown, undone].map((each) => [pathOf(each), Buffer.from(each.bytes)])),
    });
  });

  test('is told for what it is where a cast is expected', async () => {
    expect(await refusalOf(() => refuseCampaign(zip.toString()))).toBe('problem.is-a-campaign');
  });

  test('is the usual JSON if no picture is used, or none is wanted', async () => {
    const [store, fresh] = [memoryStore(), newCampaign(game, exampleState(game))];
    const plain = await addCampaign(store, fresh);
    await addPicture(store, plain, PICTURES.unused.id, PICTURES.unused.bytes);
    expect(await exported(store, plain)).toEqual({
      kind: 'json',
      bytes: Buffer.from(writeCampaignFile(fresh)),
    });
    expect(await exported(home, id, { pictures: false })).toEqual({ kind: 'json', bytes: Buffer.from(json) });
  });

  test('leaves out a picture that is damaged in the store, and says so', async () => {
    const store = memoryStore();
    const { id: hurt } = await illustrated(game, store);
    await store.pictures.put(hurt, PICTURES.shown.id, png([9]).bytes, 0);
    const lost: string[] = [];
    const { bytes } = await exported(store, hurt, { onLostPicture: (each) => lost.push(each) });
    expect(lost).toEqual([PICTURES.shown.id]);
    expect(await importFile(store, new Blob([bytes]))).toMatchObject({ missingPictures: 1 });
  });

  test.each(['journal', 'pictures'])('fails, and doesn’t just end, if its %s can’t be read', async (part) => {
    const found = await find(home, id);
    const fail = () => Promise.reject(new Error('unplugged'));
    const { pieces } = await exportFile({
      ...found,
      pictures: {
        ids: async () => [PICTURES.shown.id],
        get: part === 'pictures' ? fail : found.pictures.get,
      },
      journal: async function* () {
        yield* found.journal();
        if (part === 'journal') await fail();
      },
    });
    await expect(async () => {
      for await (const _ of pieces);
    }).rejects.toThrow('unplugged');
  });
});

describe('an import', () => {
  test.each<[string, () => Promise<Buffer<ArrayBuffer>>]>([
    ['as it was written', async () => zip],
    [
      'zipped again by macOS',
      () =>
        zipOf({
          'Möllan/': '',
          'Möllan/.DS_Store': 'Bud1',
          ...moved((path) => `Möllan/${path}`),
          ...Object.fromEntries(
            Object.keys(moved((path) => `__MACOSX/Möllan/${path.replace(/[^/]*$/, '._$&')}`)).map((path) => [
              path,
              'Mac OS X',
            ]),
          ),
        }),
    ],
    [
      'zipped again by PowerShell',
      () =>
        zipOf(
          { 'Mill\\Thumbs.db': '?', ...moved((path) => `Mill/${path}`.replaceAll('/', '\\')) },
          { dataDescriptor: false },
        ),
    ],
    [
      'with its pictures first',
      () => zipOf(Object.fromEntries(Object.entries(files).toReversed()), { zip64: true }),
    ],
    ['with paths that lead outside it', () => zipOf(moved((path) => `../../${path}`))],
    ['with its JSON renamed', () => zipOf(moved((path) => path.replace('campaign', 'Mill').toUpperCase()))],
  ])('takes the zip %s, and exports the same bytes', async (_, make) => {
    const store = memoryStore();
    const imported = await importFile(store, new Blob([await make()]));
    expect(imported).toEqual({
      id: imported.id,
      name: campaign.state.name,
      actions: 2,
      damaged: 0,
      undoEnds: 0,
    });
    expect(await picturesKept(store, imported.id)).toEqual(IN_USE);
    expect(await exported(store, imported.id)).toEqual({ kind: 'zip', bytes: zip });
  });

  test('takes a campaign without its pictures, and says how many are missing', async () => {
    const { [pathOf(PICTURES.shown)]: _, ...rest } = files;
    for (const file of [json, await zipOf(rest)]) {
      const store = memoryStore();
      const imported = await importFile(store, new Blob([file]));
      expect(imported.missingPictures).toBe(1);
      expect(await readCampaign(store, imported.id)).toEqual(campaign);
    }
  });

  /** Changes a field of the first file's line in the list of contents. */
  function claiming(bytes: Buffer<ArrayBuffer>, field: number, value: number) {
    bytes.writeUInt32LE(value, bytes.indexOf('PK\x01\x02') + field);
    return bytes;
  }
  const UNPACKED_SIZE = 24;
  const { shown } = PICTURES;
  const pictureFirst = (bytes: Uint8Array) => zipOf({ [pathOf(shown)]: bytes, 'campaign.json': json });
  const edited = async () => {
    const stored = await zipOf(files, { level: 0 });
    stored.write('7', stored.indexOf('"width":20') + 8);
    return stored;
  };

  test.each<[string, () => Promise<Buffer<ArrayBuffer>>, string]>([
    ['that is cut off', async () => zip.subarray(0, -30), 'problem.cut-off'],
    ['that is empty', () => zipOf({}), 'problem.zip.no-campaign'],
    ['of a workbook', () => zipOf({ 'xl/workbook.xml': '<workbook/>' }), 'problem.zip.no-campaign'],
    [
      'of another program’s JSON',
      () => zipOf({ 'campaign.json': '{"scenes":[]}' }),
      'problem.not-a-campaign',
    ],
    ['of two campaigns', () => zipOf({ ...files, ...moved((path) => `b/${path}`) }), 'problem.zip.several'],
    ['with a password', () => zipOf(files, { password: 'x', zipCrypto: true }), 'problem.zip.encrypted'],
    ['with a changed byte that is still JSON', edited, 'problem.zip.damaged'],
    [
      'whose JSON is a bomb',
      async () => claiming(await zipOf(files), UNPACKED_SIZE, 2 ** 31),
      'problem.zip.bomb',
    ],
    [
      'whose JSON is longer than it says',
      async () => claiming(await zipOf(files), UNPACKED_SIZE, 99),
      'problem.zip.damaged',
    ],
    [
      'whose picture is a bomb',
      async () => claiming(await pictureFirst(shown.bytes), UNPACKED_SIZE, 2 ** 31),
      'problem.zip.picture picture.too-heavy',
    ],
    [
      'whose picture is longer than it says',
      async () => claiming(await pictureFirst(new Uint8Array(2 ** 20)), UNPACKED_SIZE, 99),
      'problem.zip.damaged',
    ],
    [
      'with a wrong hash',
      () => zipOf({ ...files, [pathOf(png([8]))]: png([9]).bytes }),
      'problem.zip.picture picture.wrong-id',
    ],
    [
      'with a photo that has its metadata',
      () => zipOf({ ...files, [pathOf(withId(photo('png')))]: photo('png') }),
      'problem.zip.picture picture.has-metadata',
    ],
    [
      'with a page for a picture',
      () => zipOf({ ...files, [pathOf(withId(Buffer.from('<html>')))]: '<html>' }),
      'problem.zip.picture picture.foreign',
    ],
  ])('refuses a zip %s, and leaves nothing behind', async (_, make, cause) => {
    const store = memoryStore();
    const staged = new Set<string>();
    const watched: Store = {
      ...store,
      stage: (each, entries) => (staged.add(each), store.stage(each, entries)),
    };
    const file = new Blob([await make()]);
    expect(await refusalOf(() => importFile(watched, file))).toBe(cause);
    expect(await store.ids()).toEqual([]);
    for (const each of staged)
      expect([await store.lastNumber(each), await store.pictures.list(each)]).toEqual([0, []]);
  });
});
