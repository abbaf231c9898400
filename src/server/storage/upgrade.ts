import { Refusal } from '../../engine/refusal.ts';
import { say, type Text, words } from '../../engine/text.ts';
import { type Inspected, inspect } from '../../files/campaign/inspect.ts';
import { lossesOf } from '../../files/campaign/losses.ts';
import { replay, upgradedRecord } from '../../files/campaign/replay.ts';
import type { Losses } from '../../table/connection.ts';
import { FORMAT_VERSION } from '../../table/record.ts';
import { backUpInBackground } from './backups.ts';
import { replaceRecord, sqliteStore, writeEntries } from './sqlite-store.ts';
import { causeOf, type Sqlite } from './sqlite.ts';

/** Those that are damaged stay exactly as they are. */
async function* outdated(db: Sqlite): AsyncGenerator<[string, Inspected]> {
  const sql = 'SELECT CAST(id AS BLOB) FROM campaigns WHERE version BETWEEN 1 AND ?';
  for (const id of db.column<string>(sql, FORMAT_VERSION - 1)) {
    const campaign = await inspect(await sqliteStore(db).load(id)).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
    });
    if (campaign) yield [id, campaign];
  }
}

export const needsUpgrade = async (db: Sqlite): Promise<boolean> => !(await outdated(db).next()).done;

function upgrade(db: Sqlite, id: string, campaign: Inspected): Promise<Losses> {
  const store = sqliteStore(db);
  return db.longTransaction(async () => {
    replaceRecord(db, upgradedRecord(campaign));
    return replay(campaign, {
      last: await store.lastNumber(id),
      read: (from, to) => store.entries(id, from, to),
      write: async (entries) => writeEntries(db, id, entries),
    });
  });
}

/**
 * Brings campaigns to today's format after a backup, each whole or not at all, and gives what the GM should know.
 * Nothing else may use `db` meanwhile.
 */
export async function* upgradeCampaigns(
  db: Sqlite,
  folder: string,
  isBackedUp = false,
): AsyncGenerator<Text> {
  if (!(await needsUpgrade(db))) return;
  if (!isBackedUp) await backUpInBackground(db, folder, 'before-migration');
  for await (const [id, campaign] of outdated(db)) {
    const { name } = campaign.state;
    yield* await upgrade(db, id, campaign).then(
      (losses) => lossesOf({ name, ...losses }),
      (error: unknown) => [say('server.not-upgraded', { name: words(name), cause: words(causeOf(error)) })],
    );
  }
}
