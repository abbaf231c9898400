import { expect, test } from 'vitest';
import { millAdventure, OWN_ROWS, tablesWith } from '../../../test/adventure-parcel.ts';
import { exampleState, openTable } from '../../../test/open-table.ts';
import { refusalOf } from '../../../test/pictures.ts';
import type { Game } from '../../engine/game.ts';
import { LIMITS } from '../../engine/limits.ts';
import { SHARED_TABLES } from '../../engine/shared-tables.ts';
import type { State } from '../../engine/state.ts';
import { GAME_IDS, loadGame } from '../../games/index.ts';
import { translatorFor } from '../catalogues.ts';
import { planImport } from './plan.ts';
import { parcelOf } from './write.ts';

type Changes = Parameters<typeof tablesWith>[1];

const game: Game = await loadGame('tassar');
const t = await translatorFor(game, 'en');
const mill = millAdventure(game);

const parcelWith = (changes: Changes) => parcelOf(game, tablesWith(game, changes), mill);
const campaignWith = (changes: Changes): State => ({
  ...exampleState(game),
  tables: tablesWith(game, changes),
});
const plan = (state: State, sent: Changes = OWN_ROWS) =>
  planImport(game, state, parcelWith(sent), (name) => t.text(name));
const rowOf = ({ tables }: State, table: string, id: string) => tables[table]?.find((row) => row.id === id);

/** Also holds that every row which the campaign had is still there, as it was. */
async function imported(before: State, sent?: Changes) {
  const { send, view } = await openTable(game, before);
  const {
    commands: [command, ...also],
    rows,
  } = plan(before, sent);
  expect(await send({ type: 'act', command, also })).toEqual({ ok: true });
  const { state } = view();
  for (const [table, old] of Object.entries(before.tables))
    expect(state.tables[table]?.slice(0, old.length)).toEqual(old);
  const scenes = state.adventures!.at(-1)!.scenes;
  const told = Object.entries(rows).flatMap(([fate, names]) =>
    names.map((name) => `${fate} ${t.text(name)}`),
  );
  return { state, send, view, told: told.toSorted(), scenes, foe: scenes[1]!.encounter!.cast[0]!.sheet };
}

test('a file has the own and changed rows that are named, also through other rows, and no others', () => {
  const ids = Object.values(parcelWith(OWN_ROWS).tables).flatMap((rows = []) => rows.map(({ id }) => id));
  expect(ids.toSorted()).toEqual(['own-charm', 'own-hex', 'own-itch', 'own-lore', 'own-needle', 'sword']);
});

test('an import adds the adventure and its rows, says which, and is one undo', async () => {
  const before = exampleState(game);
  const { state, told, foe, send, view } = await imported(before);
  expect(told).toEqual([
    'added Charm',
    'added Hex',
    'added Itch',
    'added Lore',
    'added Nål',
    'copied Sword (Möllan)',
  ]);
  expect(foe).toMatchObject({ weapons: ['own-sword-möllan', 'own-needle', 'bow'] });
  expect(rowOf(state, 'weapons', 'own-sword-möllan')).toMatchObject({ attackValue: 9, source: 'own' });
  await send({ type: 'undo' });
  expect(view().state).toEqual(before);
});

test('rows that are the same are reused', async () => {
  const { state, told } = await imported(campaignWith(OWN_ROWS));
  expect(told).toEqual([]);
  expect(state.adventures).toEqual([mill]);
});

test('a second import is another adventure, and shares the rows of the first', async () => {
  const first = await imported(exampleState(game));
  const { state, told, scenes } = await imported(first.state);
  expect(told).toEqual([]);
  expect(scenes).toEqual(first.scenes);
  expect(state.adventures?.[0]).toEqual(first.state.adventures?.[0]);
  expect(state.adventures?.map(({ name }) => name)).toEqual(['Möllan', 'Möllan 2']);
});

test('a row that differs comes under a new id, and so does each row that leads to it', async () => {
  const theirs = { ...OWN_ROWS, skills: { 'own-lore': { name: 'Lore', attribute: 'speed' } } };
  const { state, told, scenes, foe } = await imported(campaignWith(theirs));
  expect(told).toEqual(['copied Charm (Möllan)', 'copied Hex (Möllan)', 'copied Lore (Möllan)']);
  expect(scenes[0]?.cues?.[0]?.order).toMatchObject({ skill: 'own-lore-möllan' });
  expect(foe).toHaveProperty(['skills', 'own-lore-möllan', 'level'], 1);
  expect(scenes[1]?.loot?.items?.[0]?.kind).toBe('own-charm-möllan');
  expect(rowOf(state, 'items', 'own-charm-möllan')).toMatchObject({ power: 'own-hex-möllan' });
  expect(rowOf(state, 'powers', 'own-hex-möllan')).toMatchObject({
    skill: 'own-lore-möllan',
    condition: 'own-itch',
  });
});

test('our arrows follow a changed bow', async () => {
  const { state, scenes } = await imported(exampleState(game), { weapons: { bow: { range: 99 } } });
  expect(rowOf(state, 'items', scenes[1]!.loot!.items![1]!.kind!)).toMatchObject({ for: 'own-bow-möllan' });
});

test('their house rule holds for a row that the file did not change, and for our skills', async () => {
  const theirs = campaignWith({ weapons: { bow: { range: 99 } } });
  const { state, told } = await imported(theirs, { skills: { melee: { attribute: 'knowledge' } } });
  expect(told).toEqual(['kept Melee']);
  expect(state.adventures).toEqual([mill]);
});

test('a row of ours that they deleted comes back as we ship it, and one of their own stays deleted', async () => {
  const deletedRows = { weapons: [{ id: 'own-needle', name: 'Nål' }] };
  const { state, told } = await imported({
    ...campaignWith({ weapons: { bow: null, sword: null } }),
    deletedRows,
  });
  expect(told).toEqual(
    expect.arrayContaining(['restored Bow', 'copied Nål (Möllan)', 'copied Sword (Möllan)']),
  );
  expect(rowOf(state, 'weapons', 'bow')).toEqual(rowOf(exampleState(game), 'weapons', 'bow'));
  expect([rowOf(state, 'weapons', 'own-needle'), rowOf(state, 'weapons', 'sword')]).toEqual([
    undefined,
    undefined,
  ]);
});

test('a row that names one which the sender deleted comes without that cell', async () => {
  const { state } = await imported(exampleState(game), { ...OWN_ROWS, conditions: {} });
  expect(rowOf(state, 'powers', 'own-hex')).not.toHaveProperty('condition');
});

test('a full shelf and a full table are refused', async () => {
  const adventures = Array.from({ length: LIMITS.adventures }, (_, at) => ({ ...mill, id: `a${at}` }));
  expect(await refusalOf(() => plan({ ...exampleState(game), adventures }))).toBe(
    'problem.adventure.no-room',
  );
  const state = exampleState(game);
  const items = Array.from({ length: LIMITS.rows }, (_, at) => ({ ...state.tables.items[0]!, id: `i${at}` }));
  expect(await refusalOf(() => plan({ ...state, tables: { ...state.tables, items } }))).toBe(
    'problem.adventure.table-full',
  );
});

test.each(GAME_IDS)('%s lists its shared tables last, in the order that an import sets them', async (id) => {
  expect(Object.keys((await loadGame(id)).schemas.tables).slice(-3)).toEqual(SHARED_TABLES);
});
