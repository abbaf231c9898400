import { type Text, say, words } from '../../engine/text.ts';
import { backUpIfDue, keep, rotateBackups } from './backups.ts';
import { keepReserve } from './reserve.ts';
import { Shelf } from './shelf.ts';
import { sqliteStore, sweep } from './sqlite-store.ts';
import type { Sqlite } from './sqlite.ts';

/** What a running server does for its folder every few minutes. Returns whether it made a backup. */
export async function tend(db: Sqlite, folder: string): Promise<boolean> {
  db.checkpoint('PASSIVE');
  keepReserve(folder);
  await sweep(db);
  return backUpIfDue(db, folder);
}

/** Follows a backup. Old ones make way only once the last from before any damage is safe. Returns what is damaged. */
export async function review(db: Sqlite, folder: string): Promise<Text[]> {
  const shelf = new Shelf(folder, sqliteStore(db));
  const warnings: Text[] = [];
  for (const { id, name, problem } of await shelf.list()) {
    const entries = problem ? [] : await shelf.damagedEntries(id);
    if (problem !== 'damaged' && entries.length === 0) continue;
    const backup = await shelf.backupOf(id, entries);
    if (backup) keep(backup);
    const values = { id: words(id), name: words(name || id) };
    warnings.push(say(backup ? 'server.found-damage' : 'server.found-damage.no-backup', values));
  }
  await rotateBackups(folder);
  return warnings;
}
