import { createRequire } from 'node:module';
import { refuse } from '../../engine/refusal.ts';
import type { Bytes } from '../../table/picture-store.ts';

/** libsql aborts the process on a boolean and cuts a string at NUL, so bind only numbers, ids and JSON. */
type Value = string | number;

type Statement = {
  run(...values: (Value | Buffer)[]): { readonly changes: number | bigint };
  get(...values: Value[]): unknown;
  all(...values: Value[]): unknown[];
};

/** What `node:sqlite` and libsql have in common. */
type Handle = { exec(sql: string): void; prepare(sql: string): Statement; close(): void };

type Options = { readonly readOnly?: boolean };

export type Driver = new (path: string, options: Options) => Handle;

const require = createRequire(import.meta.url);

/** Node 22 warns that its SQLite is experimental as it loads, which a user can do nothing about. */
function attempt<T>(name: string): T | undefined {
  // oxlint-disable-next-line typescript/unbound-method -- it is only put back
  const { emitWarning } = process;
  process.emitWarning = () => {};
  try {
    return require(name) as T;
  } catch {
    return undefined;
  } finally {
    process.emitWarning = emitWarning;
  }
}

/** Best first. Node 20 has no SQLite of its own, and libsql has no build for some platforms. */
export const DRIVERS = {
  'node:sqlite': (): Driver | undefined => attempt<{ DatabaseSync: Driver }>('node:sqlite')?.DatabaseSync,
  libsql: (): Driver | undefined => attempt<Driver>('libsql'),
};

const bestDriver = (): Driver => DRIVERS['node:sqlite']() ?? DRIVERS.libsql() ?? refuse('server.no-sqlite');

/** Where another thread finds that driver. */
export const driverModule = (): string =>
  require.resolve(DRIVERS['node:sqlite']() ? 'node:sqlite' : 'libsql');

export const causeOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export const isLocked = (error: unknown): boolean => /database is locked/i.test(causeOf(error));

export const isDamage = (error: unknown): boolean => /malformed|not a database/i.test(causeOf(error));

export const isFull = (error: unknown): boolean =>
  /disk is full|disk I\/O error|ENOSPC/i.test(causeOf(error));

const decoder = new TextDecoder();

const readable = (value: unknown): unknown =>
  value instanceof ArrayBuffer || value instanceof Uint8Array ? decoder.decode(value) : value;

/** A SQLite file, the same through either driver. */
export class Sqlite {
  readonly driver: Driver;
  private readonly handle: Handle;
  private readonly statements = new Map<string, Statement>();
  private isOpen = true;

  constructor(path: string, Driver: Driver = bestDriver(), options: Options = {}) {
    this.driver = Driver;
    this.handle = new Driver(path, options);
  }

  exec(sql: string): void {
    this.open.exec(sql);
  }

  /** Returns how many rows changed. libsql aborts the process if a `Buffer` is the only value. */
  run(sql: string, ...values: (Value | Buffer)[]): number {
    return this.using(sql, (statement) => Number(statement.run(...values).changes));
  }

  /** libsql aborts the process on text that isn't UTF-8, so `CAST` text to `BLOB`. It comes back as a string. */
  rows<Row extends Value[]>(sql: string, ...values: Value[]): Row[] {
    const rows = this.using(sql, (statement) => statement.all(...values));
    return rows.map((row) => Object.values(row as object).map(readable) as Row);
  }

  /** The first column of every row. */
  column<T extends Value>(sql: string, ...values: Value[]): T[] {
    return this.rows<[T]>(sql, ...values).map(([first]) => first);
  }

  /** The blob in the first row's first column, if there is one. */
  bytes(sql: string, ...values: Value[]): Bytes | undefined {
    const [row = {}] = this.using(sql, (statement) => statement.all(...values));
    const [blob] = Object.values(row as Record<string, ArrayBuffer | null>);
    return blob ? new Uint8Array(blob) : undefined;
  }

  transaction(work: () => void): void {
    this.exec('BEGIN IMMEDIATE');
    try {
      work();
      this.exec('COMMIT');
    } catch (error) {
      this.rollBack(error);
    }
  }

  /** Whatever else used the connection while `work` waits would become part of it. */
  async longTransaction<T>(work: () => Promise<T>): Promise<T> {
    this.exec('BEGIN IMMEDIATE');
    try {
      const result = await work();
      this.exec('COMMIT');
      return result;
    } catch (error) {
      return this.rollBack(error);
    }
  }

  /** Moves what is in `-wal` into the database's own file. If that fails, it is safe where it is. */
  checkpoint(mode: 'PASSIVE' | 'TRUNCATE'): void {
    try {
      this.exec(`PRAGMA wal_checkpoint(${mode})`);
    } catch {
      // The disk is full, or the database damaged. The next write says so.
    }
  }

  /** libsql may hold the file for longer, so rename or delete it through `held-files.ts`. */
  close(): void {
    this.statements.clear();
    if (this.isOpen) this.handle.close();
    this.isOpen = false;
  }

  /** Long work may outlast the server, and libsql aborts the process if it is used when closed. */
  private get open(): Handle {
    if (!this.isOpen) throw new Error('The database is closed');
    return this.handle;
  }

  private rollBack(cause: unknown): never {
    try {
      this.exec('ROLLBACK');
    } catch {
      // On a full disk SQLite has rolled back already.
    }
    throw cause;
  }

  private using<T>(sql: string, work: (statement: Statement) => T): T {
    const statement = this.statements.get(sql) ?? this.open.prepare(sql);
    // A statement that has failed is not kept, as libsql may leave it half run.
    this.statements.delete(sql);
    const result = work(statement);
    this.statements.set(sql, statement);
    return result;
  }
}

export function withDatabase<T>(path: string, driver: Driver | undefined, work: (db: Sqlite) => T): T {
  const db = new Sqlite(path, driver);
  try {
    return work(db);
  } finally {
    db.close();
  }
}
