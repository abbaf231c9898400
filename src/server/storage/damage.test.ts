import { copyFileSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { rollunder } from '../../../test/command-line.ts';
import { call, viewOf } from '../../../test/live/client.ts';
import { guest, testServer } from '../../../test/live/evening.ts';
import { scratchFolder } from '../../../test/live/scratch.ts';
import { campaignOfNotes, NOTES, runSql, twoCampaigns } from '../../../test/live/two-campaigns.ts';
import { Refusal } from '../../engine/refusal.ts';
import { writeCampaignFile } from '../../files/campaign/format.ts';
import { backUp, listBackups } from './backups.ts';
import { openDataFolder, readStore } from './data-folder.ts';
import { remove } from './held-files.ts';
import { databasePath } from './paths.ts';
import { review } from './upkeep.ts';

const note = { type: 'act', command: { do: 'note', text: 'On we go' } } as const;

async function serverOn(data: string) {
  const told: unknown[] = [];
  const server = await testServer({
    data,
    report: (error) => told.push(error instanceof Refusal ? error.refused.reason : error),
  });
  const list = async () => (await call(server.url, 'campaigns')).json();
  return { ...server, told, list };
}

const backupsIn = (data: string) => listBackups(data).map(({ name }) => name.replace(/^.*Z-|\.sqlite/g, ''));

const damageFound = (name: string) => ({ key: 'server.found-damage', values: { name: { words: name } } });

describe.each([
  ['is no longer JSON', `'x' || substr(record, 2)`],
  ['is no longer UTF-8', `replace(record, '"cast"', CAST(x'2263ff737422' AS TEXT))`],
  ['has a misspelt field', `replace(record, '"clock"', '"clack"')`],
  ['names another game', `replace(record, '"tassar"', '"tossar"')`],
  ['points far past its journal', `replace(record, '"cursor":30', '"cursor":3e9')`],
])('a campaign whose record %s', (_, record) => {
  async function damaged() {
    const folder = await twoCampaigns();
    runSql(folder.data, `UPDATE campaigns SET record = ${record} WHERE id = '${folder.mill}'`);
    return folder;
  }

  test('is listed with the way to its backup, and the others export', async () => {
    const { cli, mill } = await damaged();
    const { code, out } = await cli('campaigns');
    expect([code, out]).toEqual([0, expect.stringMatching(/Pond \(Tassar.*30 actions/)]);
    const advice = `“rollunder export ${mill} --backup --out FILE” saves its backup of 2020-02-03`;
    expect(out).toContain(`${mill}  Mill: This campaign is damaged. ${advice}`);
    expect(await cli('export', 'Mill')).toEqual({ code: 1, out: '', err: expect.stringContaining(advice) });
    expect(JSON.parse((await cli('export', 'Pond')).out).journal).toHaveLength(NOTES);
    expect(JSON.parse((await cli('export', mill, '--backup')).out).state.name).toBe('Mill');
  });

  test('stops neither the server, its backups nor the others, and can be brought back and deleted', async () => {
    const { data, mill, pond } = await damaged();
    const { url, list, told } = await serverOn(data);
    await vi.waitFor(() => expect(told).toMatchObject([damageFound('Mill')]), 10_000);
    expect(backupsIn(data)).toEqual(['routine', 'before-damage']);
    expect(await list()).toMatchObject([
      { id: pond },
      { id: mill, name: 'Mill', problem: 'damaged', backup: '2020-02-03T12:00:00.000Z' },
    ]);
    expect(await (await guest(url, { campaign: pond })).send(note)).toEqual({ ok: true });
    expect((await guest(url, { campaign: mill })).current().reason).toBe('refusal.damaged-campaign');
    const body = await (await call(url, `campaigns/${mill}/backup`)).text();
    await call(url, 'campaigns', undefined, { method: 'POST', body });
    await call(url, `campaigns/${mill}`, undefined, { method: 'DELETE' });
    expect((await list()).map(({ name, actions, problem }) => [name, actions, problem])).toEqual([
      ['Mill', NOTES, undefined],
      ['Pond', NOTES + 1, undefined],
    ]);
  });
});

test('a damaged seating is as if nobody were invited, and is marked until someone is', async () => {
  const { data, mill, pond } = await twoCampaigns();
  runSql(
    data,
    `INSERT INTO seatings VALUES ('${mill}', '{"seats":'), ('${pond}', '{"invitation":"i","tv":"t","seats":[]}')`,
  );
  const { url, list } = await serverOn(data);
  const marked = async () => (await list()).filter((each) => each.seatingLost).map(({ id }) => id);
  expect(await marked()).toEqual([mill]);
  expect(viewOf(await guest(url, { token: 't' })).campaign).toBe(pond);
  await (await guest(url, { campaign: mill })).changeSeating({ do: 'invite' });
  expect(await marked()).toEqual([]);
});

describe.each([
  ['is no longer JSON', `UPDATE entries SET entry = substr(entry, 2)`],
  ['has lost a field', `UPDATE entries SET entry = replace(entry, '"events"', '"evonts"')`],
  ['is gone', 'DELETE FROM entries'],
])('a recent entry that %s', (_, change) => {
  async function damaged() {
    const folder = await twoCampaigns();
    runSql(folder.data, `${change} WHERE campaign = '${folder.mill}' AND number = 28`);
    return folder;
  }

  test('is marked in the log and ends undo, but the campaign opens, and its backup is kept', async () => {
    const { data, mill } = await damaged();
    const { url, told } = await serverOn(data);
    await vi.waitFor(() => expect(told).toMatchObject([damageFound('Mill')]), 10_000);
    expect(backupsIn(data)).toEqual(['routine', 'before-damage']);
    const gm = await guest(url, { campaign: mill });
    const keys = [27, 28, 29].map((number) => viewOf(gm).recent[number]!.events[0]!.key);
    expect(keys).toEqual(['event.note', 'event.damaged', 'event.note']);
    for (const _number of [30, 29]) expect(await gm.send({ type: 'undo' })).toEqual({ ok: true });
    expect(await gm.send({ type: 'undo' })).toEqual({ ok: false, reason: 'refusal.undo-ends' });
    expect(await gm.send(note)).toEqual({ ok: true });
  });

  test('blocks neither the recap nor the export, which says so and can be imported', async () => {
    const { cli } = await damaged();
    expect((await cli('recap', 'Mill')).out).toMatch(/Mill 27\..*was damaged.*Mill 29\./s);
    const file = join(scratchFolder(), 'mill.json');
    expect((await cli('export', 'Mill', '--out', file)).err).toContain('“Mill” has a damaged action');
    expect((await cli('export', 'Mill', '--backup')).out).toContain('Mill 28.');
    expect(await cli('import', file)).toMatchObject({
      code: 0,
      err: expect.stringContaining('action 28 and those before it can’t be undone'),
    });
  });
});

test('the last backup from before some damage outlives the rotation', async () => {
  const { data, mill, cli } = await twoCampaigns();
  runSql(data, `DELETE FROM entries WHERE campaign = '${mill}' AND number = 3`);
  const { db, close } = openDataFolder(data);
  for (let day = 1; day <= 10; day++) {
    backUp(db, data, 'routine', new Date(2021, 0, day));
    await review(db, data);
  }
  close();
  expect(backupsIn(data)).toEqual([...Array(8).fill('routine'), 'before-damage']);
  expect((await cli('export', 'Mill', '--backup')).out).toContain('Mill 3.');
});

test('a damaged page of the database costs only the entries on it, and backups go on', async () => {
  const { data, cli } = await twoCampaigns();
  const bytes = readFileSync(databasePath(data));
  const page = Math.floor(bytes.lastIndexOf('Mill 15.') / 4096) * 4096;
  const lost = new Set(bytes.toString('latin1', page, page + 4096).match(/Mill \d+\./g)).size;
  writeFileSync(databasePath(data), bytes.fill(0xff, page, page + 8));
  expect((await cli('export', 'Mill')).err).toContain(`has ${lost} damaged actions`);
  const { told } = await serverOn(data);
  await vi.waitFor(() => expect(told).toMatchObject([damageFound('Mill')]), 10_000);
  const elsewhere = scratchFolder();
  await rollunder('restore', listBackups(data)[0]!.path, '--data', elsewhere);
  const pond = await rollunder('export', 'Pond', '--data', elsewhere);
  expect([pond.err, JSON.parse(pond.out).journal.length]).toEqual(['', NOTES]);
});

test('import tries the patches, and keeps the log of those that don’t fit', async () => {
  const campaign = await campaignOfNotes('Mill');
  const misfit = { ...campaign.journal[9]!, undo: [{ op: 'remove', path: '/cast/99/name' } as const] };
  const [file, data] = [join(scratchFolder(), 'mill.json'), scratchFolder()];
  writeFileSync(file, writeCampaignFile({ ...campaign, journal: campaign.journal.with(9, misfit) }));
  const { out, err } = await rollunder('import', file, '--data', data, '--json');
  expect(JSON.parse(out)).toMatchObject({ name: 'Mill', undoEnds: 10 });
  expect(err).toBe('“Mill” keeps its log, but action 10 and those before it can’t be undone.\n');
  expect((await rollunder('recap', 'Mill', '--data', data)).out).toContain('Mill 1.');
});

describe('in a database of release 1', () => {
  const ofTassar = `(SELECT id FROM campaigns WHERE record LIKE '%"game":"tassar"%')`;

  async function upgraded(sql: string) {
    const data = scratchFolder();
    copyFileSync('test/fixtures/sqlite/tables-1-campaigns-1.sqlite', databasePath(data));
    runSql(data, sql);
    const server = await serverOn(data);
    expect((await guest(server.url, { token: 'seat-tristat' })).current().status).toBe('online');
    const { id } = (await server.list()).find(({ game }) => game === 'tassar');
    return { ...server, id, stored: await readStore(data, (store) => store.load(id)) };
  }

  test('a patch that doesn’t fit ends undo there, and the GM is told', async () => {
    const { url, id, told } = await upgraded(
      `UPDATE entries SET entry = json_set(entry, '$.undo[0].path', '/cast/99/name')
       WHERE number = 2 AND campaign = ${ofTassar}`,
    );
    expect(told).toMatchObject([{ key: 'campaign.undo-ends', values: { number: { words: '2' } } }]);
    const gm = await guest(url, { campaign: id });
    while (viewOf(gm).recent[3]) expect(await gm.send({ type: 'undo' })).toEqual({ ok: true });
    expect(await gm.send({ type: 'undo' })).toEqual({ ok: false, reason: 'refusal.undo-ends' });
    expect(viewOf(gm).recent[1]!.events).not.toEqual([]);
  });

  test('a command that no longer exists is still read and undone', async () => {
    const { url, id, told } = await upgraded(
      `UPDATE entries SET entry = json_set(entry, '$.action.command', json('{"do":"juggle","balls":3}'))`,
    );
    const gm = await guest(url, { campaign: id });
    await gm.send({ type: 'cancel' });
    expect(await gm.send({ type: 'amend', waive: [] })).toEqual({ ok: false, reason: 'refusal.old-command' });
    while (viewOf(gm).last) expect(await gm.send({ type: 'undo' })).toEqual({ ok: true });
    expect(told).toEqual([]);
  });

  test('a damaged campaign is left exactly as it was', async () => {
    const { list, id, stored } = await upgraded(
      `UPDATE campaigns SET record = json_set(record, '$.state.tables', 7) WHERE id = ${ofTassar}`,
    );
    expect(await list()).toContainEqual(expect.objectContaining({ id, problem: 'damaged' }));
    expect(stored).toMatchObject({ version: 1, state: { tables: 7 } });
  });

  test('an upgrade that fails halfway changes nothing in that campaign, which still exports', async () => {
    const { url, id, told, stored } = await upgraded(
      `CREATE TRIGGER fault BEFORE INSERT ON entries WHEN new.number = 1 AND new.campaign = ${ofTassar}
       BEGIN SELECT RAISE(ABORT, 'a fault'); END`,
    );
    expect(told[0]).toMatchObject({ key: 'server.not-upgraded', values: { cause: { words: 'a fault' } } });
    expect(stored).toMatchObject({ version: 1 });
    expect((await guest(url, { campaign: id })).current().reason).toBe('refusal.not-upgraded');
    expect(await (await call(url, `campaigns/${id}/file`)).json()).toMatchObject({ version: 1 });
  });
});

test('a database cut to nothing is not taken for a new one, and is restored', async () => {
  const { data, cli } = await twoCampaigns();
  truncateSync(databasePath(data));
  for (const command of [['serve', '--no-open', '--port', '0'], ['campaigns']])
    expect(await cli(...command)).toMatchObject({
      code: 1,
      err: expect.stringContaining('has been emptied. “rollunder restore” lists its backups'),
    });
  expect((await cli('restore', '1')).code).toBe(0);
  expect((await cli('campaigns')).out).toContain('Mill');
});

test('a server that finds backups but no database mentions them', async () => {
  const { data } = await twoCampaigns();
  await remove(databasePath(data));
  expect((await serverOn(data)).told).toEqual(['server.only-backups']);
});
