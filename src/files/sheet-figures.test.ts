import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { rollunder } from '../../test/command-line.ts';
import { scratchFolder } from '../../test/live/scratch.ts';
import { shownSheet } from '../engine/additions.ts';
import { newState } from '../engine/new-state.ts';
import { loadGame } from '../games/index.ts';
import { translatorFor } from './catalogues.ts';
import { type CharacterImport, readCharacters } from './characters/read.ts';
import { writeCharacters } from './characters/write.ts';
import { loadScenario } from './scenario.ts';

const game = await loadGame('tassar');
const t = await translatorFor(game, 'en');
const campaign = newState(game, {});
const roster = (strength = 6, speed = 7) =>
  `name,strength,speed,knowledge,toughness,species\nTilda,${strength},${speed},5,5,mouse\nBo,4,4,4,4,\n`;
const firstSheet = ({ state, cast }: CharacterImport) => shownSheet(game, state.tables, cast[0]!.sheet);
const asCsv = ({ state, cast }: CharacterImport) =>
  writeCharacters(game, state, { format: 'csv', cast, language: 'en' });
const withMouse = (strength: number) =>
  newState(game, {
    tables: {
      species: game.tables['species']!.map((row) => (row.id === 'mouse' ? { ...row, strength } : row)),
    },
  });

test('tassar/species: an old roster keeps its meaning, and what the species adds is told', async () => {
  const read = await readCharacters(game, campaign, roster());
  expect(firstSheet(read)).toMatchObject({ strength: 5, speed: 8 });
  expect(read.added.map((line) => t.text(line))).toEqual(['Tilda: STR 6 → 5 and SPD 7 → 8']);
  expect(read.warnings).toEqual([]);
});

test('tassar/species: a paper sheet’s 6 and 7 stay 6 and 7 when they are said to be the sheet’s', async () => {
  const yaml =
    'sheetFigures: true\ncast:\n  - { name: Tilda, strength: 6, speed: 7, knowledge: 5, toughness: 5, species: mouse }';
  for (const read of [
    await readCharacters(game, campaign, roster(), true),
    await readCharacters(game, campaign, yaml),
  ]) {
    expect(firstSheet(read)).toMatchObject({ strength: 6, speed: 7 });
    expect(read.added).toEqual([]);
  }
});

test('a roster is exported with the sheet’s figures, which stay wherever it is imported', async () => {
  const csv = await asCsv(await readCharacters(game, withMouse(-3), roster(), true));
  expect(csv).toMatch(/^Tilda,.*\b6,7,5,5,/m);
  for (const state of [campaign, withMouse(-3), withMouse(2)])
    expect(firstSheet(await readCharacters(game, state, csv))).toMatchObject({ strength: 6, speed: 7 });
});

test('a figure that the species takes past its range is exported without it, and the file’s word wins', async () => {
  const read = await readCharacters(game, campaign, roster(0, 99));
  const again = await readCharacters(game, campaign, await asCsv(read), true);
  expect(again.cast[0]?.sheet).toEqual(read.cast[0]?.sheet);
});

test('a sheet’s figure that the species can’t have is refused at its line', async () => {
  await expect(loadScenario(roster(6, 0), { sheetFigures: true })).rejects.toMatchObject({
    problems: [{ line: 2, reason: { key: 'refusal.figures-unreachable' } }],
  });
});

test('the command line warns of what it adds, and takes --sheet-figures', async () => {
  const file = join(scratchFolder(), 'party.csv');
  writeFileSync(file, roster());
  const plain = await rollunder('sheet', file);
  expect(plain.err).toMatch(/Tilda: STR 6 → 5 and SPD 7 → 8[^]*--sheet-figures/);
  const asSheets = await rollunder('convert', file, '--to', 'csv', '--sheet-figures');
  expect(asSheets).toMatchObject({ err: '', out: expect.stringMatching(/^Tilda,.*\b6,7,5,5,/m) });
});
