import { expect, test } from 'vitest';
import { playScripted } from '../../../engine/hosts/script-host.ts';
import { newState } from '../../../engine/new-state.ts';
import { seededDie } from '../../../engine/random.ts';
import type { Row, State } from '../../../engine/state.ts';
import { listOf, say, words } from '../../../engine/text.ts';
import { pasteIntoTable } from '../../../files/grid.ts';
import { loadGame } from '../../../games/index.ts';
import { nameInTable } from '../../cast/sheet/row-names.ts';
import { carriersOf } from './carriers.ts';

const game = await loadGame('tassar');
const ours = game.tables['weapons']!;
// It has been renamed since it got its id.
const spear = { ...ours.at(-1)!, id: 'own-tagg', name: 'Törnspjut XL', source: 'own' as const };
const { average } = game.content.templates;
const armed = (name: string) => ({ name, sheet: { ...average, weapons: [spear.id] } });
const state: State = {
  ...newState(game, {
    tables: { weapons: [...ours, spear] },
    cast: [armed('Vide'), { name: 'Måns', sheet: average }],
  }),
  bestiary: [armed('Rat')],
  encounters: [{ name: 'Ambush', cast: [armed('Rat'), armed('Stoat')] }],
};
const withRows = (before: State, rows: readonly Row[]) =>
  playScripted(game, before, { do: 'set-table', table: 'weapons', rows }, {}, seededDie(1)).state;
const gone = (name: string) => say('cast.not-in-table', { name: words(name) });

test('a deleted row keeps its name on a sheet', () => {
  expect(nameInTable({ game, state: withRows(state, ours) }, 'weapons', spear.id)).toEqual(
    gone('Törnspjut XL'),
  );
});

test('one whose name was never kept is not shown by its id', () => {
  expect(nameInTable({ game, state }, 'weapons', 'own-törnspjut')).toEqual(gone('Törnspjut'));
});

test('all who have a row are named once, wherever they are', () => {
  expect(carriersOf(game, state, 'weapons', [spear])).toEqual(listOf(['Vide', 'Rat', 'Stoat'].map(words)));
  expect(carriersOf(game, state, 'armour', [spear])).toBeUndefined();
});

test('pasted back, it is the row that they carry', () => {
  const deleted = withRows(state, ours);
  const { rows } = pasteIntoTable(game, deleted, 'weapons', 'Name,attack value\ntörnspjut XL,3\nTagg,1');
  expect(rows.slice(ours.length).map(({ id }) => id)).toEqual(['own-tagg', 'own-tagg-2']);
  expect(withRows(deleted, rows).deletedRows).toEqual({ weapons: [] });
});

test('one of the game’s rows that is pasted back has the cells that were not pasted', () => {
  const deleted = withRows(
    state,
    ours.filter(({ id }) => id !== 'sword'),
  );
  const { rows } = pasteIntoTable(game, deleted, 'weapons', 'Name,attack value\nSvärd,9');
  expect(rows.at(-1)).toMatchObject({ id: 'sword', attackValue: 9, swordLike: true });
});
