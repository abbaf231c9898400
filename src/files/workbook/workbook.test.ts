import { describe, expect, test } from 'vitest';
import { readRoster, refusalOf } from '../../../test/roster-reading.ts';
import {
  formatted,
  type TestCell,
  type TestSheet,
  turned,
  workbookOf,
  zipped,
} from '../../../test/workbooks.ts';
import { FILE_LIMITS } from '../limits.ts';

const HEADINGS = ['name', 'strength', 'speed', 'knowledge', 'toughness', 'melee', 'weapons'];
const VIDE = ['Vide', 6, 7, 4, 6, 2, 'sword, sling'];
const MANS = ['Måns', 7, 5, 5, 7, 1, 'dagger'];
const ROWS = [HEADINGS, VIDE, MANS];
const NOTES: TestSheet = { name: 'Read me', rows: [['Name', 'Our campaign', 2026]] };

const { cast: CLEAN } = await readRoster(ROWS.map((cells) => cells.join(';')).join('\n'));

const changed = (at: number, cell: TestCell): TestCell[][] => [
  HEADINGS,
  (VIDE as TestCell[]).with(at, cell),
  MANS,
];
const withColumn = (...cells: TestCell[]): TestCell[][] => ROWS.map((row, at) => [...row, cells[at] ?? null]);
const read = (...sheets: TestSheet[]) => readRoster(workbookOf(sheets));
const refusal = (...sheets: TestSheet[]) => refusalOf(workbookOf(sheets));

test.each<[string, TestSheet]>([
  ['characters in rows', { rows: ROWS }],
  ['characters in columns', { rows: turned(ROWS) }],
  [
    'a merged title and empty rows and columns',
    {
      rows: [['Our party'], [], ...ROWS.flatMap((row) => [[null, row[0] ?? '', null, ...row.slice(1)], []])],
      merges: ['A1:H1'],
    },
  ],
  ['a merged title over columns', { rows: [['Our party'], [], ...turned(ROWS)], merges: ['A1:C1'] }],
  [
    'headings in two rows',
    {
      rows: [
        ['name', 'Attributes', null, null, null, 'melee', 'weapons'],
        [null, ...HEADINGS.slice(1, 5)],
        VIDE,
        MANS,
      ],
      merges: ['A1:A2', 'B1:E1', 'F1:F2', 'G1:G2'],
    },
  ],
  [
    'one heading over two columns',
    { rows: [HEADINGS, [...VIDE.with(6, 'sword'), 'sling'], MANS], merges: ['G1:H1'] },
  ],
  [
    'a second table in another order',
    { rows: [HEADINGS, VIDE, [], HEADINGS.toReversed(), MANS.toReversed()] },
  ],
  [
    'cells with no address',
    {
      rows: [HEADINGS, VIDE],
      tail: `<row>${MANS.map((cell) => `<c t="str"><v>${cell}</v></c>`).join('')}<c/></row>`,
    },
  ],
  ['numbers stored as text', { rows: ROWS.map((row) => row.map((cell) => ` ${cell} `)) }],
  ['a calculated formula', { rows: changed(1, { xml: '<f>0.1*60</f><v>6.000000000000001</v>' }) }],
  [
    'a formula over the whole sheet',
    { rows: changed(1, { xml: '<f t="array" ref="B2:XFD1048576">6</f><v>6</v>' }) },
  ],
  ['decimals that only the format adds', { rows: changed(1, formatted(6, '0.00')) }],
  ['a formula that gives no text', { rows: [...ROWS, [{ attributes: 't="str"', xml: '<f>""</f><v></v>' }]] }],
])('a workbook with %s reads like the clean CSV', async (_, sheet) => {
  expect(await read(sheet)).toEqual({ cast: CLEAN, warnings: [] });
});

test('shared and rich text is read without its formatting and its phonetic guide', async () => {
  const strings = ['<r><rPr><b/></rPr><t>Vi</t></r><r><t>de</t></r><rPh sb="0" eb="1"><t>ヴ</t></rPh>'];
  const rows = changed(0, { attributes: 't="s"', xml: '<v>0</v>' });
  expect((await readRoster(workbookOf([{ rows }], { strings }))).cast).toEqual(CLEAN);
});

