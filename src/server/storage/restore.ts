import { chmodSync, existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { refuse } from '../../engine/refusal.ts';
import { say, words } from '../../engine/text.ts';
import { bringPicturesBack, picturesBeside } from './backed-up-pictures.ts';
import { backUp, pictureFolder } from './backups.ts';
import { copyDatabase } from './copy.ts';
import { explain, explained, lockFolder } from './data-folder.ts';
import { move, remove } from './held-files.ts';
import { databasePath, sizeOf } from './paths.ts';
import { type Driver, isDamage, type Sqlite, withDatabase } from './sqlite.ts';

function isSound(path: string, driver: Driver | undefined): boolean {
  try {
    return withDatabase(path, driver, (db) => {
      db.column('SELECT count(*) FROM campaigns JOIN entries ON campaign = id');
      return db.column('PRAGMA integrity_check').join() === 'ok';
    });
  } catch {
    return false;
  }
}

/** Puts the present database out of the way, and returns where. One too damaged to copy is kept as it is. */
async function setAside(folder: string, driver: Driver | undefined): Promise<string | undefined> {
  const path = databasePath(folder);
  if (!existsSync(path)) return undefined;
  try {
    if (sizeOf(path) !== 0) return withDatabase(path, driver, (db) => backUp(db, folder, 'before-restore'));
  } catch (error) {
    if (!isDamage(error)) throw error;
  }
  const aside = join(folder, `damaged-${Date.now()}.sqlite`);
  for (const part of ['', '-wal']) if (existsSync(path + part)) await move(path + part, aside + part);
  return aside;
}

/**
 * Phones may still hold requests from after the backup. The clock runs faster than any table's revisions, so with
 * the time as the revision, those requests are stale for good.
 */
function leapRevisions(db: Sqlite): void {
  const now = Date.now();
  db.exec(`UPDATE campaigns SET revision = ${now},
    record = json_replace(record, '$.revision', ${now}, '$.pending.since', ${now}) WHERE json_valid(record)`);
}

type Restored = {
  /** The path at which the database from before is kept. */
  readonly kept: string | undefined;
  readonly missingPictures: number;
};

async function putInPlace(folder: string, backup: string, driver: Driver | undefined): Promise<Restored> {
  if (!isSound(backup, driver)) refuse(say('server.bad-backup', { backup: words(backup) }));
  const path = databasePath(folder);
  const ready = `${path}.restored`;
  withDatabase(backup, driver, (db) => copyDatabase(db, ready, `${path}.partial`));
  const missingPictures = withDatabase(ready, driver, (db) => {
    leapRevisions(db);
    return bringPicturesBack(db, [picturesBeside(backup), pictureFolder(folder)]);
  });
  chmodSync(ready, 0o600);
  const kept = await setAside(folder, driver);
  for (const part of ['-wal', '-shm']) await remove(path + part);
  await move(ready, path);
  return { kept, missingPictures };
}

/** Makes a backup the folder's database. */
export async function restore(folder: string, backup: string, driver?: Driver): Promise<Restored> {
  if (!statSync(backup, { throwIfNoEntry: false })?.isFile()) {
    refuse(say('server.no-such-backup', { backup: words(backup) }));
  }
  const unlock = explained(folder, () => lockFolder(folder, driver));
  return putInPlace(folder, backup, driver)
    .catch((error: unknown) => explain(folder, error))
    .finally(unlock);
}
