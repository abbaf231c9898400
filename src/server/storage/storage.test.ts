import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { addCampaign, readCampaign } from '../../../test/campaigns.ts';
import { scratchFolder } from '../../../test/live/scratch.ts';
import { exampleState } from '../../../test/open-table.ts';
import { newCampaign } from '../../files/campaign/format.ts';
import { loadGame } from '../../games/index.ts';
import { recordSchema } from '../../table/record.ts';
import type { Request } from '../../table/request.ts';
import { GM } from '../../table/seat.ts';
import { Conflict } from '../../table/store.ts';
import { Table } from '../../table/table.ts';
import { backUp, backUpIfDue, listBackups, rotateBackups } from './backups.ts';
import { openDataFolder, withStore } from './data-folder.ts';
import { databasePath } from './paths.ts';
import { restore } from './restore.ts';
import { TABLE_STEPS } from './schema.ts';
import { sqliteStore } from './sqlite-store.ts';
import { DRIVERS, Sqlite } from './sqlite.ts';

const game = await loadGame('tassar');
const fresh = newCampaign(game, exampleState(game));
const HOUR = 60 * 60 * 1000;

// Node 20 has libsql alone; later versions test both.
const drivers = Object.entries(DRIVERS).flatMap(([name, load]) => (load() ? { name, driver: load()! } : []));

