import { Refusal } from '../../engine/refusal.ts';
import { type Inspected, inspect } from '../../files/campaign/inspect.ts';
import { replay, upgradedRecord } from '../../files/campaign/replay.ts';
import type { Imported } from '../../table/connection.ts';
import { FORMAT_VERSION } from '../../table/record.ts';
import { replaceRecord, sqliteStore, writeEntries } from './sqlite-store.ts';
import type { Sqlite } from './sqlite.ts';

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

/** Brings campaigns to today's format, each whole or not at all. Nothing else may use `db` meanwhile. */
export async function* upgradeCampaigns(db: Sqlite): AsyncGenerator<Imported> {
  const store = sqliteStore(db);
  for await (const [id, campaign] of outdated(db)) {
    const losses = await db.longTransaction(async () => {
      replaceRecord(db, upgradedRecord(campaign));
      return replay(campaign, {
        last: await store.lastNumber(id),
        read: (from, to) => store.entries(id, from, to),
        write: async (entries) => writeEntries(db, id, entries),
      });
    });
    yield { id, name: campaign.state.name, actions: campaign.head.cursor, ...losses };
  }
}
