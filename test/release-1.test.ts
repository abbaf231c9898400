import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { applyPatch } from 'fast-json-patch/commonjs/core.js';
import { describe, expect, test } from 'vitest';
import { seededDie } from '../src/engine/random.ts';
import type { Row, State } from '../src/engine/state.ts';
import { RELEASE_1_DEFAULTS } from '../src/files/campaign/release-1-defaults.ts';
import { isLaterSkill } from '../src/files/later-skills.ts';
import { loadGame } from '../src/games/index.ts';
import { listBackups } from '../src/server/storage/backups.ts';
import { databasePath } from '../src/server/storage/paths.ts';
import type { Connection } from '../src/table/connection.ts';
import { browserHome } from '../src/web/offline/browser-home.ts';
import { fillBrowser, readDump, tab } from './browser-dump.ts';
import { call, randomRequest, viewOf } from './live/client.ts';
import { guest, testServer } from './live/evening.ts';
import { scratchFolder } from './live/scratch.ts';

const FOLDER = 'test/fixtures/every-command';
const GAMES = ['tassar', 'tristat'] as const;

const fileOf = (game: string) => readFileSync(`${FOLDER}/${game}-every-command-v1.json`, 'utf8');

/** Release 1's own state at each place in a journal, from the plain data. */
function statesOf({ state, cursor, journal }): State[] {
  const move = (from: State, patch) => applyPatch(structuredClone(from), structuredClone(patch)).newDocument;
  const states = [journal.slice(0, cursor).reduceRight((later, { undo }) => move(later, undo), state)];
  for (const { redo } of journal) states.push(move(states.at(-1), redo));
  return states;
}

const differences = (theirs: object, ours: object = {}) =>
  Object.fromEntries(
    Object.entries(theirs).filter(([key, value]) => JSON.stringify(value) !== JSON.stringify(ours[key])),
  );

/** For each of release 1's states, what was last found to match it. The homes mostly give the very same. */
const matched = new WeakMap<State, State>();

/** Later formats may add fields, and our own rows may be added to or corrected. All that the group did must stay. */
function expectSame(now: State, then: State) {
  if (isDeepStrictEqual(now, matched.get(then))) return;
  const { tables, options, ...rest } = then;
  const ours = RELEASE_1_DEFAULTS[rest.game];
  expect(now).toMatchObject({ ...rest, options: differences(options, ours.options) });
  for (const [table, rows] of Object.entries(tables)) {
    const original = (id: string) => ours.tables[table].find((row: Row) => row.id === id);
    const known = now.tables[table]!.filter(({ id }) => original(id) ?? rows.some((row) => row.id === id));
    expect(known).toMatchObject(rows.map((row) => ({ id: row.id, ...differences(row, original(row.id)) })));
  }
  matched.set(then, now);
}

async function releaseOneServer() {
  const data = scratchFolder();
  copyFileSync(`${FOLDER}/tables-1-campaigns-1-every-command.sqlite`, databasePath(data));
  return testServer({ data });
}

const idInBrowser = async (game: string) =>
  (await browserHome().list()).find((each) => each.game === game)!.id;

const HOMES: Record<string, (game: string) => Promise<Connection>> = {
  async database(game) {
    const { url } = await releaseOneServer();
    return guest(url, { campaign: viewOf(await guest(url, { token: `seat-${game}` })).campaign });
  },
  async 'browser storage'(game) {
    await fillBrowser(readDump(`${FOLDER}/layout-1-campaigns-1-every-command.json`));
    return tab(await idInBrowser(game));
  },
  async 'exported file'(game) {
    await fillBrowser({ name: 'rollunder', version: 1, stores: [] });
    const imported = await browserHome().add(new Blob([fileOf(game)]));
    expect(imported).toMatchObject({ damaged: 0, undoEnds: 0 });
    return tab(imported.id);
  },
};

async function playOn(gm: Connection, actions: number) {
  const view = () => gm.current().view!;
  const cursor = () => view().earlier + Object.keys(view().recent).length;
  const [game, die, goal] = [await loadGame(view().state.game), seededDie(1), cursor() + actions];
  while (cursor() < goal) expect(await gm.send(randomRequest(game, view(), die))).toEqual({ ok: true });
  return goal;
}

