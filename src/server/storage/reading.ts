import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { memoryStore } from '../../files/campaign/memory-store.ts';
import type { Store } from '../../table/store.ts';
import { pictureIdsIn, picturesBeside, readBackedUp } from './backed-up-pictures.ts';
import { hasLog } from './paths.ts';
import { tablesVersion } from './schema.ts';
import { sqliteStore } from './sqlite-store.ts';
import { unlessMalformed } from './sqlite-work.ts';
import { type Driver, DRIVERS, isDamage, isLocked, Sqlite } from './sqlite.ts';

function tried(db: Sqlite, pragma: string): Sqlite {
  try {
    db.exec(`PRAGMA query_only = ON; PRAGMA ${pragma}; SELECT count(*) FROM sqlite_schema`);
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

/**
 * Readers and a server share a small file beside the database. Where that can't be made, as on a full or read-only
 * disk, no server can be running either, and the database is read alone. Node 22.13's own SQLite takes no URL, so
 * each way has a second try.
 */
function openToRead(path: string): Sqlite {
  const url = pathToFileURL(path).href;
  const shared = (db: Sqlite): Sqlite => tried(db, 'busy_timeout = 5000');
  const alone = (driver?: Driver): Sqlite =>
    tried(
      new Sqlite(`${url}?${hasLog(path) ? 'mode=ro&vfs=unix-none' : 'immutable=1'}`, driver),
      'locking_mode = EXCLUSIVE',
    );
  const ways = [
    () => shared(new Sqlite(`${url}?mode=ro`)),
    () => shared(new Sqlite(path, undefined, { readOnly: true })),
    () => alone(),
  ];
  for (const way of ways) {
    try {
      return way();
    } catch (error) {
      if (isDamage(error) || isLocked(error)) throw error;
    }
  }
  return alone(DRIVERS.libsql());
}

function storeIn(db: Sqlite, path: string): Store {
  const store = sqliteStore(db);
  const get: Store['pictures']['get'] = async (campaign, id) =>
    (await store.pictures.get(campaign, id)) ?? readBackedUp(picturesBeside(path), id);
  return { ...store, pictures: { ...store.pictures, get } };
}

/** One that is damaged can't be restored, and so needs none. */
export function picturesListedIn(backup: string): string[] {
  const db = unlessMalformed(
    () => openToRead(backup),
    () => undefined,
  );
  try {
    return db ? pictureIdsIn(db) : [];
  } finally {
    db?.close();
  }
}

/** A database or a backup, which needs no write access and is not upgraded. One that isn't there is empty. */
export function readOnly(path: string): { readonly store: Store; close(this: void): void } {
  const db = existsSync(path) ? openToRead(path) : undefined;
  const close = (): void => db?.close();
  try {
    return { store: db && tablesVersion(db) > 0 ? storeIn(db, path) : memoryStore(), close };
  } catch (error) {
    close();
    throw error;
  }
}
