import { expect, test } from 'vitest';
import { isStandIn } from '../../../engine/rows.ts';
import { pastedBlock } from '../../../files/pasted-cells.ts';
import { loadGame } from '../../../games/index.ts';
import { gridOf, tableShapes } from './columns.ts';
import { gridRows, gridText, pasteAt } from './grid-text.ts';

const game = await loadGame('tassar');
const grids = tableShapes(game).flatMap((shape) => gridOf(shape) ?? []);
const grid = grids[0]!;
const original = game.tables[grid.table]!;

const typed = (text: string) => gridRows(grid, pastedBlock(text), original, true);

test('the skill matrix, and no other table, is a grid', () => {
  expect(grids.map(({ table }) => table)).toEqual(['matrix']);
});

test('rows are found by their heading, added if new, and deleted if emptied', () => {
  expect(typed('3\t–\t4,0\t 5\r\n\t\t\r\n13\t\t−1\t11\r\n')).toEqual([
    { id: 'attribute-3', source: 'own', attribute: 3, level1: 4, level2: 5 },
    { id: 'own-13', name: '13', source: 'own', attribute: 13, level1: -1, level2: 11 },
  ]);
});

test.each([
  ['3\t4\n3\t5', /repeated.*3/],
  ['3\t4\n4\t5\tsex', /bad-cell.*"row":2.*level1/],
  ['3\t4,5', /bad-cell.*level0/],
  ['3\t400', /bad-cell.*"max":99/],
  ['\t4', /bad-cell.*attribute/],
])('%j is refused with its cause', (text, cause) => {
  expect(() => typed(text)).toThrow(cause);
});

test.each([
  [
    'tabs, with empty cells and rows',
    '\t1\t\r\n\t\t\r\n2\t\t3\r\n',
    [
      ['', '1', ''],
      ['', '', ''],
      ['2', '', '3'],
    ],
  ],
  [
    'spaces, as from a PDF',
    ' 4  5 \n6 7',
    [
      ['4', '5'],
      ['6', '7'],
    ],
  ],
  ['one column of decimal commas', '4,0\n5,0\n', [['4,0'], ['5,0']]],
  ['quotes and semicolons', '"4";5', [['4', '5']]],
])('a block may have %s', (_, text, cells) => {
  expect(pastedBlock(text)).toEqual(cells);
});

test('a block pasted into a cell changes those cells alone, and only they stop being stand-ins', () => {
  const lines = pasteAt(gridText(grid, original), pastedBlock('20\t21\n22\t23\n'), 1, 2);
  const rows = gridRows(grid, lines, original, false);
  expect(rows[1]).toMatchObject({ attribute: 2, level0: 0, level1: 20, level2: 21, level3: 3 });
  expect(['level0', 'level1', 'level2'].map((column) => isStandIn(rows[2]!, column))).toEqual([
    true,
    false,
    false,
  ]);
  expect(rows.slice(3)).toEqual(original.slice(3));
  expect(() => pasteAt(lines, pastedBlock('1\t2'), 0, 9)).toThrow('too-big');
  expect(() => pasteAt(lines, pastedBlock('1\n2'), lines.length - 1, 1)).toThrow('too-big');
});
