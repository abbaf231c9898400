import { refuse } from '../../engine/refusal.ts';
import { upgradeCampaign } from '../../files/migrations.ts';
import { type Campaign, FORMAT_VERSION } from '../../table/record.ts';
import { loadEntries, loadRecord, replaceRecord, writeEntries } from './sqlite-store.ts';
import type { Sqlite } from './sqlite.ts';

/** The tables and the campaigns in them have a version each. */
export type Formats = {
  /** Step N takes the tables from version N to N + 1. Add steps; never change one. */
  readonly steps: readonly string[];
  readonly campaignVersion: number;
  upgrade(this: void, campaign: Campaign, from: number): Campaign;
};

export const FORMATS: Formats = {
  steps: [
    `CREATE TABLE campaigns (
       id TEXT PRIMARY KEY, version INTEGER NOT NULL, revision INTEGER NOT NULL, record TEXT NOT NULL
     ) STRICT;
     CREATE TABLE entries (
       campaign TEXT NOT NULL REFERENCES campaigns ON DELETE CASCADE,
       number INTEGER NOT NULL, entry TEXT NOT NULL, PRIMARY KEY (campaign, number)
     ) STRICT;
     CREATE TABLE seatings (
       campaign TEXT PRIMARY KEY REFERENCES campaigns ON DELETE CASCADE, seating TEXT NOT NULL
     ) STRICT;
     CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;`,
  ],
  campaignVersion: FORMAT_VERSION,
  upgrade: upgradeCampaign,
};

function upgradeStored(db: Sqlite, id: string, formats: Formats): void {
  const record = loadRecord(db, id);
  if (!record) return;
  const { state, pending, cursor } = record;
  const old = { state, pending, cursor, journal: loadEntries(db, id, 1, Number.MAX_SAFE_INTEGER) };
  const { journal, ...upgraded } = formats.upgrade(old, record.version);
  replaceRecord(db, { ...record, ...upgraded, version: formats.campaignVersion }, record.revision);
  writeEntries(db, id, journal);
}

/** Brings a database up to date, whole or not at all. `backUp` runs first if there is anything to lose. */
export function migrate(db: Sqlite, formats: Formats, backUp: () => void): void {
  const { steps, campaignVersion } = formats;
  const [version = 0] = db.column<number>('PRAGMA user_version');
  const outdated = (): string[] => db.column('SELECT id FROM campaigns WHERE version < ?', campaignVersion);
  if (version > steps.length) refuse('server.newer-data');
  if (version > 0) {
    if (db.column('SELECT id FROM campaigns WHERE version > ?', campaignVersion).length > 0) {
      refuse('server.newer-data');
    }
    if (version === steps.length && outdated().length === 0) return;
    backUp();
  }
  db.transaction(() => {
    for (const step of steps.slice(version)) db.exec(step);
    for (const id of outdated()) upgradeStored(db, id, formats);
    db.exec(`PRAGMA user_version = ${steps.length}`);
  });
}
