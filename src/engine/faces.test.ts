import { describe, expect, test } from 'vitest';
import { portraitFiles } from '../../scripts/portraits/portraits.ts';
import { exampleState } from '../../test/open-table.ts';
import { GAME_IDS, loadGame } from '../games/index.ts';
import { EMBLEM_GROUPS, EMBLEMS } from './emblems.ts';
import { newState } from './new-state.ts';

const games = await Promise.all(GAME_IDS.map(loadGame));
const tassar = await loadGame('tassar');
const SIGNS: readonly string[] = EMBLEM_GROUPS.signs;

test('each portrait has one id and a picture of its own, which refers to no other file', () => {
  const files = portraitFiles();
  expect([...files.keys()].toSorted()).toEqual(EMBLEMS.map((id) => `${id}.svg`).toSorted());
  expect(new Set(files.values()).size).toBe(EMBLEMS.length);
  for (const svg of files.values()) expect(svg).not.toMatch(/href="(?!#)|<script|undefined|NaN/);
});

describe.each(games)('in $id', (game) => {
  test('no ready foe shares a portrait, and neither they nor the example’s cast have a mere sign', () => {
    const foes = game.content.foes.map(({ emblem }) => emblem);
    expect(new Set(foes).size).toBe(foes.length);
    const all = [...foes, ...exampleState(game).cast.map(({ emblem }) => emblem)];
    expect(all.filter((emblem) => SIGNS.includes(emblem))).toEqual([]);
  });

  test('a hero with no portrait gets a face, and one that was chosen stays', () => {
    const sheet = game.content.templates.average;
    const { cast } = newState(game, {
      cast: [
        { name: 'A', sheet },
        { name: 'B', sheet, emblem: 'star' },
      ],
    });
    expect(cast.map(({ emblem }) => emblem)).toEqual([game.id === 'tassar' ? 'mouse' : 'person', 'star']);
  });
});

function portraitsOf(species: readonly { id: string; name?: string }[]) {
  const rows = species.map((row) => ({ ...tassar.tables['species']![0]!, ...row }));
  const cast = species.map(({ id }) => ({
    name: id,
    sheet: { ...tassar.content.templates.average, species: id },
  }));
  return newState(tassar, { tables: { ...tassar.tables, species: rows }, cast }).cast.map(
    ({ emblem }) => emblem,
  );
}

test('each Tassar species has the portrait of its name', () => {
  const ids = tassar.tables['species']!.map(({ id }) => id);
  expect(portraitsOf(ids.map((id) => ({ id })))).toEqual(ids);
});

test('a group’s own species is known by its name in each language, or else gets a paw', () => {
  const names = {
    Grävling: 'badger',
    Fladdermus: 'bat',
    Näbbmus: 'shrew',
    Kilpikonna: 'turtle',
    Husmus: 'mouse',
    Otter: 'otter',
    Drake: 'paw',
  };
  const own = Object.keys(names).map((name, index) => ({ id: `own-${index}`, name }));
  expect(portraitsOf(own)).toEqual(Object.values(names));
});

test('a Tassar foe of no species is drawn as what it is called, and a hero never is', () => {
  const sheet = tassar.content.templates.average;
  const cast = [
    { name: 'Giant wasp', side: 'foes', sheet },
    { name: 'Thief', side: 'foes', sheet },
    { name: 'Björn', sheet },
  ];
  expect(newState(tassar, { cast }).cast.map(({ emblem }) => emblem)).toEqual(['wasp', 'paw', 'mouse']);
});
