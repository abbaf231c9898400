import type { CampaignRecord, CampaignSummary, Entry } from '../../table/record.ts';
import { Conflict, type Store, summaryOf } from '../../table/store.ts';
import type { Sqlite } from './sqlite.ts';

export function loadRecord(db: Sqlite, id: string): CampaignRecord | undefined {
  const [json] = db.column<string>('SELECT record FROM campaigns WHERE id = ?', id);
  return json === undefined ? undefined : (JSON.parse(json) as CampaignRecord);
}

export function loadEntries(db: Sqlite, id: string, from: number, to: number): Entry[] {
  const sql = 'SELECT entry FROM entries WHERE campaign = ? AND number BETWEEN ? AND ? ORDER BY number';
  return db.column<string>(sql, id, from, to).map((json) => JSON.parse(json) as Entry);
}

/** The entries replace all from the first one's number on. */
export function writeEntries(db: Sqlite, id: string, entries: readonly Entry[]): void {
  if (entries[0]) db.run('DELETE FROM entries WHERE campaign = ? AND number >= ?', id, entries[0].number);
  for (const entry of entries) {
    const sql = 'INSERT INTO entries (campaign, number, entry) VALUES (?, ?, ?)';
    db.run(sql, id, entry.number, JSON.stringify(entry));
  }
}

/** Returns whether the stored record was at `revision`, and so was replaced. */
export function replaceRecord(db: Sqlite, record: CampaignRecord, revision: number): boolean {
  const sql = 'UPDATE campaigns SET version = ?, revision = ?, record = ? WHERE id = ? AND revision = ?';
  return db.run(sql, record.version, record.revision, JSON.stringify(record), record.id, revision) === 1;
}

export function sqliteStore(db: Sqlite): Store {
  return {
    async list(): Promise<CampaignSummary[]> {
      return db
        .column<string>('SELECT record FROM campaigns')
        .map((json) => summaryOf(JSON.parse(json) as CampaignRecord))
        .toSorted((a, b) => b.updated.localeCompare(a.updated));
    },

    async create(record, journal) {
      db.transaction(() => {
        const sql = 'INSERT INTO campaigns (id, version, revision, record) VALUES (?, ?, ?, ?)';
        db.run(sql, record.id, record.version, record.revision, JSON.stringify(record));
        writeEntries(db, record.id, journal);
      });
    },

    load: async (id) => loadRecord(db, id),

    entries: async (id, from, to) => loadEntries(db, id, from, to),

    async commit(record, entry) {
      db.transaction(() => {
        if (!replaceRecord(db, record, record.revision - 1)) throw new Conflict();
        if (entry) writeEntries(db, record.id, [entry]);
      });
    },

    async remove(id) {
      db.run('DELETE FROM campaigns WHERE id = ?', id);
    },
  };
}
