import { expect, test } from 'vitest';
import { loadGame } from '../games/index.ts';
import { translatorFor } from './catalogues.ts';
import { BadInput, problemLine } from './problem.ts';
import { loadScenario } from './scenario.ts';

const CLEAN = `name,strength,speed,knowledge,toughness,melee,weapons,armour
Vide,6,7,4,6,2,"sword, sling",light
Måns Sjösork,7,5,5,7,1,dagger,
`;
const SEMICOLONS = CLEAN.replaceAll(/,(?! )/g, ';').replaceAll('"', '');

const t = await translatorFor(await loadGame('tassar'), 'en');
const castOf = async (source: string | Uint8Array) => (await loadScenario(source)).state.cast;

test('a roster shows its game by its headings, and has a column for each skill', async () => {
  expect(await castOf(CLEAN)).toMatchObject([
    {
      name: 'Vide',
      sheet: { speed: 7, skills: { melee: { level: 2 } }, weapons: ['sword', 'sling'], armour: 'light' },
    },
    { name: 'Måns Sjösork', sheet: { weapons: ['dagger'], armour: null } },
  ]);
});

test.each<[string, string | Uint8Array]>([
  ['semicolons and decimal commas', SEMICOLONS.replace(';7;5', ';7,0;5,00')],
  ['tabs, in UTF-16', Buffer.from(`\uFEFF${SEMICOLONS.replaceAll(';', '\t')}`, 'utf16le')],
  [
    'a Markdown table',
    SEMICOLONS.replaceAll(';', ' | ')
      .replaceAll(/^(.+)$/gm, '| $1 |')
      .replace('\n', '\n|---|:--:|\n'),
  ],
  ['spaces after the commas', CLEAN.replaceAll(/,(?! )/g, ', ')],
  ['the line ends of an old Macintosh', CLEAN.replaceAll('\n', '\r')],
  ['accents apart from their letters', CLEAN.normalize('NFD')],
  [
    'a separator line, a title and empty rows',
    `sep=;\nOur "party, 2026;;;\n;;;\n${SEMICOLONS.replaceAll('\n', '\n;;;;\n\n')}`,
  ],
  ['an empty first column and a separator at the end', CLEAN.replaceAll(/^(.+)$/gm, ',$1,')],
  ['the heading row again', CLEAN.replace('\nMåns', `\n${CLEAN.split('\n')[0]}\nMåns`)],
  ['a name wrapped in its cell', CLEAN.replace('Måns Sjösork', '"Måns\nSjösork"')],
  ['a title that has the word for names', `Name:,Our party,2026\n${CLEAN}`],
  ['a row saved as one cell', CLEAN.replace(/^Vide.*/m, (row) => `"${row.replaceAll('"', '""')}"`)],
  ['a dash for nothing', CLEAN.replace('dagger,', 'dagger,–')],
  [
    'Swedish words',
    'NAMN;Styrka (STY);sna;KUN;TÅL;Närstridsvapen;Vapen;Rustning\nVide;6;7;4;6;N2;Svärd / Slunga;Lätt\nMåns Sjösork ;7;5;5;7;nivå 1;DOLK;ingen',
  ],
  [
    'a column for each weapon',
    SEMICOLONS.replace('weapons', 'Weapon 1;Weapon 2').replace(', ', ';').replace('dagger', 'dagger;'),
  ],
  [
    'all skills in one column',
    CLEAN.replace('melee', 'skills').replace(',2,', ',melee 2,').replace(',1,', ',Melee: 1,'),
  ],
])('a roster with %s reads like the clean one', async (_, source) => {
  const { state, warnings } = await loadScenario(source);
  expect(state.cast).toEqual(await castOf(CLEAN));
  expect(warnings).toEqual([]);
});

test('a skill’s cell may give a chance', async () => {
  const cast = await castOf(CLEAN.replace(',2,', ',N2 CL 8,').replace(',1,', ',CL7,'));
  expect(cast.map(({ sheet }) => sheet)).toMatchObject([
    { skills: { melee: { level: 2, chance: 8 } } },
    { skills: { melee: { chance: 7 } } },
  ]);
});

test('Tri-Stat’s traits, specialisations, features and layers of armour fit in cells', async () => {
  const [aava] = await castOf(
    'Nimi;body;mind;soul;damn healthy;gun combat;armour;features;overrides: sv\nAava;4;5;6;1;2 (pistol, rifle);thick clothes, 4 partial hidden;Keen eyes -1;9',
  );
  expect(aava!.sheet).toMatchObject({
    traits: { 'damn-healthy': 1 },
    skills: { 'gun-combat': { level: 2, specialisations: ['pistol', 'rifle'] } },
    armour: [{ kind: 'thick-clothes' }, { value: 4, partial: true, hidden: true }],
    features: [{ name: 'Keen eyes', modifier: -1 }],
    overrides: { sv: 9 },
  });
});

test('extra columns and rows are left out, but never silently', async () => {
  const source = `${SEMICOLONS.replace('armour', 'armour;Player;Dodgee').replace('light', 'light;Mum;1')}Printed on Friday\nTotal;13;12;9;13`;
  const { state, warnings } = await loadScenario(source);
  expect(state.cast).toEqual(await castOf(CLEAN));
  expect(warnings.map((warning) => problemLine(t, warning))).toEqual([
    'line 1, “Player”: This column is not known, and is left out.',
    'line 1, “Dodgee”: This column is not known, and is left out. Did you mean “dodge”?',
    'line 4: “Printed on Friday” is not a character, and is left out.',
    'line 5: “Total” is not a character, and is left out.',
  ]);
});

test.each([
  ['speed', 'sped', 'line 1, “sped”: There is no column for “speed”. Did you mean “speed”?'],
  ['dagger', 'digger', 'line 3, “weapons”: “digger” is not known here. Did you mean “dagger”?'],
  [',7,5,5', ',,5,5', 'line 3: “strength” is missing.'],
  ['Vide,6', 'Vide,6,0', 'line 2: The row has more cells than there are headings.'],
  [',2,', ',2/8,', 'line 2, “melee”: “2/8” is not a number.'],
  ['dagger,', 'dagger,#REF!', 'line 3, “armour”: “#REF!” is not'],
  ['melee', 'STY', 'line 2: “strength” is given twice.'],
  ['sling"', 'sling', 'line 2: A quote opens in this row and is not closed.'],
  [
    'sword, sling",light\nMåns Sjösork,7',
    'sword,\nsling",light\nMåns Sjösork,x',
    'line 4, “strength”: “x” is not a number.',
  ],
  ['name', 'who', 'No row names the columns.'],
  ['name,', 'PK\u0003\u0004', 'The workbook is cut off or damaged.'],
])('%j as %j is refused with its cause', async (from, to, message) => {
  const error = await loadScenario(Buffer.from(CLEAN.replace(from, to))).catch((thrown: unknown) => thrown);
  expect(error).toBeInstanceOf(BadInput);
  expect(problemLine(t, (error as BadInput).problems[0]!)).toContain(message);
});