test('a field of text takes a number or a date as it is shown, and a tick box is yes or no', async () => {
  const rows = [
    [...HEADINGS, 'money', 'notes', 'hidden'],
    [formatted(7, '000'), ...VIDE.slice(1), formatted(12, '0 "kr"'), formatted(46146, 'd.m.'), true],
    [...MANS, null, 'One_x000D_\ntwo', false],
  ];
  expect((await read({ rows })).cast).toMatchObject([
    { name: '007', sheet: { money: '12 kr' }, notes: '4.5.', hidden: true },
    { notes: 'One\ntwo', hidden: false },
  ]);
});

test.each<[TestCell, string]>([
  [{ attributes: 't="e"', xml: '<f>A1</f><v>#REF!</v>' }, 'The cell shows the error “#REF!”.'],
  [{ xml: '<f>1+1</f><v/>' }, 'The formula here has not been calculated.'],
  [formatted(2, 'd.m.'), 'The cell holds a date or a time (2.1.).'],
  [formatted(1, '0%'), '“100%”'],
  [true, '“true”'],
  [1.5, '“1.5” is not a whole number.'],
])('%j for a skill is refused by its cell, either way round', async (cell, reason) => {
  const rows = changed(5, cell);
  expect(await refusal({ rows })).toContain(`sheet “Party”, cell F2, “melee”: ${reason}`);
  expect(await refusal({ rows: turned(rows) })).toContain(`sheet “Party”, cell B6, “melee”: ${reason}`);
});

test('the 0 that a program leaves for Excel to calculate is not a figure', async () => {
  const rows = changed(1, { xml: '<f>3+3</f><v>0</v>' });
  const settings = '<calcPr fullCalcOnLoad="1"/>';
  expect(await refusalOf(workbookOf([{ rows }], { settings }))).toMatch(/B2.*not been calculated/);
});

test('what is missing is told by the character’s row or column, with the other problems', async () => {
  const rows = [HEADINGS, (VIDE as TestCell[]).with(1, null), MANS.with(6, 'digger')];
  expect((await refusal({ rows })).split('\n')).toEqual([
    'sheet “Party”, row 2: “strength” is missing.',
    'sheet “Party”, cell G3, “weapons”: “digger” is not known here. Did you mean “dagger”?',
  ]);
  expect(await refusal({ rows: turned(rows) })).toContain('sheet “Party”, column B: “strength” is missing.');
});

test('a cell that is merged across characters is each one’s, but a name makes no twin', async () => {
  const rows = withColumn('side', 'foes');
  const sides = (await read({ rows, merges: ['H2:H3'] })).cast.map(({ side }) => side);
  expect(sides).toEqual(['foes', 'foes']);
  const merges = 'ABCDEF'.split('').map((column) => `${column}2:${column}3`);
  const tall = await read({ rows: [HEADINGS, VIDE, [...Array<null>(6).fill(null), 'bow']], merges });
  expect(tall.cast).toHaveLength(1);
  expect(tall.warnings).toEqual(['sheet “Party”, cell G3: “bow” is not a character, and is left out.']);
});

test('nothing is left out silently', async () => {
  const rows = [VIDE, ...withColumn('Player', { attributes: 't="e"', xml: '<v>#N/A</v>' })];
  const tail = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>';
  const { cast, warnings } = await read(
    NOTES,
    { rows, tail, merges: ['G3:H3'] },
    { name: 'Old', rows: ROWS, hidden: true },
    { name: 'Empty', rows: [] },
  );
  expect(cast).toEqual(CLEAN);
  expect(warnings).toEqual([
    expect.stringMatching(/^sheet “Read me”: No headings here/),
    expect.stringMatching(/^sheet “Old”: The sheet is hidden/),
    'sheet “Party”, row 1: This comes before the headings, and is left out.',
    expect.stringMatching(/^sheet “Party”, cell G3: This cell is merged/),
    expect.stringMatching(/^sheet “Party”, cell H2, “Player”: This column is not known/),
    expect.stringMatching(/^sheet “Party”, cell XFD1048576: This column is not known/),
    'sheet “Party”, cell XFD1048576: “1” is not a character, and is left out.',
  ]);
});