describe.each(GAMES)('release 1’s campaign with every command of %s', (game) => {
  const old = JSON.parse(fileOf(game));
  const states = statesOf(old);

  test.each(Object.keys(HOMES))(
    'opens from its %s, plays on, and undoes to its first action',
    async (home) => {
      const gm = await HOMES[home]!(game);
      const view = () => gm.current().view!;
      expect(view().pending?.questions).toEqual(old.pending.questions);
      expect(view().undone?.events).toEqual(old.journal[old.cursor].events.slice(0, 1));
      const told: unknown[] = [];
      for (let cursor = (await playOn(gm, 3)) - 1; cursor >= 0; cursor--) {
        told.unshift(view().recent[cursor + 1]!.events);
        expect(await gm.send({ type: 'undo' })).toEqual({ ok: true });
        if (cursor <= old.cursor) expectSame(view().state, states[cursor]!);
      }
      expect(told.slice(0, -3)).toEqual(old.journal.slice(0, old.cursor).map(({ events }) => events));
      expect(await gm.send({ type: 'undo' })).toMatchObject({ reason: 'refusal.nothing-to-undo' });
    },
  );

  test('redoes from its first action to the last that was undone', async () => {
    const gm = await HOMES['exported file']!(game);
    while (gm.current().view!.last) await gm.send({ type: 'undo' });
    for (const state of states.slice(1)) {
      expect(await gm.send({ type: 'redo' })).toEqual({ ok: true });
      expectSame(gm.current().view!.state, state);
    }
  });

  test('is given to programs by the API with whole tables, and patches and commands to match', async () => {
    const { url } = await releaseOneServer();
    const { campaign } = viewOf(await guest(url, { token: `seat-${game}` }));
    const given = await (await call(url, `campaigns/${campaign}`)).json();
    statesOf(given).forEach((state, cursor) => expectSame(state, states[cursor]!));
    // A grenade's radius and the everyday skills are stand-ins that release 1 didn't have.
    const asThen = (key: string, value) =>
      key === 'rows' ? value.filter(({ id }) => !isLaterSkill('skills', id)) : value;
    const actions = JSON.stringify(
      given.journal.map(({ action }) => action),
      asThen,
    ).replaceAll(',"radius"]', ']');
    expect(JSON.parse(actions)).toMatchObject(old.journal.map(({ action }) => action));
  });

  test('is backed up in the browser as it was, and upgraded once when two tabs open it', async () => {
    const dump = readDump(`${FOLDER}/layout-1-campaigns-1-every-command.json`);
    await fillBrowser(dump);
    const id = await idInBrowser(game);
    const { revision } = dump.stores[0]!.values.find((record) => record!['id'] === id) as {
      revision: number;
    };
    const tabs = await Promise.all([tab(id), tab(id)]);
    expect(tabs.map((each) => each.current().view?.revision)).toEqual([revision + 1, revision + 1]);
    expect(JSON.parse(await (await browserHome().backup(id)).text())).toEqual(old);
  });
});

test('release 1’s database is backed up before it is upgraded, and only then', async () => {
  const first = await releaseOneServer();
  first.close();
  await testServer({ data: first.data });
  const backups = listBackups(first.data).filter(({ name }) => name.includes('before-migration'));
  expect(backups).toHaveLength(1);
  expect(readFileSync(backups[0]!.path, 'latin1')).toContain('"version":1');
  expect(readFileSync(backups[0]!.path, 'latin1')).not.toContain('"version":2');
});

describe.each(readdirSync('test/fixtures/browser'))('the browser’s storage in %s', (name) => {
  test.each(GAMES)(
    'opens in the middle of an attack in %s, plays on, and undoes to its start',
    async (game) => {
      await fillBrowser(readDump(`test/fixtures/browser/${name}`));
      const gm = await tab(await idInBrowser(game));
      expect(gm.current().view!.pending?.action?.command.do).toBe('attack');
      for (let left = await playOn(gm, 3); left > 0; left--)
        expect(await gm.send({ type: 'undo' })).toEqual({ ok: true });
      const { recent, state } = gm.current().view!;
      expect([recent, (await loadGame(game)).rules.round(state)]).toEqual([{}, null]);
    },
  );
});
