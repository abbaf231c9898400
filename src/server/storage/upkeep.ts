import { type Text, say, words } from '../../engine/text.ts';
import { clearUnused } from '../../files/pictures/keeping.ts';
import { bringPicturesBack, keepOnly, pictureIdsIn } from './backed-up-pictures.ts';
import { backUpIfDue, keep, listBackups, pictureFolder, rotateBackups } from './backups.ts';
import { picturesListedIn } from './reading.ts';
import { keepReserve } from './reserve.ts';
import { Shelf } from './shelf.ts';
import { sqliteStore, sweep } from './sqlite-store.ts';
import type { Sqlite } from './sqlite.ts';

/** What a running server does for its folder every few minutes. Returns whether it made a backup. */
export async function tend(db: Sqlite, folder: string): Promise<boolean> {
  db.checkpoint('PASSIVE');
  keepReserve(folder);
  await sweep(db);
  // Someone may have put a backup in the database's place by hand.
  bringPicturesBack(db, [pictureFolder(folder)]);
  return backUpIfDue(db, folder);
}

/** Follows a backup. Old ones make way only once the last from before any damage is safe. Returns what is damaged. */
export async function review(db: Sqlite, folder: string): Promise<Text[]> {
  const shelf = new Shelf(folder, sqliteStore(db));
  const warnings: Text[] = [];
  const sound: string[] = [];
  for (const { id, name, problem } of await shelf.list()) {
    const entries = problem ? [] : await shelf.damagedEntries(id);
    if (!problem && entries.length === 0) sound.push(id);
    if (problem !== 'damaged' && entries.length === 0) continue;
    const backup = await shelf.backupOf(id, entries);
    if (backup) await keep(backup);
    const values = { id: words(id), name: words(name || id) };
    warnings.push(say(backup ? 'server.found-damage' : 'server.found-damage.no-backup', values));
  }
  await rotateBackups(folder);
  // One that can't be cleared now, as on a full disk, is tried again after the next backup.
  for (const id of sound) await clearUnused(shelf.store, id).catch(() => {});
  keepOnly(
    pictureFolder(folder),
    () =>
      new Set([...pictureIdsIn(db), ...listBackups(folder).flatMap(({ path }) => picturesListedIn(path))]),
  );
  return warnings;
}
