import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { summaryOf } from '../../files/campaign/summaries.ts';
import { backUpPictures } from './backed-up-pictures.ts';
import { copyForBackup, copyInBackground } from './copy.ts';
import { move, remove } from './held-files.ts';
import { databasePath } from './paths.ts';
import { sqliteStore } from './sqlite-store.ts';
import type { Sqlite } from './sqlite.ts';

/** Only routine backups rotate. The others stay until someone deletes them. */
type Occasion = 'routine' | 'before-migration' | 'before-restore';

export type Backup = { readonly name: string; readonly path: string; readonly at: Date };

const KEPT = 8;
const INTERVAL_MS = 60 * 60 * 1000;
const NAME = /^(\d{4}-\d\d-\d\dT\d\d)(\d\d)(\d\d\.\d{3}Z)-[a-z-]+\.sqlite$/;

const backupFolder = (folder: string): string => join(folder, 'backups');

export const pictureFolder = (folder: string): string => join(backupFolder(folder), 'pictures');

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

const ROUTINE = /-routine\.sqlite$/;

const routineBackups = (folder: string): Backup[] =>
  listBackups(folder).filter(({ name }) => ROUTINE.test(name));

function placeFor(folder: string, occasion: Occasion, now: Date): [path: string, partial: string] {
  mkdirSync(backupFolder(folder), { recursive: true, mode: 0o700 });
  const name = `${now.toISOString().replaceAll(':', '')}-${occasion}.sqlite`;
  return [join(backupFolder(folder), name), join(backupFolder(folder), 'partial')];
}

/** Returns the backup's path. */
export function backUp(db: Sqlite, folder: string, occasion: Occasion, now = new Date()): string {
  const [path, partial] = placeFor(folder, occasion, now);
  Array.from(backUpPictures(db, pictureFolder(folder)));
  // A restore keeps a damaged database as it is. An upgrade must not be stopped by one bad page.
  copyForBackup(db, databasePath(folder), path, partial, occasion !== 'before-restore');
  return path;
}

/** Of all that can be read, while play goes on. */
export async function backUpInBackground(
  db: Sqlite,
  folder: string,
  occasion: Occasion,
  now = new Date(),
): Promise<void> {
  const place = placeFor(folder, occasion, now);
  for (const _ of backUpPictures(db, pictureFolder(folder))) await setImmediate();
  await copyInBackground(db, databasePath(folder), ...place);
}

/** At most one an hour, and only after a change, so that neither restarts nor idle days push good ones out. */
export async function backUpIfDue(db: Sqlite, folder: string, now = new Date()): Promise<boolean> {
  const latest = routineBackups(folder)[0]?.at ?? new Date(0);
  if (Math.abs(now.getTime() - latest.getTime()) < INTERVAL_MS) return false;
  const store = sqliteStore(db);
  for (const id of await store.ids()) {
    const { updated } = await summaryOf(id, await store.load(id));
    if (updated <= latest.toISOString()) continue;
    await backUpInBackground(db, folder, 'routine', now);
    return true;
  }
  return false;
}

export async function rotateBackups(folder: string): Promise<void> {
  for (const { path } of routineBackups(folder).slice(KEPT)) await remove(path);
}

/** Takes the last backup from before some damage out of the rotation. */
export async function keep({ path }: Backup): Promise<void> {
  if (ROUTINE.test(path)) await move(path, path.replace(ROUTINE, '-before-damage.sqlite'));
}
