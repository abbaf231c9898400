import { expect, test } from 'vitest';
import { newState } from '../engine/new-state.ts';
import { loadGame } from '../games/index.ts';
import { pasteIntoTable } from './grid.ts';
import { attempt } from './problem.ts';

const game = await loadGame('tassar');
const paste = (table: string, text: string, swapped?: boolean) =>
  pasteIntoTable(game, newState(game), table, text, swapped);

test.each([
  ['bare numbers for headings', '\t1\t2\r\n4\t5\t7\r\n13\t14\t15\r\n'],
  ['a title and the game’s words', 'Färdighetsmatris\n\nGrundegenskap\tN1\tN2\n4\t5,0\t7\n13\t14\t15'],
  ['spaces between the cells', 'Attribute 1 2\n 4  5  7\n13 14 15'],
])('a part of the skill matrix can be pasted with %s', (_, text) => {
  const { rows, changed, added } = paste('matrix', text);
  expect({ changed, added }).toEqual({ changed: 1, added: 1 });
  expect(rows[3]).toMatchObject({
    id: 'attribute-4',
    level1: 5,
    level2: 7,
    source: 'own',
    standIns: expect.arrayContaining(['level0', 'level3']),
  });
  expect(rows.at(-1)).toMatchObject({ attribute: 13, level1: 14, level2: 15 });
});

test.each([
  ['in a Markdown fence', '```csv\nName,attack value\nThorn,1\nPin,2\n```\n', 'Thorn'],
  ['with another separator in one cell', 'Name,attack value\nThorn; long,1\nPin,2', 'Thorn; long'],
])('rows can be pasted %s', (_, text, name) => {
  const { rows, added } = paste('weapons', text);
  expect(rows.slice(-added)).toMatchObject([
    { name, attackValue: 1 },
    { name: 'Pin', attackValue: 2 },
  ]);
});

test.each(['\t', ';', ' '])('rows and columns can be swapped, with %j between the cells', (separator) => {
  const text = 'Attribute,4,13\nN1,5,14\nN2,7,15\n'.replaceAll(',', separator);
  expect(paste('matrix', text, true).rows).toEqual(paste('matrix', '\t1\t2\n4\t5\t7\n13\t14\t15').rows);
});

test.each([
  ['its levels are named', 'Färdighetsmatris\nGrundegenskap\t4\t5\nN1\t5\t6\nN2\t7\t8'],
  ['they begin at 0', '\t4\t5\n0\t3\t4\n1\t5\t6\n2\t7\t8'],
  ['the top goes past the highest level', 'Nivå 4 5 6 7 8 9\n1 5 6 7 8 9 10\n2 7 8 9 10 11 12'],
])('a matrix with the levels down the side is turned, since %s', (_, text) => {
  const { rows, swapped, warnings } = paste('matrix', text);
  expect({ swapped, warnings }).toEqual({ swapped: true, warnings: [] });
  expect(rows.slice(3, 5)).toMatchObject([
    { attribute: 4, level1: 5, level2: 7 },
    { attribute: 5, level1: 6, level2: 8 },
  ]);
});

test('a matrix that fits either way round says how it was read, until the GM has chosen', () => {
  const text = '\t1\t2\n4\t5\t7\n5\t6\t8';
  expect(paste('matrix', text)).toMatchObject({
    swapped: false,
    warnings: [{ reason: { key: 'problem.either-way' } }],
  });
  expect(paste('matrix', text, false).warnings).toEqual([]);
});

test('a pasted row gets the id that a typed one does, so it goes back to those who carried it', () => {
  expect(paste('weapons', 'Name,attack value\nTörnspjut,3').rows.at(-1)).toMatchObject({
    id: 'own-törnspjut',
  });
});

test('without headings, the width tells whether the attribute is there', () => {
  const levels = '1\t2\t3\t4\t5\t6\t7\t8\t20';
  expect(paste('matrix', levels).rows[0]).toMatchObject({ attribute: 1, level0: 1, level8: 20 });
  expect(paste('matrix', `6\t${levels}`).rows[5]).toMatchObject({
    attribute: 6,
    level0: 1,
    level8: 20,
  });
});

test('named rows are changed or added, and one that says nothing new keeps its source', () => {
  const { rows, changed, added, warnings } = paste(
    'weapons',
    'Vapen\tattack value\tlong\tPrice\nSvärd\t5\t\t9\nDagger\t2\nRose thorn\t1\tx',
  );
  expect({ changed, added, warnings }).toMatchObject({
    changed: 1,
    added: 1,
    warnings: [{ field: 'Price' }],
  });
  expect(rows.filter(({ source }) => source === 'own')).toMatchObject([
    { id: 'sword', attackValue: 5, swordLike: true },
    { name: 'Rose thorn', attackValue: 1, long: true },
  ]);
});

test.each([
  ['1\t2\t3', undefined, 'problem.grid-width'],
  ['\t1\t2\n4\t5\tmany', 2, 'problem.not-number'],
  ['\t1\t2\n4\t5\t6\n4\t6\t7', 3, 'problem.repeated'],
])('%j is refused', (text, line, key) => {
  expect(attempt(() => paste('matrix', text))).toMatchObject({ problems: [{ line, reason: { key } }] });
});
