import { expect, test } from 'vitest';
import { readRoster, refusalOf } from '../../test/roster-reading.ts';

const { cast: CLEAN } = await readRoster(
  'name,body,mind,soul,weapons\nAino,4,5,6,"knife, heavy pistol"\nVeikko,7,5,3,',
);

const TURNED = `name,Aino,Veikko
body,4,7
mind,5,5
soul,6,3
weapons,"knife, heavy pistol",
`;
const TABS = TURNED.replaceAll(/,(?! )/g, '\t').replaceAll('"', '');

test.each([
  ['commas', TURNED],
  ['spaces after the commas', TURNED.replaceAll(/,(?! )/g, ', ')],
  ['tabs, as pasted cells have', TABS],
  ['colons after the headings', TABS.replaceAll(/^\w+/gm, '$&:')],
  [
    'a Markdown table',
    TABS.replaceAll('\t', ' | ').replaceAll(/^.+$/gm, '| $& |').replace('\n', '\n|--|--|\n'),
  ],
  [
    'titles, subheadings and an empty column',
    `Hunters: 2026\n\n${TURNED.replace('body', 'Stats\nbody').replaceAll(/^./gm, ',$&')}`,
  ],
  ['no heading for the names', TURNED.replace('name', '')],
  ['the names last', `${TURNED.replace(/.*\n/, '')}name,Aino,Veikko`],
  ['the headings on the right', TABS.replaceAll(/^(\w+)\t(.*)$/gm, '$2\t$1')],
])('characters in columns, with %s, read like the clean roster', async (_, text) => {
  expect(await readRoster(text)).toEqual({ cast: CLEAN, warnings: [] });
});

test('one character can be a column of values', async () => {
  expect((await readRoster('Nimi;Veikko\nBody;7\nMind;5\nSoul;3')).cast).toMatchObject([
    { name: 'Veikko', sheet: CLEAN[1]?.sheet },
  ]);
});

test('unknown rows, a column of remarks and a guess at the names are told', async () => {
  const text = `${TABS.replace('name', 'Stat').replace('7', '7\tHow tough\tand quick')}Player\tMum\tDad`;
  expect(await readRoster(text)).toEqual({
    cast: CLEAN,
    warnings: [
      'cell A1: No row is called “name”, so the row “Stat” is read as the names.',
      expect.stringMatching(/^cell A6, “Player”: This row is not known, and is left out./),
      'cell D2: “How tough” is not a character, and is left out.',
      'cell E2: “and quick” is not a character, and is left out.',
    ],
  });
});

test.each([
  ['5,5', '5,x', 'cell C3, “mind”: “x” is not a number.'],
  ['body,4,7', 'notes,"Two\nlines",\nbody,4,', 'column C: “body” is missing.'],
  ['body,4,7', 'notes,"Two\nlines",\nbody,4,7.5', 'cell C3, “body”: “7.5” is not a whole number.'],
  ['soul', 'souul', 'cell A4, “souul”: There is no row for “soul”. Did you mean “soul”?'],
  [
    '"knife, heavy pistol",',
    'knife, heavy pistol,sword',
    'line 5: The row has more cells than there are headings.',
  ],
  ['weapons', 'name,Saara,Ilmari\nweapons', 'cell B5: “name” is given twice.'],
])('%j as %j is refused where the user sees it', async (from, to, message) => {
  expect(await refusalOf(TURNED.replace(from, to))).toContain(message);
});

test('YAML whose notes hold such a table keeps its own error', async () => {
  const table = 'name|Aino\nbody|4\nmind|5\nsoul|6'.replaceAll(/^/gm, '    ');
  expect(await refusalOf(`- name: Bo\n  notes: |\n${table}`, 'tristat')).toBe('line 1: “body” is missing.');
});