describe.each(drivers)('through $name', ({ driver }) => {
  function open(folder: string, steps?: string[]) {
    const { db, close } = openDataFolder(folder, { driver, steps });
    onTestFinished(close);
    return { db, store: sqliteStore(db), close };
  }

  async function campaign() {
    const folder = scratchFolder();
    const opened = open(folder);
    const id = await addCampaign(opened.store, fresh);
    const table = await Table.open(game, opened.store, (await opened.store.load(id))!);
    let sent = 0;
    const send = (request: Request) =>
      table.handle(GM, { id: `r${sent++}`, revision: table.view(GM).revision, request });
    const note = (text: string) => send({ type: 'act', command: { do: 'note', text } });
    const rename = (name: string) => send({ type: 'act', command: { do: 'configure', name } });
    return { ...opened, folder, id, table, send, note, rename };
  }

  test('a campaign is the same after reopening, whatever its text holds', async () => {
    const { folder, id, store, close, note, rename } = await campaign();
    const awkward = `Robert'); DROP TABLE entries;-- \0 \ud83d å`;
    await rename(awkward);
    await note(awkward);
    const before = await readCampaign(store, id);
    close();
    const after = await readCampaign(open(folder).store, id);
    expect(after).toEqual(before);
    expect(after).toMatchObject({ cursor: 2, state: { name: awkward } });
  });

  test('a new entry replaces those that were undone', async () => {
    const { id, store, send, note } = await campaign();
    for (const text of ['one', 'two', 'three']) await note(text);
    await send({ type: 'undo' });
    await send({ type: 'undo' });
    await note('four');
    expect((await readCampaign(store, id)).journal.map(({ action }) => action.command['text'])).toEqual([
      'one',
      'four',
    ]);
  });

  test('a write that skips a revision is a conflict, and removal takes the journal too', async () => {
    const { db, id, store, note } = await campaign();
    await note('one');
    await expect(store.commit({ ...recordSchema.parse(await store.load(id)), revision: 5 })).rejects.toThrow(
      Conflict,
    );
    await store.remove(id);
    expect(db.column('SELECT count(*) FROM entries')).toEqual([0]);
  });

  test('a full disk refuses the action, keeps all before it, and play goes on when there is room', async () => {
    const { db, id, store, table, note } = await campaign();
    await note('before');
    db.exec(`PRAGMA max_page_count = ${db.column('PRAGMA page_count')[0]}`);
    expect(await note('x'.repeat(20_000))).toEqual({ ok: false, reason: 'refusal.not-saved' });
    expect(table.view(GM).revision).toBe(1);
    expect(await store.load(id)).toMatchObject({ revision: 1, cursor: 1 });
    db.exec('PRAGMA max_page_count = 100000');
    expect(await note('after')).toEqual({ ok: true });
    expect((await readCampaign(store, id)).journal.map(({ action }) => action.command['text'])).toEqual([
      'before',
      'after',
    ]);
  });

  test('a folder takes one server at a time', async () => {
    const { folder, close } = await campaign();
    expect(() => open(folder)).toThrow('server.folder-in-use');
    await expect(restore(folder, databasePath(folder), driver)).rejects.toThrow('server.folder-in-use');
    close();
    expect(await open(folder).store.ids()).toHaveLength(1);
  });

  test('a folder that cannot be made, and a damaged database, are told apart', () => {
    const folder = scratchFolder();
    writeFileSync(databasePath(folder), 'not a database, but long enough to be taken for one'.repeat(9));
    expect(() => open(join(databasePath(folder), 'inside-a-file'))).toThrow('server.unwritable');
    expect(() => open(folder)).toThrow('server.damaged');
  });

  describe('the tables', () => {
    const next = [...TABLE_STEPS, 'ALTER TABLE campaigns ADD COLUMN colour TEXT'];

    test('are migrated after a backup of the old', async () => {
      const { folder, id, close, rename } = await campaign();
      await rename('first');
      close();
      expect(open(folder, next).db.column('SELECT count(colour) FROM campaigns')).toEqual([0]);
      const backups = listBackups(folder);
      expect(backups.map(({ name }) => name)).toEqual([expect.stringContaining('before-migration')]);
      const old = new Sqlite(backups[0]!.path, driver);
      onTestFinished(() => old.close());
      expect(await sqliteStore(old).load(id)).toMatchObject({ state: { name: 'first' } });
    });

    test('stay as they were if a migration fails halfway', async () => {
      const { folder, close } = await campaign();
      close();
      expect(() => open(folder, [...next, 'A BUG'])).toThrow('syntax error');
      expect(() => open(folder).db.column('SELECT colour FROM campaigns')).toThrow('no such column');
    });

    test('are never migrated backwards', async () => {
      const { folder, close } = await campaign();
      close();
      open(folder, next).close();
      expect(() => open(folder)).toThrow('server.newer-data');
    });
  });

  describe('backups', () => {
    test('are made at most hourly and only after a change, and the latest eight are kept', async () => {
      const { db, folder, id, store } = await campaign();
      const at = (hours: number) => new Date(Date.UTC(2030, 0, 1) + hours * HOUR);
      const playAt = async (hours: number) => {
        const record = recordSchema.parse(await store.load(id));
        await store.commit({ ...record, revision: record.revision + 1, updated: at(hours).toISOString() });
        await backUpIfDue(db, folder, at(hours));
        await rotateBackups(folder);
      };
      backUp(db, folder, 'before-migration', at(-1));
      for (let hours = 0; hours <= 10; hours += 0.5) await playAt(hours);
      await backUpIfDue(db, folder, at(99));
      expect(listBackups(folder).map((backup) => backup.at)).toEqual([10, 9, 8, 7, 6, 5, 4, 3, -1].map(at));
    });

    test('a restore brings one back, and can itself be taken back', async () => {
      const { db, folder, id, close, rename } = await campaign();
      await rename('then');
      const backup = backUp(db, folder, 'routine');
      await rename('now');
      close();
      const nameNow = async () => {
        const reopened = open(folder);
        return reopened.store
          .load(id)
          .then((record) => (reopened.close(), recordSchema.parse(record).state.name));
      };
      const { kept } = await restore(folder, backup, driver);
      expect(await nameNow()).toBe('then');
      await restore(folder, kept!, driver);
      expect(await nameNow()).toBe('now');
    });

    test('a restore replaces a damaged database and keeps it, but takes no damaged backup', async () => {
      const { db, folder } = await campaign();
      const backup = backUp(db, folder, 'routine');
      const broken = scratchFolder();
      const rubbish = 'rubbish'.repeat(999);
      writeFileSync(databasePath(broken), rubbish);
      writeFileSync(join(broken, 'cut'), readFileSync(backup).subarray(0, 9000));
      mkdirSync(join(broken, 'folder'));
      await expect(restore(broken, join(broken, 'cut'), driver)).rejects.toThrow('server.bad-backup');
      await expect(restore(broken, join(broken, 'folder'), driver)).rejects.toThrow('server.no-such-backup');
      expect(readFileSync((await restore(broken, backup, driver)).kept!, 'utf8')).toBe(rubbish);
      expect(await open(broken).store.ids()).toHaveLength(1);
    });
  });
});

test('a command can add a campaign beside a running server', async () => {
  const folder = scratchFolder();
  const { db, close } = openDataFolder(folder);
  onTestFinished(close);
  const id = await withStore(folder, (store) => addCampaign(store, fresh));
  expect(await sqliteStore(db).ids()).toEqual([id]);
});

test.skipIf(process.platform === 'win32')('other users cannot read the database, which holds tokens', () => {
  const folder = scratchFolder();
  openDataFolder(folder).close();
  expect(statSync(databasePath(folder)).mode & 0o077).toBe(0);
});
