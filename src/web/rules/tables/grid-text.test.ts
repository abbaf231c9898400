import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal } from '../../../engine/refusal.ts';
import { isStandIn } from '../../../engine/rows.ts';
import { schemasOf } from '../../../engine/schemas.ts';
import { loadGame } from '../../../games/index.ts';
import { gridOf, tableShapes } from './columns.ts';
import { gridRows, gridText, pasteAt, readPastedGrid, splitCells } from './grid-text.ts';

const game = await loadGame('tassar');
const grid = tableShapes(game).map(gridOf).find(Boolean)!;
const original = game.tables[grid.table]!;

const paste = (text: string, swapped = false) =>
  gridRows(grid, readPastedGrid(grid, text, swapped), original, true);

const EXPECTED = [
  { id: 'attribute-3', source: 'own', attribute: 3, level1: 4, level2: 5 },
  { id: 'own-13', name: '13', source: 'own', attribute: 13, level1: -1, level2: 11 },
];

test.each([
  ['a spreadsheet’s copy', '\tN1\tN2\r\n3\t4\t5\r\n13\t-1\t11\r\n'],
  ['a named corner and semicolons', 'Grundegenskap;Nivå 1;Nivå 2\n3;4;5\n13;−1;11'],
  ['quoted commas', '"Attribute, level",1,2\n3,4,5\n13,-1,"11"'],
  ['spaces, with the corner lost', 'N1 N2\n 3  4 5\n13 -1 11'],
  [
    'a title, empty rows and columns, decimal commas',
    '\tMatris\t\t\n\n\tSTY\tn1\t\tn2\n\t3\t4,0\t\t5\n\t\t\n\t13\t-1\t\t11',
  ],
  ['columns in another order, and dashes', '\t2\t1\t0\n3\t5\t4\t–\n13\t11\t-1\t-'],
])('%s reads the same', (_, text) => {
  expect(paste(text)).toEqual(EXPECTED);
});

test('rows and columns can be swapped', () => {
  expect(paste('\t3\t13\nN1\t4\t-1\nN2\t5\t11', true)).toEqual(EXPECTED);
});

test.each([
  ['1\t2\t3\n2\t3\t4', /no-headings/],
  ['N1\tN2', /no-headings/],
  ['\tN1\tN9\n3\t4\t5', /unknown-column.*N9/],
  ['\tN1\tN2\n3\t4\t5\t6\n4\t5\t6', /unknown-column/],
  ['\tN1\tN1\n3\t4\t5', /repeated.*N1/],
  ['\tN1\tN2\n3\t4\t5\n3\t5\t6', /repeated.*3/],
  ['\tN1\tN2\n3\t4\t5\n4\t5\tsex', /bad-cell.*"row":2.*level2.*sex/],
  ['\tN1\tN2\n3\t4,5\t5', /bad-cell.*4,5/],
  ['\tN1\tN2\n3\t400\t5', /bad-cell.*400/],
  ['\tN1\tN2\n1-2\t4\t5', /bad-cell.*attribute.*1-2/],
  ['\tN1\tN2\n-3\t4\t5', /bad-cell.*attribute.*-3/],
])('%j is refused with its cause', (text, cause) => {
  expect(() => paste(text)).toThrow(cause);
});

test('any text gives rows that the game accepts, or a refusal', () => {
  const cell = fc.constantFrom('', '', 'N1', 'N2', '0', '3', '4', '7', '-', '1e9', '"', 'x');
  const text = fc.array(fc.array(cell, { minLength: 1, maxLength: 3 }), { maxLength: 3 });
  const outcomes = fc.sample(text, { seed: 1, numRuns: 1500 }).map((lines) => {
    try {
      const rows = paste(lines.map((line) => line.join('\t')).join('\n'));
      return schemasOf(game).command.safeParse({ do: 'set-table', table: grid.table, rows }).success;
    } catch (error) {
      return error instanceof Refusal ? 'refused' : error;
    }
  });
  expect(new Set(outcomes)).toEqual(new Set([true, 'refused']));
});

test('a block pasted into a cell changes those cells alone, and only they stop being stand-ins', () => {
  const lines = pasteAt(gridText(grid, original), splitCells('20\t21\n22\t23\n'), 1, 2);
  const rows = gridRows(grid, lines, original, false);
  expect(rows[1]).toMatchObject({ attribute: 2, level0: 0, level1: 20, level2: 21, level3: 3 });
  expect(['level0', 'level1', 'level2'].map((column) => isStandIn(rows[2]!, column))).toEqual([
    true,
    false,
    false,
  ]);
  expect(rows.slice(3)).toEqual(original.slice(3));
  expect(() => pasteAt(lines, splitCells('1\t2'), 0, 9)).toThrow('too-big');
  expect(() => pasteAt(lines, splitCells('1\n2'), lines.length - 1, 1)).toThrow('too-big');
});
