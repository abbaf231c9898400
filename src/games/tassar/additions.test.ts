import { expect, test } from 'vitest';
import { foe, hero, stage, type Stage } from '../../../test/tassar.ts';
import { derivedOf } from './derived.ts';
import type { Sheet } from './types.ts';

const mouse = { species: 'mouse', strength: 7, speed: 6 };
const shown = ({ state }: Stage, sheet: Sheet) => Object.values(derivedOf(state, sheet).attributes);

const corrected = ({ state }: Stage, modifiers: object, keepFigures?: boolean) => ({
  do: 'set-table',
  table: 'species',
  rows: state.tables.species.map((row) => (row.id === 'mouse' ? { ...row, ...modifiers } : row)),
  keepFigures,
});

test('tassar/species: a corrected species leaves the figures of every sheet, wherever it is kept', () => {
  const sheet = hero({}, mouse);
  const table = stage({ Tilda: sheet, Old: sheet, Rat: foe() })
    .play({ do: 'archive', who: 'Old' })
    .play({ do: 'save-foe', foe: { name: 'Thief', sheet } })
    .play({ do: 'save-encounter', encounter: { name: 'Raid', cast: [{ name: 'Thief', sheet }] } });
  table.play(corrected(table, { strength: -2, speed: 0, knowledge: 1 }, true));
  const { cast, archive, bestiary, encounters } = table.state;
  for (const each of [cast[0], archive[0], bestiary[0], encounters[0]?.cast[0]])
    expect(shown(table, each!.sheet)).toEqual([6, 7, 6, 6]);
  expect(table.log.at(-1)).toContain('4 sheets that use it keep the attributes written on them.');
});

test('tassar/species: the figures outlive deleting the species and resetting the table', () => {
  const table = stage({ Tilda: hero({}, mouse) });
  for (const rows of [[], undefined]) {
    table.play({ do: 'set-table', table: 'species', rows, keepFigures: true });
    expect(shown(table, table.get('Tilda').sheet)).toEqual([6, 7, 6, 6]);
  }
});

test('tassar/species: a correction that a sheet’s figure can’t hold is refused by name', () => {
  const table = stage({ Tilda: hero({}, mouse) });
  expect(table.refusal(corrected(table, { speed: 8 }, true))?.reason).toMatchObject({
    key: 'refusal.figures-unreachable',
    values: { name: { words: 'Tilda' } },
  });
});

test('tassar/species: a step that doesn’t ask to keep the figures moves them, as in release 1', () => {
  const table = stage({ Tilda: hero({}, mouse) });
  table.play(corrected(table, { strength: -2 }));
  expect(shown(table, table.get('Tilda').sheet)).toEqual([5, 7, 6, 6]);
});
