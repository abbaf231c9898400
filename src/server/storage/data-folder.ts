import { accessSync, closeSync, constants, mkdirSync, openSync } from 'node:fs';
import { join } from 'node:path';
import envPaths from 'env-paths';
import { Refusal, refuse } from '../../engine/refusal.ts';
import { say, words } from '../../engine/text.ts';
import type { Store } from '../../table/store.ts';
import { backUp } from './backups.ts';
import { FORMATS, type Formats, migrate } from './schema.ts';
import { sqliteStore } from './sqlite-store.ts';
import { type Driver, Sqlite } from './sqlite.ts';

type DataFolder = { readonly db: Sqlite; close(this: void): void };

export const databasePath = (folder: string): string => join(folder, 'rollunder.sqlite');

export const defaultFolder = (): string => envPaths('rollunder', { suffix: '' }).data;

/** FULL makes a commit wait for the disk, and `fullfsync` makes macOS mean it. */
const PRAGMAS = `PRAGMA busy_timeout = 5000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
  PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON; PRAGMA journal_size_limit = 8388608`;

const causeOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

const isLocked = (error: unknown): boolean => /database is locked/i.test(causeOf(error));

export const isDamage = (error: unknown): boolean => /malformed|not a database/i.test(causeOf(error));

/** Runs `work`, and puts what the file system or SQLite has against it in plain words. */
export function explained<T>(folder: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const values = { folder: words(folder), cause: words(causeOf(error)) };
    if (isLocked(error)) refuse(say('server.folder-in-use', values));
    return refuse(say(isDamage(error) ? 'server.damaged' : 'server.unwritable', values));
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

export function openDataFolder(
  folder: string,
  { driver, formats = FORMATS }: { readonly driver?: Driver; readonly formats?: Formats } = {},
): DataFolder {
  return explained(folder, () => {
    const unlock = lockFolder(folder, driver);
    let opened: Sqlite | undefined;
    const close = (): void => {
      opened?.close();
      unlock();
    };
    try {
      createPrivately(databasePath(folder));
      const db = (opened = new Sqlite(databasePath(folder), driver));
      db.exec(PRAGMAS);
      migrate(db, formats, () => backUp(db, folder, 'before-migration'));
      return { db, close };
    } catch (error) {
      close();
      throw error;
    }
  });
}

/** Beside a server that is running, which alone may migrate. */
function visit(folder: string): DataFolder {
  const db = new Sqlite(databasePath(folder));
  db.exec(PRAGMAS);
  migrate(db, FORMATS, () => refuse(say('server.folder-in-use', { folder: words(folder) })));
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

/** For commands that read campaigns or add one, whether or not a server is running on the folder. */
export async function withStore<T>(folder: string, work: (store: Store) => Promise<T>): Promise<T> {
  const { db, close } = explained(folder, () => (isServed(folder) ? visit(folder) : openDataFolder(folder)));
  try {
    return await work(sqliteStore(db));
  } finally {
    close();
  }
}

/** The database holds tokens, so other users of the machine may not read it. */
function createPrivately(path: string): void {
  try {
    closeSync(openSync(path, 'wx', 0o600));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
  }
}
