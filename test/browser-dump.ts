import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import { onTestFinished, vi } from 'vitest';
import { browserHome } from '../src/web/offline/browser-home.ts';

type Dump = {
  name: string;
  version: number;
  stores: { name: string; keyPath: string | null; keys: IDBValidKey[]; values: unknown[] }[];
};

/** JSON has no bytes, so a dump has `{ base64 }` for them. */
export const readDump = (path: string): Dump =>
  JSON.parse(readFileSync(path, 'utf8'), (_key, value) =>
    value?.base64 === undefined ? value : new Uint8Array(Buffer.from(value.base64, 'base64')),
  );

/** Makes a fresh IndexedDB with what a fixture holds. */
export async function fillBrowser({ name, version, stores }: Dump): Promise<void> {
  globalThis.indexedDB = new IDBFactory();
  const db = await openDB(name, version, {
    upgrade(empty) {
      for (const { name: shelf, keyPath, keys, values } of stores) {
        const store = empty.createObjectStore(shelf, { keyPath });
        values.forEach((value, at) => void store.put(value, keyPath ? undefined : keys[at]));
      }
    },
  });
  db.close();
}

/** Each has a database connection of its own, as a tab does. */
export async function tab(id: string) {
  const connection = browserHome().open(id);
  onTestFinished(() => connection.close());
  await vi.waitUntil(() => connection.current().status !== 'connecting', { interval: 2, timeout: 20_000 });
  return connection;
}
