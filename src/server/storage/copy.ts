import { once } from 'node:events';
import { closeSync, fsyncSync, openSync, renameSync, rmSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import { driverModule, isDamage, type Sqlite, withDatabase } from './sqlite.ts';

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

const quoted = (path: string): string => `'${path.replaceAll("'", "''")}'`;

/** Lets `write` make a file under a name of its own, so that `path` is never half a file. */
export function writeWhole(path: string, partial: string, write: () => void): void {
  rmSync(partial, { force: true });
  try {
    write();
    putInPlace(partial, path);
  } finally {
    rmSync(partial, { force: true });
  }
}

export const copyDatabase = (db: Sqlite, path: string, partial: string): void =>
  writeWhole(path, partial, () => db.exec(`VACUUM INTO ${quoted(partial)}`));

/** SQL that makes a new database a backup of the one attached as `old`: all of it but the pictures' bytes. */
type Plan = {
  readonly opening: string;
  readonly tables: readonly { readonly name: string; readonly create: string; readonly fill: string }[];
};

function planOf(db: Sqlite, source: string): Plan {
  const [version] = db.column<number>('PRAGMA user_version');
  const tables = db.rows<[string, string]>(`SELECT name, sql FROM sqlite_schema WHERE type = 'table'`);
  return {
    opening: `PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF; PRAGMA foreign_keys = OFF;
      PRAGMA busy_timeout = 5000; PRAGMA user_version = ${version}; ATTACH ${quoted(source)} AS old`,
    tables: tables.map(([name, create]) => {
      const columns = name === 'pictures' ? 'campaign, id, size, wanted, NULL' : '*';
      return { name, create, fill: `INSERT INTO main.${name} SELECT ${columns} FROM old.${name}` };
    }),
  };
}

/** One transaction, so that all tables are from the same moment. */
const atOnce = ({ opening, tables }: Plan): string =>
  [opening, 'BEGIN', ...tables.flatMap(({ create, fill }) => [create, fill]), 'COMMIT', 'DETACH old'].join(
    ';',
  );

/**
 * A copy at once gives up at the first damaged page. This one leaves out only the rows on it. It prepares no statement
 * on the copy, which libsql would then hold open while it is renamed.
 */
function salvage({ opening, tables }: Plan, db: Sqlite, copy: Sqlite): void {
  copy.exec(opening);
  for (const { name, create, fill } of tables) {
    copy.exec(create);
    const rows = `SELECT rowid FROM ${name} INDEXED BY sqlite_autoindex_${name}_1`;
    for (const row of db.column<number>(rows)) {
      try {
        copy.exec(`${fill} WHERE rowid = ${row}`);
      } catch (error) {
        if (!isDamage(error)) throw error;
      }
    }
  }
  copy.exec('DETACH old');
}

function salvageAfter(error: unknown, plan: Plan, partial: string, db: Sqlite): void {
  if (!isDamage(error)) throw error;
  rmSync(partial, { force: true });
  withDatabase(partial, db.driver, (copy) => salvage(plan, db, copy));
}

/** `db` is open on `source`. A damaged page is an error, unless it `salvages` all that can be read. */
export function copyForBackup(
  db: Sqlite,
  source: string,
  path: string,
  partial: string,
  salvages: boolean,
): void {
  const plan = planOf(db, source);
  writeWhole(path, partial, () => {
    try {
      withDatabase(partial, db.driver, (copy) => copy.exec(atOnce(plan)));
    } catch (error) {
      if (!salvages) throw error;
      salvageAfter(error, plan, partial, db);
    }
  });
}

/** The same in a thread, so that play goes on meanwhile. It salvages. */
export async function copyInBackground(
  db: Sqlite,
  source: string,
  path: string,
  partial: string,
): Promise<void> {
  rmSync(partial, { force: true });
  try {
    const plan = planOf(db, source);
    const workerData = { module: driverModule(), path: partial, sql: atOnce(plan) };
    const thread = new Worker(RUN_SQL, { eval: true, workerData, execArgv: ['--no-warnings'] });
    await once(thread, 'exit').catch((error: unknown) => salvageAfter(error, plan, partial, db));
    putInPlace(partial, path);
  } finally {
    rmSync(partial, { force: true });
  }
}
