import { refuse } from '../../engine/refusal.ts';
import type { Sqlite } from './sqlite.ts';

/** Step N takes the tables from version N to N + 1. Add steps; never change one. Campaigns have their own version. */
export const TABLE_STEPS: readonly string[] = [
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
  // `bytes` comes last, so that the rest is read without it. It is null in backups.
  `CREATE TABLE pictures (
     campaign TEXT NOT NULL REFERENCES campaigns ON DELETE CASCADE,
     id TEXT NOT NULL, size INTEGER NOT NULL, wanted INTEGER NOT NULL, bytes BLOB, PRIMARY KEY (campaign, id)
   ) STRICT;`,
];

/** A database that is only read is not upgraded, and may be from before there were pictures. */
export const hasPictures = (db: Sqlite): boolean =>
  db.column(`SELECT 1 FROM sqlite_schema WHERE name = 'pictures'`).length > 0;

/** 0 for a database that is still empty. */
export function tablesVersion(db: Sqlite, steps = TABLE_STEPS): number {
  const [version = 0] = db.column<number>('PRAGMA user_version');
  return version > steps.length ? refuse('server.newer-data') : version;
}

/** Brings the tables up to date, whole or not at all. `backUp` runs first if there is anything to lose. */
export function migrateTables(db: Sqlite, backUp: () => void, steps = TABLE_STEPS): void {
  const version = tablesVersion(db, steps);
  if (version === steps.length) return;
  if (version > 0) backUp();
  db.transaction(() => {
    for (const step of steps.slice(version)) db.exec(step);
    db.exec(`PRAGMA user_version = ${steps.length}`);
  });
}
