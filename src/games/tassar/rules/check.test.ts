import { expect, test } from 'vitest';
import { chancesIn, foe, hero, MISS, stage, startFight, turnOf } from '../../../../test/tassar.ts';
import { ScriptHost } from '../../../engine/hosts/script-host.ts';
import { oddsOf } from '../../../engine/odds/odds.ts';
import { part, Parts } from '../../../engine/sum.ts';
import { rules } from '../rules.ts';
import { check } from './check.ts';

const FACES = [1, 2, 3, 4, 5, 6];
const anyone = stage({ Tilda: hero() }).get('Tilda');
const rollAt = (chance: number, faces: number[]) =>
  check(
    new ScriptHost({ dice: { check: faces } }),
    'check',
    anyone,
    Parts.from(part('tassar/check', 'nothing', chance)),
  );

test.each([
  [1, [0, 1, 30, 5]],
  [2, [1, 0, 30, 5]],
  [7, [3, 18, 12, 3]],
  [11, [5, 30, 0, 1]],
  [12, [5, 30, 1, 0]],
])(
  'tassar/check: at chance %i, the ways in 36 from special success to special failure are %j',
  (chance, ways) => {
    const outcomes = FACES.flatMap((first) => FACES.map((second) => rollAt(chance, [first, second])));
    const count = (success: boolean, special: boolean) =>
      outcomes.filter((each) => each.success === success && each.special === special).length;
    expect([count(true, true), count(true, false), count(false, false), count(false, true)]).toEqual(ways);
  },
);

test('tassar/check: an automatic success has a margin of at least 0, and an automatic failure at most 0', () => {
  expect([rollAt(-3, [1, 1]), rollAt(15, [6, 6]), rollAt(15, [2, 3])].map(({ margin }) => margin)).toEqual([
    0, 0, 10,
  ]);
});

test('tassar/check: an attribute is its own chance, and a special result is called out for the GM', () => {
  const modifiers = [{ name: 'Mud', amount: -1 }];
  const table = stage({ Tilda: hero() }).play({
    do: 'check',
    by: 'Tilda',
    attribute: 'strength',
    modifiers,
    dice: { check: [2, 2] },
  });
  expect(table.log).toEqual([
    'Tilda makes a check: Strength.',
    'Tilda succeeds. [2, 2]',
    'Chance: 6 (Strength) − 1 (Mud) = 5',
    'A special success! GM, give Tilda a real advantage.',
  ]);
});

test('tassar/check: one that the GM calls for in a fight takes neither the action nor the turn', () => {
  const table = startFight(stage({ Tilda: hero(), Rat: foe() }), 'Rat', 'Tilda');
  table.play({ do: 'check', by: 'Tilda', attribute: 'speed', dice: { check: MISS } });
  expect([table.get('Tilda').status.acted, turnOf(table)]).toEqual([false, 'Rat']);
});

test('tassar/retry: chance 3 gets tries at 3, 2 and 1, and no more', () => {
  const table = stage({ Tilda: hero({ swim: 3 }) });
  const tries = [0, 1, 2].flatMap((retry) =>
    chancesIn(table.play({ do: 'check', by: 'Tilda', skill: 'swim', retry, dice: { check: MISS } })),
  );
  expect(tries).toEqual([3, 2, 1]);
  expect(table.refusal({ do: 'check', by: 'Tilda', ...table.get('Tilda').status.failedCheck })?.rule).toBe(
    'tassar/retry',
  );
});

const contest = (active: number, passive: number) =>
  stage({ Tilda: hero({ hide: active }), Rat: foe({ hide: passive }) });
const OPPOSED = { do: 'check', by: 'Tilda', skill: 'hide', opponent: 'Rat' } as const;

test('tassar/opposed: a passive 8 that rolls 5 lowers 7 to 4, and a passive 5 that rolls 8 raises it to 10', () => {
  expect(chancesIn(contest(7, 8).play({ ...OPPOSED, dice: { resist: [2, 3], check: MISS } }))).toEqual([
    8, 4,
  ]);
  const table = contest(7, 5).play({ ...OPPOSED, dice: { resist: [4, 4], check: MISS } });
  expect(chancesIn(table)).toEqual([5, 10]);
  expect(table.events.filter(({ tone }) => tone === 'special')).toEqual([]);
});

test('tassar/opposed: at 7 against 7 the active side wins 720 times in 1,296', () => {
  expect(oddsOf(rules, contest(7, 7).state, OPPOSED).success).toBe('5/9');
});

test('tassar/support: a special success, a success and a failure lift the leader from 6 to 9', () => {
  const helper = hero({ swim: 7 });
  const table = stage({ Tilda: hero({ swim: 6 }), A: helper, B: helper, C: helper });
  table.play({
    do: 'check',
    by: 'Tilda',
    skill: 'swim',
    helpers: ['A', 'B', 'C'],
    dice: { support: [2, 2, 1, 4, 5, 6], check: [4, 5] },
  });
  expect(chancesIn(table)).toEqual([7, 7, 7, 9]);
  expect(table.log).toContain('Tilda succeeds. [4, 5]');
});

test('tassar/support: everyone needs the skill', () => {
  const table = stage({ Tilda: hero({ swim: 6 }), Novice: hero() });
  expect(table.refusal({ do: 'check', by: 'Tilda', skill: 'swim', helpers: ['Novice'] })?.rule).toBe(
    'tassar/support',
  );
  expect(table.refusal({ do: 'check', by: 'Novice', skill: 'swim', helpers: ['Tilda'] })?.rule).toBe(
    'tassar/support',
  );
  expect(
    table.refusal({ do: 'check', by: 'Tilda', attribute: 'strength', helpers: ['Novice'] }),
  ).toBeUndefined();
});
