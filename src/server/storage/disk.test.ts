import { chmodSync, copyFileSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { addCampaign, readCampaignFile } from '../../../test/campaigns.ts';
import { rollunder } from '../../../test/command-line.ts';
import { call, postCampaign } from '../../../test/live/client.ts';
import { rawSocket, testServer } from '../../../test/live/evening.ts';
import { scratchFolder } from '../../../test/live/scratch.ts';
import { game, NOTES, twoCampaigns } from '../../../test/live/two-campaigns.ts';
import { exampleState } from '../../../test/open-table.ts';
import { playAt } from '../../../test/played-campaign.ts';
import { exportPieces, find } from '../../files/campaign/export.ts';
import { importCampaign } from '../../files/campaign/import.ts';
import { randomId } from '../../engine/random.ts';
import type { Request } from '../../table/request.ts';
import { GM } from '../../table/seat.ts';
import { Table } from '../../table/table.ts';
import { backUp } from './backups.ts';
import { openDataFolder } from './data-folder.ts';
import { databasePath } from './paths.ts';
import { restore } from './restore.ts';
import { sqliteStore, sweep } from './sqlite-store.ts';
import { Sqlite } from './sqlite.ts';

const isWindows = process.platform === 'win32';
const NOBODY = 65_534;

const note = (text: string) => ({ type: 'act', command: { do: 'note', text } }) as const;

async function tableIn(data: string, id: string) {
  const { db, close } = openDataFolder(data);
  onTestFinished(close);
  const store = sqliteStore(db);
  const table = await Table.open(game, store, await store.load(id));
  const view = () => table.view(GM);
  const send = (request: Request, revision = view().revision) =>
    table.handle(GM, { id: randomId(), revision, request });
  return { db, close, store, view, send };
}

/** Root may write anywhere, so it steps down meanwhile. */
async function withoutWriting<T>(data: string, work: () => Promise<T>): Promise<T> {
  const isRoot = process.geteuid!() === 0;
  chmodSync(databasePath(data), 0o444);
  chmodSync(data, 0o555);
  if (isRoot) process.seteuid!(NOBODY);
  try {
    return await work();
  } finally {
    if (isRoot) process.seteuid!(0);
    chmodSync(data, 0o700);
  }
}

test.skipIf(isWindows).each(['tables-1-campaigns-1.sqlite', 'tables-1-campaigns-2.sqlite'])(
  'listing, exporting and retelling %s need no write access',
  async (fixture) => {
    const [data, other] = [scratchFolder(), scratchFolder()];
    copyFileSync(`test/fixtures/sqlite/${fixture}`, databasePath(other));
    // As a server leaves it, which is in WAL mode.
    openDataFolder(other).close();
    copyFileSync(databasePath(other), databasePath(data));
    async function read(folder: string) {
      const listed = await rollunder('campaigns', '--json', '--data', folder);
      const results = [listed];
      for (const { id } of JSON.parse(listed.out).campaigns)
        for (const command of ['export', 'recap'])
          results.push(await rollunder(command, id, '--data', folder));
      return results;
    }
    const expected = await read(other);
    expect(expected.map(({ code }) => code)).toEqual([0, 0, 0, 0, 0]);
    expect(await withoutWriting(data, () => read(data))).toEqual(expected);
    expect(readdirSync(data)).toEqual(['rollunder.sqlite']);
    expect(readFileSync(databasePath(data)).equals(readFileSync(databasePath(other)))).toBe(true);
  },
);

test.skipIf(isWindows)('so does what a killed server has left in -wal', async () => {
  const { data, mill } = await twoCampaigns();
  await (await tableIn(data, mill)).send(note('The last thing'));
  const copy = scratchFolder();
  for (const part of ['', '-wal']) copyFileSync(databasePath(data) + part, databasePath(copy) + part);
  chmodSync(`${databasePath(copy)}-wal`, 0o444);
  const exported = () => rollunder('export', 'Mill', '--data', copy);
  await rollunder('export', 'Mill', '--data', data);
  expect((await withoutWriting(copy, exported)).out).toContain('The last thing');
});

test('on a full disk, the reserve makes room to delete a campaign', async () => {
  const { data, mill, pond } = await twoCampaigns();
  const { url } = await testServer({ data });
  // oxlint-disable-next-line typescript/unbound-method -- the spy calls it on the database
  const { run } = Sqlite.prototype;
  const full = vi.spyOn(Sqlite.prototype, 'run').mockImplementation(function (this: Sqlite, ...args) {
    if (existsSync(join(data, 'reserve'))) throw new Error('database or disk is full');
    return run.apply(this, args);
  });
  onTestFinished(() => full.mockRestore());
  await expect(postCampaign(url, exampleState(game))).rejects.toThrow('refusal.not-saved');
  expect((await call(url, `campaigns/${mill}`, undefined, { method: 'DELETE' })).status).toBe(200);
  expect(await (await call(url, 'campaigns')).json()).toMatchObject([{ id: pond }]);
});

test('a lock that is held too long is not blamed on the disk', async () => {
  const { data, mill } = await twoCampaigns();
  const { db, send } = await tableIn(data, mill);
  db.exec('PRAGMA busy_timeout = 1');
  const other = new Sqlite(databasePath(data));
  other.exec('BEGIN IMMEDIATE');
  expect(await send(note('Now'))).toEqual({ ok: false, reason: 'refusal.busy' });
  other.exec('ROLLBACK');
  other.close();
  expect(await send(note('Later'))).toEqual({ ok: true });
});

test('after a restore, an answer to a later action is stale, also once play has caught up', async () => {
  const { data } = await twoCampaigns();
  const played = await playAt(game);
  await played.playUntilWaiting();
  const folder = openDataFolder(data);
  const id = await addCampaign(sqliteStore(folder.db), await played.campaign());
  const backup = backUp(folder.db, data, 'routine');
  folder.close();
  const { action, questions } = played.view().pending!;
  const answer: Request = { type: 'answer', answers: [{ key: questions[0]!.key, value: null }] };
  async function askAgain({ send }: Awaited<ReturnType<typeof tableIn>>) {
    await send({ type: 'cancel' });
    await send({ type: 'act', command: action!.command });
  }
  const before = await tableIn(data, id);
  await askAgain(before);
  const queued = before.view().revision;
  before.close();

  await restore(data, backup);
  const after = await tableIn(data, id);
  const stale = { ok: false, reason: 'refusal.stale' };
  expect(await after.send(answer, queued)).toEqual(stale);
  expect(await after.send(answer, after.view().revision + 1)).toEqual(stale);
  await askAgain(after);
  expect(await after.send(answer, queued)).toEqual(stale);
  expect(await after.send(answer)).toEqual({ ok: true });
});

test('an export is the campaign as it was at its start, however play goes on and undoes meanwhile', async () => {
  const { data, mill } = await twoCampaigns();
  const { store, send } = await tableIn(data, mill);
  for (let number = NOTES; number < 250; number++) await send(note(`Before ${number}`));
  const expected = (await rollunder('export', 'Mill', '--data', data)).out;
  let file = '';
  for await (const piece of exportPieces(await find(store, mill))) {
    file += piece;
    for (const request of [{ type: 'undo' }, { type: 'undo' }, note('Meanwhile')] as const)
      await send(request);
  }
  expect(file).toBe(expected);
  expect((await readCampaignFile(file)).journal).toHaveLength(250);
});

test('an import that is killed halfway is never listed, and is swept away later', async () => {
  const { data, mill } = await twoCampaigns();
  const { db, store } = await tableIn(data, mill);
  const killed = { ...store, create: () => Promise.reject(new Error('killed')), remove: async () => {} };
  await expect(importCampaign(killed, exportPieces(await find(store, mill)))).rejects.toThrow('killed');
  const entries = () => db.column('SELECT count(*) FROM entries')[0];
  await sweep(db);
  expect([(await store.ids()).length, entries()]).toEqual([2, 3 * NOTES]);
  await sweep(db, Date.now() + 2 * 60 * 60 * 1000);
  expect(entries()).toBe(2 * NOTES);
});

test('with 30 MB of notes the GM gets in and plays, and only growing past the limit is refused', async () => {
  const { url } = await testServer();
  const foe = { name: 'Rat', notes: 'n'.repeat(20_000), sheet: game.content.templates.weak };
  const encounterOf = (name: string, length: number) => ({ name, cast: Array.from({ length }, () => foe) });
  const encounters = Array.from({ length: 16 }, (_, at) => encounterOf(`Lair ${at}`, 103));
  const campaign = await postCampaign(url, { ...exampleState(game), encounters });
  const gm = await rawSocket(url, { campaign });
  let revision = 0;
  async function send(command: { do: string; [field: string]: unknown }) {
    gm.send({ type: 'request', id: randomId(), revision, request: { type: 'act', command } });
    const { reply } = (await gm.next('reply')) as { reply: { ok: boolean } };
    if (reply.ok) revision++;
    return reply;
  }
  const more = { do: 'save-encounter', encounter: encounterOf('More', 40) };
  expect(await send({ do: 'note', text: 'Still here' })).toEqual({ ok: true });
  expect(await send(more)).toMatchObject({ reason: { key: 'refusal.campaign-full' } });
  expect(await send({ do: 'forget-encounter', name: 'Lair 0' })).toEqual({ ok: true });
  expect(await send(more)).toEqual({ ok: true });
});
