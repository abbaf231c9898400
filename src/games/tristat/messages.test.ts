import { expect, test } from 'vitest';
import { exampleState } from '../../../test/open-table.ts';
import { strictTranslators } from '../../../test/translators.ts';
import { schemasOf } from '../../engine/schemas.ts';
import { tristat } from './index.ts';
import type { Campaign } from './types.ts';

const [english] = await strictTranslators(tristat);
const sources = import.meta.glob<string>(['./{rules,display}/*.ts', './*.ts', '!**/*.test.ts'], {
  eager: true,
  query: '?raw',
  import: 'default',
});

test('every message that the code names is in the catalogue', () => {
  const named = Object.values(sources).flatMap((source) =>
    [...source.matchAll(/'((?:bar|refusal|part|ask|event|choice)\.[\w.-]+)'/g)].map(([, key]) => key!),
  );
  // A roll's line is its stem with the outcome added.
  expect(named.filter((key) => !english!.has(key) && !english!.has(`${key}.fumble`))).toEqual([]);
  expect(named.length).toBeGreaterThan(200);
});

test('every field, row, column, option and ready foe has its name', () => {
  const { sheet, status, tables } = tristat.schemas;
  const keys = [
    ...Object.keys({ ...sheet.shape, ...status.shape }).map((field) => `field.${field}`),
    ...Object.entries(tristat.tables).flatMap(([table, rows]) => rows.map(({ id }) => `${table}.${id}`)),
    ...Object.entries(tables).flatMap(([table, row]) =>
      Object.keys(row.shape)
        .slice(4)
        .map((column) => `column.${table}.${column}`),
    ),
    ...tristat.options.flatMap(({ id, choices }) =>
      choices.map((choice) => `option.${id}.${choice}.explained`),
    ),
    ...tristat.content.foes.map(({ id }) => `foe.${id}.about`),
  ];
  expect(keys.filter((key) => !english!.has(key))).toEqual([]);
});

test('the ready foes are valid sheets that name only what the tables have', () => {
  const { weapons, skills, traits, armour } = tristat.tables;
  const known = [...weapons, ...skills, ...traits, ...armour].map(({ id }) => id);
  for (const { sheet } of tristat.content.foes) {
    expect(schemasOf(tristat).recruit.parse({ name: 'Foe', sheet }).sheet).toEqual(sheet);
    const named = [
      ...sheet.weapons,
      ...Object.keys({ ...sheet.skills, ...sheet.traits }),
      ...sheet.armour.map(({ kind }) => kind),
    ];
    expect(known).toEqual(expect.arrayContaining(named));
  }
});

test('a sheet is described in words', () => {
  const state = exampleState(tristat) as Campaign;
  const lines = tristat.display
    .describe(state, state.cast[1]!.sheet)
    .map(({ label, value }) => `${english!.text(label)}: ${english!.text(value)}`);
  expect(lines).toEqual(
    expect.arrayContaining(['HP: 80', 'Traits: Damn healthy 1', 'Armour: Thick clothes 1 (partial)']),
  );
});
