import { expect, test } from 'vitest';
import { exampleState } from '../../../test/open-table.ts';
import { strictTranslators } from '../../../test/translators.ts';
import { schemasOf } from '../../engine/schemas.ts';
import { tristat } from './index.ts';
import type { Campaign } from './types.ts';

const [english] = await strictTranslators(tristat);

test('the ready foes are valid sheets that name only what the tables have', () => {
  const { weapons, skills, traits, armour } = tristat.tables;
  const known = [...weapons, ...skills, ...traits, ...armour].map(({ id }) => id);
  for (const { sheet } of tristat.content.foes) {
    expect(schemasOf(tristat).recruit.parse({ name: 'Foe', sheet }).sheet).toEqual(sheet);
    const named = [
      ...sheet.weapons,
      ...Object.keys({ ...sheet.skills, ...sheet.traits }),
      ...sheet.armour.flatMap(({ kind }) => kind ?? []),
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