test('totals are no characters, also above a footer', async () => {
  const { cast, warnings } = await read({
    rows: [...ROWS, ['Total', 13, 12, 9, 13], ['Average', 7, 6, 5, 7], ['May']],
  });
  expect(cast).toEqual(CLEAN);
  expect(warnings).toHaveLength(3);
});

describe('several sheets', () => {
  const heroes = { name: 'Hjältar', rows: [HEADINGS, VIDE] };
  const hunters = {
    name: 'Hunt',
    rows: [
      ['name', 'body', 'mind', 'soul'],
      ['Aino', 4, 5, 6],
    ],
  };

  test('are one cast, and a sheet that is named for a side gives it', async () => {
    const { cast, warnings } = await read(heroes, { name: 'Foes', rows: turned([HEADINGS, MANS]) });
    expect(cast.map(({ name, side }) => `${name} ${side}`)).toEqual(['Vide heroes', 'Måns foes']);
    expect(warnings).toEqual([]);
  });

  test('say so when one names no side', async () => {
    const { warnings } = await read(heroes, { name: 'Cellar', rows: [HEADINGS, MANS] });
    expect(warnings).toEqual([expect.stringContaining('their characters are heroes: Cellar.')]);
  });

  test('for two games need the game chosen', async () => {
    expect(await refusal(heroes, hunters)).toContain('doesn’t say which game');
    expect(await readRoster(workbookOf([heroes, hunters]), 'tristat')).toMatchObject({
      cast: [{ name: 'Aino' }],
      warnings: ['sheet “Hjältar”: The characters for another game are left out.'],
    });
    expect(await refusalOf(workbookOf([hunters]), 'tassar')).toContain('is for the game “tristat”');
  });

  test('with no roster in view are refused', async () => {
    expect(await refusal(NOTES, { ...heroes, hidden: true })).toMatch(/^No sheet in view.*\n.*Unhide it/);
  });
});

describe('a file that can’t be read', () => {
  const compound = (stream: string): Buffer =>
    Buffer.concat([Buffer.from('d0cf11e0a1b11ae1', 'hex'), Buffer.from(stream, 'utf16le')]);

  test('says what to do', async () => {
    expect(await refusalOf(compound('Workbook'))).toContain('save it as .xlsx or CSV');
    expect(await refusalOf(zipped({ 'content.xml': '<a/>' }))).toContain('save it as .xlsx or CSV');
    expect(await refusalOf(compound('EncryptedPackage'))).toContain('has a password');
    expect(await refusalOf((await workbookOf([{ rows: ROWS }])).subarray(0, 900))).toContain('cut off');
    const files = { 'xl/worksheets/sheet0.xml': '<worksheet><sheetData><row>' };
    expect(await refusalOf(workbookOf([{ rows: ROWS }], { files }))).toContain('cut off or damaged');
  });

  test('names the limit on cells', async () => {
    const tail = `<row>${'<c><v>1</v></c>'.repeat(100)}</row>`.repeat(FILE_LIMITS.workbookCells / 100);
    expect(await refusal({ rows: ROWS, tail })).toContain('More than 50,000 cells');
  });

  test('names the limit that it unpacks past, also if it lies about its size', async () => {
    const bomb = await workbookOf([{ rows: ROWS, tail: ' '.repeat(FILE_LIMITS.workbookUnpacked) }]);
    expect(await refusalOf(bomb)).toContain('unpacks to more than the limit of 10 MB');
    // The last entry's unpacked size, in its own header and in the zip's directory.
    bomb.writeUInt32LE(1000, bomb.lastIndexOf('PK\x03\x04') + 22);
    bomb.writeUInt32LE(1000, bomb.lastIndexOf('PK\x01\x02') + 24);
    expect(await refusalOf(bomb)).toContain('past the limit of 10 MB');
  });
});
