import { IDBFactory } from 'fake-indexeddb';
import { expect, test, vi } from 'vitest';
import { fillBrowser, readDump, tab } from '../../../test/browser-dump.ts';
import { illustrated, IN_USE, PICTURES, picturesKept, refusalOf, showing } from '../../../test/pictures.ts';
import { loadGame } from '../../games/index.ts';
import { clearPictures } from './browser-campaigns.ts';
import { browserHome } from './browser-home.ts';
import { browserStore } from './browser-store.ts';

const { shown } = PICTURES;
const { signal } = new AbortController();

test.each(['layout-1-campaigns-1', 'layout-2-campaigns-2'])(
  '%s takes a picture, and exports it',
  async (name) => {
    await fillBrowser(readDump(`test/fixtures/browser/${name}.json`));
    const home = browserHome();
    const { id } = (await home.list())[0]!;
    const connection = await tab(id);
    expect((await home.export(id)).type).toBe('application/json');
    expect(await refusalOf(() => connection.picture(shown.id, signal))).toBe('picture.missing');
    await home.addPicture(id, shown.id, shown.bytes);
    expect(await connection.send(showing(shown.id))).toEqual({ ok: true });
    const file = await home.export(id);
    expect(file.type).toBe('application/zip');
    const blob = await (await tab((await home.add(file)).id)).picture(shown.id, signal);
    expect([blob.type, new Uint8Array(await blob.arrayBuffer())]).toEqual(['image/png', shown.bytes]);
  },
);

test('the home screen clears away an old picture that was never used', async () => {
  globalThis.indexedDB = new IDBFactory();
  const store = browserStore();
  const { id } = await illustrated(await loadGame('tassar'), store);
  for (const picture of Object.values(PICTURES)) await store.pictures.want(id, picture.id, 0);
  await browserHome().list();
  await vi.waitFor(async () => expect(await picturesKept(store, id)).toEqual(IN_USE), { timeout: 20_000 });
});

test('a backup has the pictures that it names, though the campaign no longer does', async () => {
  globalThis.indexedDB = new IDBFactory();
  const store = browserStore();
  const { id } = await illustrated(await loadGame('tassar'), store);
  const record = JSON.stringify({ ...((await store.load(id)) as object), cursor: 0 });
  const backup = {
    at: new Date().toISOString(),
    record: JSON.parse(record.replace(shown.id, PICTURES.unused.id)),
  };
  await store.write(({ backups }) => backups.put(backup, id));
  await clearPictures(store, Date.now() + 2 * 24 * 60 * 60 * 1000);
  const home = browserHome();
  expect(await picturesKept(store, (await home.add(await home.backup(id))).id)).toEqual(['unused']);
});
