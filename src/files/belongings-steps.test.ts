import { expect, test } from 'vitest';
import { loadScenario } from '../index.ts';

const FILE = `
game: tassar
purse: 10
cast:
  - { name: Tilda, strength: 6, speed: 6, knowledge: 6, toughness: 6, items: 'Rope, Arrow ×5', cash: 4 }
  - { name: Hazel, strength: 6, speed: 6, knowledge: 6, toughness: 6 }
  - { name: Rat, side: foes, strength: 3, speed: 3, knowledge: 3, toughness: 3, items: [Cheese], cash: 7 }
steps:
  - { do: give, by: Tilda, target: Hazel, item: Pil, count: 2 }
  - { do: give, target: Hazel, cash: 20 }
  - { do: buy, by: Hazel, item: Lantern, fromPurse: true }
  - { do: take, who: Tilda, item: Rope }
  - { do: damage, who: Rat, amount: 30 }
  - loot
`;

test('belongings/items and belongings/loot are played from a file, and are in the results', async () => {
  const scenario = await loadScenario(FILE, { seed: 1 });
  scenario.play();
  expect(scenario.purse).toBe(5);
  expect(scenario.cast).toMatchObject([
    {
      cash: 7,
      items: [
        { name: 'arrow', count: 3, for: 'bow' },
        { name: 'Cheese', count: 1 },
      ],
    },
    {
      cash: 23,
      items: [
        { kind: 'arrow', count: 2 },
        { kind: 'lantern', count: 1 },
      ],
    },
    { cash: 0, items: [] },
  ]);
  expect(() => scenario.run({ do: 'give', by: 'Tilda', target: 'Hazel', item: 'Cheese ×2' })).toThrow(
    'Tilda has only 1 (Cheese), and it takes 2.',
  );
});
