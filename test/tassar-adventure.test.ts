import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { seededDie } from '../src/engine/random.ts';
import { playSteps } from '../src/files/play.ts';
import { loadScenario } from '../src/files/scenario.ts';
import type { State } from '../src/games/tassar/types.ts';

const scenario = await loadScenario(await readFile('examples/tassar-adventure.yaml'));

const noDice = () => {
  throw new Error('The example leaves a roll to the seed');
};

test('the example adventure gives every roll, and goes as its comments say', () => {
  const { state: afterCrash } = playSteps(scenario, seededDie(1), 13) as unknown as { state: State };
  expect(afterCrash.cast.map(({ status }) => status.wounds)).toEqual([2, 5, 0, 5, 12]);
  expect(afterCrash.scene).toMatchObject({ round: 1, chase: null });

  const [tuva, kotte, vilja] = (playSteps(scenario, noDice).state as State).cast;
  expect([tuva, kotte].map((hero) => hero?.status.wounds)).toEqual([0, 0]);
  expect(kotte?.status.injuries).toEqual([{ part: 'left-arm', healsAt: 14 * 24 * 60 }]);
  expect(vilja?.sheet).toMatchObject({ experience: 0, skills: { ranged: { level: 3 } } });
});
