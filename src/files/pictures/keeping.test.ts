import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { scratchFolder } from '../../../test/live/scratch.ts';
import { illustrated, IN_USE, PICTURES, picturesKept, png, refusalOf } from '../../../test/pictures.ts';
import { loadGame } from '../../games/index.ts';
import { openDataFolder } from '../../server/storage/data-folder.ts';
import { sqliteStore } from '../../server/storage/sqlite-store.ts';
import { DRIVERS } from '../../server/storage/sqlite.ts';
import type { CampaignRecord } from '../../table/record.ts';
import type { Store } from '../../table/store.ts';
import { browserStore } from '../../web/offline/browser-store.ts';
import { memoryStore } from '../campaign/memory-store.ts';
import { addPicture, clearUnused } from './keeping.ts';

const game = await loadGame('tassar');
const HOUR = 60 * 60 * 1000;
const later = (hours: number) => ({ now: Date.now() + hours * HOUR });

const STORES: [string, () => Store][] = [
  ['memory', memoryStore],
  ['IndexedDB', () => ((globalThis.indexedDB = new IDBFactory()), browserStore())],
  ...Object.entries(DRIVERS)
    .filter(([, load]) => load())
    .map(([name, load]): [string, () => Store] => [
      name,
      () => {
        const { db, close } = openDataFolder(scratchFolder(), { driver: load() });
        onTestFinished(close);
        return sqliteStore(db);
      },
    ]),
];

describe.each(STORES)('in %s', (_, newStore) => {
  test('a picture is kept once, and goes with its campaign and no other', async () => {
    const store = newStore();
    const [one, other] = [await illustrated(game, store), await illustrated(game, store)];
    const { id, bytes } = PICTURES.shown;
    await addPicture(store, one.id, id, bytes);
    expect(await picturesKept(store, one.id)).toEqual([...IN_USE, 'unused']);
    await store.remove(one.id);
    expect([await store.pictures.list(one.id), await store.pictures.get(one.id, id)]).toEqual([
      [],
      undefined,
    ]);
    expect(await refusalOf(() => addPicture(store, one.id, id, bytes))).toBe('refusal.no-such-campaign');
    expect(await picturesKept(store, other.id)).toEqual([...IN_USE, 'unused']);
  });

  test('after a day, only those stay that the state, an undo or a redo needs', async () => {
    const store = newStore();
    const { id, send } = await illustrated(game, store);
    await clearUnused(store, id, later(23));
    expect(await picturesKept(store, id)).toEqual([...IN_USE, 'unused']);
    await clearUnused(store, id, later(25));
    expect(await picturesKept(store, id)).toEqual(IN_USE);
    await send({ type: 'act', command: { do: 'note', text: 'Now there is nothing to redo.' } });
    await clearUnused(store, id, later(50));
    expect(await picturesKept(store, id)).toEqual(['replaced', 'shown']);
  });

  test('one that is added again while it is being cleared away stays', async () => {
    const store = newStore();
    const { id } = await illustrated(game, store);
    const listed = await store.pictures.list(id);
    await store.pictures.put(id, PICTURES.unused.id, PICTURES.unused.bytes, later(1).now);
    for (const picture of listed) await store.pictures.drop(id, picture);
    expect(await picturesKept(store, id)).toEqual(['unused']);
  });
});

test('a damaged campaign loses none, and nor does a backup that shares them', async () => {
  const [store, backups] = [memoryStore(), memoryStore()];
  const { id } = await illustrated(game, store);
  const record = (await store.load(id)) as CampaignRecord;
  await backups.create({ ...record, applied: [PICTURES.unused.id] });
  await clearUnused(store, id, { ...later(25), backups });
  await store.create({ ...record, state: {} as never });
  await clearUnused(store, id, later(50));
  expect(await picturesKept(store, id)).toEqual([...IN_USE, 'unused']);
});

test.each([
  ['1,000 pictures', 996, 1],
  ['500 MB', 1, 500 * 2 ** 20 - 300],
])('past %s a picture is refused, until unused ones have made way', async (_, count, length) => {
  const store = memoryStore();
  const { id } = await illustrated(game, store);
  for (let each = 0; each < count; each++)
    await store.pictures.put(id, `filler-${each}`, { length } as never, Date.now());
  const add = (picture = png([5])) => refusalOf(() => addPicture(store, id, picture.id, picture.bytes));
  expect(await add()).toBe('picture.campaign-full');
  vi.useFakeTimers({ ...later(0.2), toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  expect(await add()).toBeUndefined();
  expect(await store.pictures.list(id)).toHaveLength(IN_USE.length + 1);
});
