import { existsSync, statSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { memoryStore } from '../../files/campaign/memory-store.ts';
import type { Store } from '../../table/store.ts';
import { tablesVersion } from './schema.ts';
import { sqliteStore } from './sqlite-store.ts';
import { type Driver, isDamage, isLocked, Sqlite } from './sqlite.ts';

export const hasLog = (path: string): boolean =>
  (statSync(`${path}-wal`, { throwIfNoEntry: false })?.size ?? 0) > 0;

function connect(path: string, query: string, pragma: string, driver: Driver | undefined): Sqlite {
  const db = new Sqlite(`${pathToFileURL(path).href}?${query}`, driver);
  try {
    db.exec(`PRAGMA ${pragma}; SELECT count(*) FROM sqlite_schema`);
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

/**
 * Readers and a server share a small file beside the database. Where that can't be made, as on a full or read-only
 * disk, no server can be running either, and the database is read without it.
 */
function openToRead(path: string, driver: Driver | undefined): Sqlite {
  try {
    return connect(path, 'mode=ro', 'busy_timeout = 5000', driver);
  } catch (error) {
    if (isDamage(error) || isLocked(error)) throw error;
    return connect(
      path,
      hasLog(path) ? 'mode=ro&vfs=unix-none' : 'immutable=1',
      'locking_mode = EXCLUSIVE',
      driver,
    );
  }
}

/** A database or a backup, which needs no write access and is not upgraded. One that isn't there is empty. */
export function readOnly(path: string, driver?: Driver): { readonly store: Store; close(this: void): void } {
  const db = existsSync(path) ? openToRead(path, driver) : undefined;
  const close = (): void => db?.close();
  try {
    return { store: db && tablesVersion(db) > 0 ? sqliteStore(db) : memoryStore(), close };
  } catch (error) {
    close();
    throw error;
  }
}
