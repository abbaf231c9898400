import { readFileSync } from 'node:fs';
import { format } from 'node:util';
import { describe, expect, test } from 'vitest';
import { turned, workbookOf } from '../../test/workbooks.ts';
import * as library from '../index.ts';

const { loadScenario, RollunderError } = library;

describe('the examples in docs/library.md print what it says', () => {
  const manual = readFileSync('docs/library.md', 'utf8');
  const examples = [...manual.matchAll(/```js\n(.*?)```\s*```text\n(.*?)```/gs)].map(([, code, output]) => ({
    code: code!,
    output,
  }));
  const AsyncFunction = (async () => {}).constructor as new (
    ...parts: string[]
  ) => (...args: unknown[]) => Promise<void>;

  test('and none goes unchecked', () => {
    expect(examples).toHaveLength(manual.split('```js').length - 1);
  });

  test.each(examples)('example %#', async ({ code, output }) => {
    let printed = '';
    const modules = { rollunder: library, 'node:fs/promises': await import('node:fs/promises') };
    const body = code.replaceAll(/^import (.*) from (.*);$/gm, 'const $1 = modules[$2];');
    await new AsyncFunction('modules', 'console', body)(modules, {
      log: (...args: unknown[]) => (printed += `${format(...args)}\n`),
    });
    expect(printed).toBe(output);
  });
});

test('only what is promised is exported', () => {
  expect(Object.keys(library).toSorted()).toEqual(['RollunderError', 'loadScenario']);
});

const animal = {
  strength: 6,
  speed: 6,
  knowledge: 6,
  toughness: 6,
  skills: { melee: 2 },
  weapons: ['sword'],
};
const duel = (steps: object[] = [], options?: library.LoadOptions) =>
  loadScenario(
    {
      game: 'tassar',
      cast: [
        { name: 'A', ...animal },
        { name: 'B', side: 'foes', ...animal },
      ],
      steps,
    },
    options,
  );
const hurt = (who: string, amount: number) => ({ do: 'damage', who, amount });

test('steps are played as far as asked, and all or none of them', async () => {
  const scenario = await duel([hurt('A', 1), hurt('A', 2), hurt('Nobody', 1)]);
  scenario.play({ steps: 1 });
  expect(() => scenario.play()).toThrow(RollunderError);
  expect([scenario.stepsLeft, scenario.cast[0]!['wounds']]).toEqual([2, 1]);
});

test('a step’s own dice come before the callback, and wrong ones are refused', async () => {
  const scenario = await duel();
  const check = { do: 'check', by: 'A', skill: 'melee' };
  expect(scenario.run({ ...check, dice: { check: [1, 2] } }, { roll: () => [3, 4] })).toContainEqual(
    expect.objectContaining({ dice: [1, 2] }),
  );
  for (const faces of [[7, 1], [1], [1, 2, 3], []])
    expect(() => scenario.run(check, { roll: () => faces })).toThrow(RollunderError);
  expect(() => scenario.run({ do: 'attack', by: 'A', target: 'B' }, { choose: () => 'pray' })).toThrow(
    /pray/,
  );
});

test('a callback’s own error comes through as it is', async () => {
  const scenario = await duel();
  const own = new Error('Dropped the dice');
  const roll = (): never => {
    throw own;
  };
  expect(() => scenario.run({ do: 'start-fight' }, { roll })).toThrow(own);
  expect(scenario.round).toBeNull();
});

test('a barred step names its rule, in the scenario’s language', async () => {
  const scenario = await duel([], { language: 'sv' });
  expect(() => scenario.run({ do: 'attack', by: 'A', target: 'B', weapon: 'axe' })).toThrow(
    expect.objectContaining({
      problems: [{ rule: expect.stringMatching(/^tassar\//), message: expect.stringContaining('ändå') }],
    }),
  );
});

test('nothing that it hands out can change the scenario', async () => {
  const scenario = await duel();
  (scenario.cast[0]!['weapons'] as string[]).push('axe');
  expect(scenario.cast[0]!['weapons']).toEqual(['sword']);
});

test('a seed makes a simulation repeat, and neither it nor odds use up dice', async () => {
  const [looked, plain] = [await duel([], { seed: 3 }), await duel([], { seed: 3 })];
  looked.odds({ do: 'attack', by: 'A', target: 'B' });
  expect(await looked.simulate({ fights: 50 })).toEqual(await looked.simulate({ fights: 50, seed: 3 }));
  expect(looked.run({ do: 'start-fight' })).toEqual(plain.run({ do: 'start-fight' }));
  expect([looked.round, looked.acting.length]).toEqual([1, 1]);
});

test('a workbook’s bytes are read, and a problem in one has its sheet and cell', async () => {
  const rows = [
    ['name', 'body', 'mind', 'soul'],
    ['Aava', 4, 5, 6],
  ];
  const { buffer } = Uint8Array.from(await workbookOf([{ rows }]));
  expect((await loadScenario(buffer)).cast).toMatchObject([{ name: 'Aava', maxHp: 50 }]);
  const wrong = await workbookOf([{ name: 'Hunters', rows: turned([...rows, ['Bo', 4, 'x', 6]]) }]);
  await expect(loadScenario(wrong)).rejects.toMatchObject({
    problems: [{ sheet: 'Hunters', cell: 'C3', line: 3, field: 'mind' }],
  });
});
