// A backup lists its pictures, but their bytes are files in a folder beside it. So each is there once, however many
// backups have it.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { idOf } from '../../files/pictures/checks.ts';
import type { Bytes } from '../../table/picture-store.ts';
import { writeWhole } from './copy.ts';
import { sizeOf } from './paths.ts';
import { hasPictures } from './schema.ts';
import { pictureBytes } from './sqlite-pictures.ts';
import { save, unlessMalformed } from './sqlite-work.ts';
import type { Sqlite } from './sqlite.ts';

const ID = /^[\da-f]{64}$/;

export const picturesBeside = (backup: string): string => join(dirname(backup), 'pictures');

type Row = [campaign: string, id: string, size: number];

/** An id becomes a file's name, and a database to restore may come from anywhere. */
function rowsOf(db: Sqlite, condition = 'true'): Row[] {
  const sql = `SELECT CAST(campaign AS BLOB), CAST(id AS BLOB), size FROM pictures WHERE ${condition}`;
  const rows = unlessMalformed(
    () => (hasPictures(db) ? db.rows<Row>(sql) : []),
    () => [],
  );
  return rows.filter(([, id]) => ID.test(id));
}

export const pictureIdsIn = (db: Sqlite): string[] => rowsOf(db).map(([, id]) => id);

/** `undefined` if it is missing or damaged. */
export function readBackedUp(folder: string, id: string): Bytes | undefined {
  const path = join(folder, id);
  const bytes = ID.test(id) && existsSync(path) ? readFileSync(path) : undefined;
  return bytes && idOf(bytes) === id ? bytes : undefined;
}

/** Writes the sound pictures that the folder lacks, and pauses after each. */
export function* backUpPictures(db: Sqlite, folder: string): Generator<string> {
  for (const [campaign, id, size] of rowsOf(db)) {
    if (sizeOf(join(folder, id)) === size) continue;
    const bytes = pictureBytes(db, campaign, id);
    if (!bytes || idOf(bytes) !== id) continue;
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const partial = join(folder, 'partial');
    writeWhole(join(folder, id), partial, () => writeFileSync(partial, bytes));
    yield id;
  }
}

/** Gives a database that was a backup its pictures' bytes again. Returns how many are in none of the folders. */
export function bringPicturesBack(db: Sqlite, folders: readonly string[]): number {
  let missing = 0;
  for (const [campaign, id] of rowsOf(db, `typeof(bytes) = 'null'`)) {
    const bytes = folders.reduce<Bytes | undefined>(
      (found, each) => found ?? readBackedUp(each, id),
      undefined,
    );
    const sql = 'UPDATE pictures SET bytes = ? WHERE campaign = ? AND id = ?';
    if (bytes) save(db, () => db.run(sql, Buffer.from(bytes), campaign, id));
    else missing++;
  }
  return missing;
}

/** `wanted` is asked only if there are any. */
export function keepOnly(folder: string, wanted: () => ReadonlySet<string>): void {
  const ids = existsSync(folder) ? readdirSync(folder).filter((name) => ID.test(name)) : [];
  const kept = ids.length > 0 ? wanted() : undefined;
  for (const id of ids) if (!kept?.has(id)) rmSync(join(folder, id));
}
