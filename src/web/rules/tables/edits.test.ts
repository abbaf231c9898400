import { describe, expect, test } from 'vitest';
import { strictTranslators } from '../../../../test/translators.ts';
import { schemasOf } from '../../../engine/schemas.ts';
import type { Row } from '../../../engine/state.ts';
import { GAME_IDS, loadGame } from '../../../games/index.ts';
import { cellText, columnName, showTable } from './cells.ts';
import { cellOf, tableShapes } from './columns.ts';
import { cellsOf, editedRow, newRow, sameRows } from './edits.ts';

describe.each(GAME_IDS)('the editor, given the tables of %s,', async (id) => {
  const game = await loadGame(id);
  const translators = await strictTranslators(game);

  test.each(tableShapes(game))('makes a row for $id that the game accepts', ({ id: table, columns }) => {
    const rows = [...game.tables[table]!, newRow('Constructor', cellsOf(columns, undefined), [])];
    expect(schemasOf(game).command.parse({ do: 'set-table', table, rows })).toEqual({
      do: 'set-table',
      table,
      rows,
    });
  });

  test.each(tableShapes(game))('has words for all of $id, and hides no figure', (shape) => {
    for (const t of translators) {
      for (const column of shape.columns) {
        expect(columnName(t, shape.id, column)).not.toBe('');
        if (column.kind === 'choice')
          for (const choice of column.choices) cellText(t, game.tables, shape.id, column, choice);
      }
      for (const { row, cells, notes } of showTable(t, game.tables, shape).rows) {
        const shown = [...cells, ...notes].map(({ text }) => text).join('|');
        const unusual = shape.columns.filter((column) => cellOf(row, column) !== column.initial);
        const texts = unusual.map((column) =>
          cellText(t, game.tables, shape.id, column, cellOf(row, column)),
        );
        expect(texts.filter((text) => !shown.includes(text))).toEqual([]);
      }
    }
  });
});

const bow = {
  id: 'bow',
  source: 'rules',
  standIns: ['power', 'range'],
  power: 3,
  range: 20,
  reload: 1,
} as Row;

test('a changed figure is the group’s own, and the other stand-ins stay marked', () => {
  expect(editedRow(bow, { power: 4, range: 20, reload: 1 })).toEqual({
    ...bow,
    power: 4,
    source: 'own',
    standIns: ['range'],
  });
});

test('a row that is saved unchanged keeps its marks, unless the group vouches for it', () => {
  const cells = { power: 3, range: 20, reload: 1 };
  expect(editedRow(bow, cells)).toBe(bow);
  expect(editedRow(bow, cells, true)).toEqual({ id: 'bow', source: 'own', ...cells });
});

test('new rows get ids of their own, whatever they are called', () => {
  const rows: Row[] = [];
  for (const name of ['Stoppnål', 'stoppnål!', '=+', '<>']) rows.push(newRow(name, {}, rows));
  expect(rows.map(({ id }) => id)).toEqual(['own-stoppnål', 'own-stoppnål-2', 'own', 'own-2']);
});

test('a table counts as changed by its figures, not by the order of its fields', () => {
  expect(sameRows([bow], [Object.fromEntries(Object.entries(bow).toReversed()) as Row])).toBe(true);
  expect(sameRows([bow], [{ ...bow, power: 4 } as Row])).toBe(false);
});
