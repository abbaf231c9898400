import { accessSync, closeSync, constants, mkdirSync, openSync } from 'node:fs';
import { join } from 'node:path';
import envPaths from 'env-paths';
import { Refusal, refuse } from '../../engine/refusal.ts';
import { say, words } from '../../engine/text.ts';
import type { Store } from '../../table/store.ts';
import { backUp, listBackups } from './backups.ts';
import { databasePath, hasLog, sizeOf } from './paths.ts';
import { readOnly } from './reading.ts';
import { spendReserve } from './reserve.ts';
import { migrateTables } from './schema.ts';
import { sqliteStore } from './sqlite-store.ts';
import { causeOf, type Driver, isDamage, isFull, isLocked, Sqlite } from './sqlite.ts';
import { needsUpgrade } from './upgrade.ts';

export type DataFolder = {
  readonly db: Sqlite;
  /** Its tables have just been upgraded, after a backup. */
  readonly isBackedUp?: boolean;
  close(this: void): void;
};

export const defaultFolder = (): string => envPaths('rollunder', { suffix: '' }).data;

/** FULL makes a commit wait for the disk, and `fullfsync` makes macOS mean it. */
const PRAGMAS = `PRAGMA busy_timeout = 5000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
  PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON; PRAGMA journal_size_limit = 8388608`;

/** Puts what the file system or SQLite has against some work in plain words. */
export function explanation(folder: string, error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  const values = { folder: words(folder), cause: words(causeOf(error)) };
  if (isLocked(error)) return new Refusal({ reason: say('server.folder-in-use', values) });
  return new Refusal({ reason: say(isDamage(error) ? 'server.damaged' : 'server.unwritable', values) });
}

export function explain(folder: string, error: unknown): never {
  throw explanation(folder, error);
}

export function explained<T>(folder: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    return explain(folder, error);
  }
}

/** Holds the folder against other servers. The lock is the system's, so it ends with the process, however that ends. */
export function lockFolder(folder: string, driver?: Driver): () => void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  accessSync(folder, constants.W_OK);
  const lock = new Sqlite(join(folder, 'lock'), driver);
  try {
    lock.exec('PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
  } catch (error) {
    lock.close();
    throw error;
  }
  return () => lock.close();
}

/** SQLite would take an emptied file for a new database, and throw away its `-wal`. */
function requireNotEmptied(folder: string): void {
  const path = databasePath(folder);
  if (sizeOf(path) === 0 && (hasLog(path) || listBackups(folder).length > 0))
    refuse(say('server.emptied', { file: words(path) }));
}

type Opening = { readonly driver?: Driver; readonly steps?: readonly string[] };

function open(folder: string, { driver, steps }: Opening): DataFolder {
  const unlock = lockFolder(folder, driver);
  let opened: Sqlite | undefined;
  const close = (): void => {
    // So that the one file holds everything when the server has stopped.
    opened?.checkpoint('TRUNCATE');
    opened?.close();
    unlock();
  };
  try {
    requireNotEmptied(folder);
    createPrivately(databasePath(folder));
    const db = (opened = new Sqlite(databasePath(folder), driver));
    db.exec(PRAGMAS);
    let backup: string | undefined;
    migrateTables(db, () => (backup = backUp(db, folder, 'before-migration')), steps);
    return { db, isBackedUp: backup !== undefined, close };
  } catch (error) {
    close();
    throw error;
  }
}

export function openDataFolder(folder: string, opening: Opening = {}): DataFolder {
  return explained(folder, () => {
    try {
      return open(folder, opening);
    } catch (error) {
      if (!isFull(error) || !spendReserve(folder)) throw error;
      return open(folder, opening);
    }
  });
}

const inUse = (folder: string): never => refuse(say('server.folder-in-use', { folder: words(folder) }));

/** Beside a server that is running, which alone may migrate. */
function visit(folder: string): DataFolder {
  const db = new Sqlite(databasePath(folder));
  db.exec(PRAGMAS);
  migrateTables(db, () => inUse(folder));
  return { db, close: () => db.close() };
}

function isServed(folder: string): boolean {
  try {
    lockFolder(folder)();
    return false;
  } catch (error) {
    if (isLocked(error)) return true;
    throw error;
  }
}

/** For a command that adds a campaign, whether or not a server is running on the folder. */
export async function withStore<T>(folder: string, work: (store: Store) => Promise<T>): Promise<T> {
  const served = explained(folder, () => isServed(folder));
  const { db, close } = explained(folder, () => (served ? visit(folder) : openDataFolder(folder)));
  try {
    // A server that has left them as they are is an older one, which would misread today's format.
    if (served && (await needsUpgrade(db))) inUse(folder);
    return await work(sqliteStore(db));
  } finally {
    close();
  }
}

/** For a command that only reads, and so works on a full or read-only disk. */
export async function readStore<T>(folder: string, work: (store: Store) => Promise<T>): Promise<T> {
  const { store, close } = explained(folder, () => {
    requireNotEmptied(folder);
    return readOnly(databasePath(folder));
  });
  return work(store)
    .catch((error: unknown) => (isDamage(error) ? explain(folder, error) : Promise.reject(error)))
    .finally(close);
}

/** The database holds tokens, so other users of the machine may not read it. */
function createPrivately(path: string): void {
  try {
    closeSync(openSync(path, 'wx', 0o600));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
  }
}
