import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { fillBrowser, readDump, tab } from '../../../test/browser-dump.ts';
import { exampleState } from '../../../test/open-table.ts';
import { newCampaign, writeCampaignFile } from '../../files/campaign/format.ts';
import { GAME_IDS, loadGame } from '../../games/index.ts';
import type { Connection } from '../../table/connection.ts';
import { FORMAT_VERSION, recordSchema } from '../../table/record.ts';
import { Conflict } from '../../table/store.ts';
import { browserHome } from './browser-home.ts';
import { browserStore } from './browser-store.ts';
import { exportsOf, isReminderDue, noteExport, postponeReminder } from './exports.ts';

const game = await loadGame(GAME_IDS[0]);
const fresh = newCampaign(game, exampleState(game));
const add = async () => (await browserHome().add(new Blob([writeCampaignFile(fresh)]))).id;

beforeEach(() => void (globalThis.indexedDB = new IDBFactory()));
afterEach(() => void vi.restoreAllMocks());

const note = (connection: Connection, text: string) =>
  connection.send({ type: 'act', command: { do: 'note', text } });

const notesIn = async (id: string) =>
  (await browserHome().read(id)).journal.map(({ action }) => (action.command as { text?: string }).text);

test('a campaign is listed, read back as it was added, and removed alone', async () => {
  const home = browserHome();
  const [id, other] = [await add(), await add()];
  await note(await tab(other), 'kept');
  expect(await home.read(id)).toEqual(fresh);
  await note(await tab(id), 'gone');
  await home.remove(id);
  expect((await home.list()).map((each) => each.id)).toEqual([other]);
  expect(await browserStore().entries(id, 1, 9)).toEqual(new Map());
  expect(await notesIn(other)).toEqual(['kept']);
  await expect(home.read(id)).rejects.toThrow('refusal.no-such-campaign');
});

test('an action after an undo replaces what was undone', async () => {
  const id = await add();
  const gm = await tab(id);
  for (const text of ['a', 'b', 'c']) await note(gm, text);
  await gm.send({ type: 'undo' });
  await gm.send({ type: 'undo' });
  await note(gm, 'd');
  expect(await notesIn(id)).toEqual(['a', 'd']);
});

test('the journal is paged in order past entry 9', async () => {
  const id = await add();
  const gm = await tab(id);
  for (let count = 1; count <= 32; count++) await note(gm, String(count));
  const { entries } = await gm.page(gm.current().view!.earlier);
  expect(entries.map(({ number }) => number)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]);
});

test('of two tabs that act at once, one is refused, and both end up showing the other', async () => {
  const id = await add();
  const tabs = [await tab(id), await tab(id)];
  const replies = await Promise.all(tabs.map((each, index) => note(each, `tab ${index}`)));
  expect(replies).toMatchObject([{ ok: true }, { ok: false, reason: 'refusal.stale' }]);
  expect(await notesIn(id)).toEqual(['tab 0']);
  expect(await note(tabs[1]!, 'again')).toEqual({ ok: true });
  await vi.waitFor(() => expect(tabs[0]!.current().view).toEqual(tabs[1]!.current().view));
});

test('a tab closes when its campaign is deleted, and can’t bring it back', async () => {
  const id = await add();
  const record = recordSchema.parse(await browserStore().load(id));
  const gm = await tab(id);
  await browserHome().remove(id);
  await vi.waitFor(() =>
    expect(gm.current()).toMatchObject({ status: 'closed', reason: 'refusal.no-such-campaign' }),
  );
  await expect(browserStore().commit({ ...record, revision: 1 })).rejects.toThrow(Conflict);
});

test('a write that fails half way changes nothing, and says so', async () => {
  const id = await add();
  const gm = await tab(id);
  // oxlint-disable-next-line typescript/unbound-method -- the spy calls it on the store
  const { put } = IDBObjectStore.prototype;
  vi.spyOn(IDBObjectStore.prototype, 'put')
    .mockImplementationOnce(put)
    .mockImplementationOnce(() => {
      throw new DOMException('The disk is full', 'QuotaExceededError');
    });
  expect(await note(gm, 'lost')).toMatchObject({ ok: false, reason: 'refusal.not-saved' });
  expect(await browserHome().read(id)).toEqual(fresh);
  expect(await note(gm, 'saved')).toEqual({ ok: true });
});

test('a campaign of a later format is listed but not opened', async () => {
  const id = await add();
  const record = recordSchema.parse(await browserStore().load(id));
  await browserStore().write(({ campaigns }) => campaigns.put({ ...record, version: FORMAT_VERSION + 1 }));
  expect((await tab(id)).current()).toMatchObject({ status: 'closed', reason: 'refusal.newer-campaign' });
  expect(await browserHome().list()).toMatchObject([{ id, problem: 'newer' }]);
});

async function fromRelease1() {
  await fillBrowser(readDump('test/fixtures/browser/layout-1-campaigns-1.json'));
  return (await browserHome().list())[0]!;
}

test('an upgrade that runs out of room changes nothing, and the campaign still exports', async () => {
  const { id } = await fromRelease1();
  const before = await (await browserHome().export(id)).text();
  // oxlint-disable-next-line typescript/unbound-method -- the spy calls it on the store
  const { put } = IDBObjectStore.prototype;
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (this: IDBObjectStore, ...args) {
    if (this.name === 'campaigns') throw new DOMException('The disk is full', 'QuotaExceededError');
    return put.apply(this, args);
  });
  expect((await tab(id)).current().reason).toBe('offline.not-upgraded');
  expect(await (await browserHome().export(id)).text()).toBe(before);
});

test('a damaged campaign is listed beside the others, and comes back from its backup', async () => {
  const { id, name, actions } = await fromRelease1();
  await tab(id);
  await browserStore().write(({ campaigns }) => campaigns.put({ id, version: FORMAT_VERSION, state: 7 }));
  const home = browserHome();
  expect((await tab(id)).current().reason).toBe('refusal.damaged-campaign');
  const listed = await home.list();
  expect(listed).toHaveLength(2);
  expect(listed.filter(({ problem }) => problem)).toMatchObject([{ id, name, backup: expect.any(String) }]);
  expect(await home.add(await home.backup(id))).toMatchObject({ name, actions, undoEnds: 0 });
  await home.remove(id);
  await expect(home.backup(id)).rejects.toThrow('refusal.no-such-campaign');
});

test('a browser that stores nothing gets a reason', async () => {
  vi.spyOn(indexedDB, 'open').mockImplementation(() => {
    throw new DOMException('Blocked', 'SecurityError');
  });
  await expect(browserHome().list()).rejects.toThrow('offline.no-storage');
  await expect(add()).rejects.toThrow('offline.not-stored');
});

test('the reminder to export comes 40 actions after the last export or "Later"', () => {
  const dueAt = (...counts: number[]) =>
    counts.map((actions) => isReminderDue(exportsOf('c').get(), actions));
  expect(dueAt(39, 40)).toEqual([false, true]);
  noteExport('c', 50);
  expect(dueAt(89, 90)).toEqual([false, true]);
  postponeReminder('c', 90);
  expect(dueAt(129, 130)).toEqual([false, true]);
  expect(exportsOf('c').get().at).toBeDefined();
});
