import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { type BrowserStore, browserStore } from './browser-store.ts';

beforeEach(() => void (globalThis.indexedDB = new IDBFactory()));
afterEach(() => void vi.restoreAllMocks());

const put = (store: BrowserStore, id: string) => store.write(({ campaigns }) => campaigns.put({ id }));

/** A store with one campaign, and a way to end its connection as Safari does, with no event. */
async function opened() {
  const opening = vi.spyOn(indexedDB, 'open');
  const store = browserStore();
  await put(store, 'first');
  const lose = () => (opening.mock.results.at(-1)!.value as IDBOpenDBRequest).result.close();
  return { store, lose, opening };
}

test('reads and writes go on after the connection has died', async () => {
  const { store, lose, opening } = await opened();
  lose();
  expect(await Promise.all([store.ids(), store.lastNumber('first')])).toEqual([['first'], 0]);
  lose();
  await put(store, 'second');
  expect(await store.ids()).toEqual(['first', 'second']);
  expect(opening).toHaveBeenCalledTimes(3);
});

test('a write that loses its connection half way is not made twice, and the next gets a new one', async () => {
  const { store, opening } = await opened();
  const work = vi.fn(() => Promise.reject(new DOMException('Connection lost', 'UnknownError')));
  await expect(store.write(work)).rejects.toThrow('Connection lost');
  expect(work).toHaveBeenCalledOnce();
  await put(store, 'second');
  expect(opening).toHaveBeenCalledTimes(2);
});
