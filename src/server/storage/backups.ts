import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
} from 'node:fs';
import { join } from 'node:path';
import type { Sqlite } from './sqlite.ts';

/** Only routine backups rotate. The others stay until someone deletes them. */
type Occasion = 'routine' | 'before-migration' | 'before-restore';

export type Backup = { readonly name: string; readonly path: string; readonly at: Date };

const KEPT = 8;
const INTERVAL_MS = 60 * 60 * 1000;
const NAME = /^(\d{4}-\d\d-\d\dT\d\d)(\d\d)(\d\d\.\d{3}Z)-[a-z-]+\.sqlite$/;

const backupFolder = (folder: string): string => join(folder, 'backups');

/** Newest first. */
export function listBackups(folder: string): Backup[] {
  const names = existsSync(backupFolder(folder)) ? readdirSync(backupFolder(folder)) : [];
  return names
    .filter((name) => NAME.test(name))
    .toSorted((a, b) => (a < b ? 1 : -1))
    .map((name) => ({
      name,
      path: join(backupFolder(folder), name),
      at: new Date(name.replace(NAME, '$1:$2:$3')),
    }));
}

/** Writes a whole copy of the database under a name of its own, so that `path` is never half a file. */
export function copyDatabase(db: Sqlite, path: string, partial: string): void {
  rmSync(partial, { force: true });
  try {
    db.run('VACUUM INTO ?', partial);
    const file = openSync(partial, 'r+');
    try {
      fsyncSync(file);
    } finally {
      closeSync(file);
    }
    renameSync(partial, path);
  } finally {
    rmSync(partial, { force: true });
  }
}

/** Returns the backup's path. */
export function backUp(db: Sqlite, folder: string, occasion: Occasion, now = new Date()): string {
  mkdirSync(backupFolder(folder), { recursive: true, mode: 0o700 });
  const path = join(backupFolder(folder), `${now.toISOString().replaceAll(':', '')}-${occasion}.sqlite`);
  copyDatabase(db, path, join(backupFolder(folder), 'partial'));
  return path;
}

/** At most one an hour, and only after a change, so that neither restarts nor idle days push good ones out. */
export function backUpIfDue(db: Sqlite, folder: string, now = new Date()): void {
  const routine = listBackups(folder).filter(({ name }) => name.endsWith('-routine.sqlite'));
  const latest = routine[0]?.at ?? new Date(0);
  if (Math.abs(now.getTime() - latest.getTime()) < INTERVAL_MS) return;
  const sql = `SELECT id FROM campaigns WHERE record ->> 'updated' > ? LIMIT 1`;
  if (db.column(sql, latest.toISOString()).length === 0) return;
  backUp(db, folder, 'routine', now);
  for (const { path } of routine.slice(KEPT - 1)) rmSync(path);
}
