import { Refusal } from '../../engine/refusal.ts';
import { unlessDamaged } from '../../files/campaign/inspect.ts';
import type { Unchecked } from '../../files/campaign/migrations.ts';
import { BATCH } from '../../files/campaign/replay.ts';
import { numbers } from '../../table/entry.ts';
import type { CampaignRecord } from '../../table/record.ts';
import { Conflict, type Store, type StoredEntries } from '../../table/store.ts';
import { sqlitePictures } from './sqlite-pictures.ts';
import { giveWay, save, unlessMalformed } from './sqlite-work.ts';
import type { Sqlite } from './sqlite.ts';

/** The row of a campaign that is on its way in or out. Its revision is the time of its last sign of life. */
const IN_TRANSIT = `version = 0 AND record = ''`;

const ABANDONED_AFTER_MS = 60 * 60 * 1000;
/** Past this, it is the cursor that is damaged, and not the journal's end. */
const MOST_ENTRIES_MISSING = 1000;

const parsed = (json: string): unknown => unlessDamaged((): unknown => JSON.parse(json)) ?? null;

const lastNumberIn = (db: Sqlite, id: string): number =>
  db.column<number>('SELECT coalesce(max(number), 0) FROM entries WHERE campaign = ?', id)[0] ?? 0;

function loadRecord(db: Sqlite, id: string): unknown {
  const sql = `SELECT revision, CAST(record AS BLOB) FROM campaigns WHERE id = ? AND NOT (${IN_TRANSIT})`;
  const [row] = db.rows<[number, string]>(sql, id);
  if (!row) return undefined;
  // A commit goes by the columns, so they count if the JSON has come to differ.
  const record: Unchecked = { ...(parsed(row[1]) as object | null), id, revision: row[0] };
  const isAstray = Number(record['cursor']) > lastNumberIn(db, id) + MOST_ENTRIES_MISSING;
  return isAstray ? { ...record, cursor: null } : record;
}

function loadEntries(db: Sqlite, id: string, from: number, to: number): [number, unknown][] {
  const sql = 'SELECT number, CAST(entry AS BLOB) FROM entries WHERE campaign = ? AND number BETWEEN ? AND ?';
  return unlessMalformed(
    () => db.rows<[number, string]>(sql, id, from, to).map(([number, json]) => [number, parsed(json)]),
    () => (from < to ? numbers(from, to).flatMap((number) => loadEntries(db, id, number, number)) : []),
  );
}

export function writeEntries(db: Sqlite, id: string, entries: StoredEntries): void {
  for (const [number, entry] of entries)
    db.run(
      'REPLACE INTO entries (campaign, number, entry) VALUES (?, ?, ?)',
      id,
      number,
      JSON.stringify(entry),
    );
}

/** Throws `Conflict` unless the stored revision is the one before. */
export function replaceRecord(db: Sqlite, record: CampaignRecord): void {
  const { id, version, revision } = record;
  const sql = 'UPDATE campaigns SET version = ?, revision = ?, record = ? WHERE id = ? AND revision = ?';
  if (db.run(sql, version, revision, JSON.stringify(record), id, revision - 1) !== 1) throw new Conflict();
}

/** SQLite can't delete a row on a damaged page. It stays out of sight, and must not stop the chores. */
function unlessStuck(error: unknown): void {
  if (!(error instanceof Refusal && error.refused.reason === 'refusal.damaged-campaign')) throw error;
}

async function removeRest(db: Sqlite, id: string): Promise<void> {
  for (let last; (last = lastNumberIn(db, id)) > 0; await giveWay())
    save(db, () => db.run('DELETE FROM entries WHERE campaign = ? AND number > ?', id, last - BATCH));
  save(db, () => db.run('DELETE FROM campaigns WHERE id = ?', id));
}

export function sqliteStore(db: Sqlite): Store {
  const pictures = sqlitePictures(db);
  return {
    pictures,
    ids: async () => db.column(`SELECT CAST(id AS BLOB) FROM campaigns WHERE NOT (${IN_TRANSIT})`),

    async load(id) {
      await giveWay();
      return unlessMalformed(
        () => loadRecord(db, id),
        () => null,
      );
    },

    async entries(id, from, to) {
      await giveWay();
      return new Map(loadEntries(db, id, from, to));
    },

    lastNumber: async (id) => lastNumberIn(db, id),

    async stage(id, entries) {
      await giveWay();
      save(db, () => {
        const sql = `INSERT INTO campaigns (id, version, revision, record) VALUES (?, 0, ?, '')
          ON CONFLICT DO UPDATE SET revision = excluded.revision WHERE ${IN_TRANSIT}`;
        db.run(sql, id, Date.now());
        writeEntries(db, id, entries);
      });
    },

    async create(record) {
      const sql = `INSERT INTO campaigns (id, version, revision, record) VALUES (?, ?, ?, ?) ON CONFLICT DO
        UPDATE SET version = excluded.version, revision = excluded.revision, record = excluded.record`;
      save(db, () => db.run(sql, record.id, record.version, record.revision, JSON.stringify(record)));
    },

    async commit(record, entry) {
      save(db, () => {
        replaceRecord(db, record);
        if (!entry) return;
        db.run('DELETE FROM entries WHERE campaign = ? AND number >= ?', record.id, entry.number);
        writeEntries(db, record.id, new Map([[entry.number, entry]]));
      });
    },

    /** It is gone with the first write. The rest follows in steps, which need little time and little room. */
    async remove(id) {
      save(db, () => db.run(`UPDATE campaigns SET version = 0, revision = -1, record = '' WHERE id = ?`, id));
      for (const picture of await pictures.list(id)) await pictures.drop(id, picture).catch(unlessStuck);
      await removeRest(db, id).catch(unlessStuck);
    },
  };
}

/** Clears away what an import or a deletion left behind when it was killed. */
export async function sweep(db: Sqlite, now = Date.now()): Promise<void> {
  const sql = `SELECT CAST(id AS BLOB) FROM campaigns WHERE ${IN_TRANSIT} AND revision < ?`;
  for (const id of db.column<string>(sql, now - ABANDONED_AFTER_MS)) await sqliteStore(db).remove(id);
}
