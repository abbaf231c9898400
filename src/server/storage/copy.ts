import { once } from 'node:events';
import { closeSync, fsyncSync, openSync, renameSync, rmSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import { driverModule, isDamage, Sqlite } from './sqlite.ts';

const vacuumInto = (path: string): string => `VACUUM INTO '${path.replaceAll("'", "''")}'`;

/** All that the thread does, since it can load none of our modules when they run from source. */
const RUN_SQL = `
  const { module, path, sql } = require('node:worker_threads').workerData;
  const driver = require(module);
  const db = new (driver.DatabaseSync ?? driver)(path);
  try { db.exec(sql); } catch (error) { throw new Error(error.message); } finally { db.close(); }`;

function putInPlace(partial: string, path: string): void {
  const file = openSync(partial, 'r+');
  try {
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
  renameSync(partial, path);
}

/** Writes a whole copy of the database under a name of its own, so that `path` is never half a file. */
export function copyDatabase(db: Sqlite, path: string, partial: string): void {
  rmSync(partial, { force: true });
  try {
    db.exec(vacuumInto(partial));
    putInPlace(partial, path);
  } finally {
    rmSync(partial, { force: true });
  }
}

/** SQLite's own copy gives up at the first damaged page. This one leaves out only the rows on it. */
function salvage(source: string, partial: string): void {
  rmSync(partial, { force: true });
  const copy = new Sqlite(partial);
  try {
    copy.exec('PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF; PRAGMA foreign_keys = OFF');
    copy.run('ATTACH ? AS old', source);
    copy.exec(`PRAGMA user_version = ${copy.column<number>('PRAGMA old.user_version')[0]}`);
    const tables = `SELECT name, sql FROM old.sqlite_schema WHERE type = 'table'`;
    for (const [table, definition] of copy.rows<[string, string]>(tables)) {
      copy.exec(definition);
      const rows = `SELECT rowid FROM old.${table} INDEXED BY sqlite_autoindex_${table}_1`;
      for (const row of copy.column<number>(rows)) {
        try {
          copy.run(`INSERT INTO main.${table} SELECT * FROM old.${table} WHERE rowid = ?`, row);
        } catch (error) {
          if (!isDamage(error)) throw error;
        }
      }
    }
    copy.exec('DETACH old');
  } finally {
    copy.close();
  }
}

/** Copies the database at `source` in a thread, so that play goes on meanwhile. */
export async function copyInBackground(source: string, path: string, partial: string): Promise<void> {
  rmSync(partial, { force: true });
  try {
    const sql = `PRAGMA busy_timeout = 5000; ${vacuumInto(partial)}`;
    const workerData = { module: driverModule(), path: source, sql };
    const thread = new Worker(RUN_SQL, { eval: true, workerData, execArgv: ['--no-warnings'] });
    await once(thread, 'exit').catch((error: unknown) => {
      if (!isDamage(error)) throw error;
      salvage(source, partial);
    });
    putInPlace(partial, path);
  } finally {
    rmSync(partial, { force: true });
  }
}
