import { expect, test } from 'vitest';
import { duel, MISS, STEADY } from '../../../../test/tristat-stage.ts';

const SV_10 = { overrides: { sv: 10, maxHp: 200 } };
const hurt = (amount: number, shock: number[] = []) => ({
  do: 'damage',
  who: 'Aino',
  amount,
  dice: { shock },
});

test.each([
  [10, [], 0, false],
  [11, [3, 3], 0, false],
  [11, [4, 5], 3, false],
  [20, [4, 4], 2, false],
  [21, [2, 3], 5, false],
  [21, [4, 4], 2, true],
])(
  'tristat/shock: SV 10 and Soul 6 take %i with %j: %i rounds, incapacitated %s',
  (amount, dice, shockRounds, incapacitated) => {
    const { status } = duel({ Aino: SV_10 }).play(hurt(amount, dice)).get('Aino');
    expect(status).toMatchObject({ shockRounds, incapacitated });
  },
);

test.each([
  ['dice-total', [1, 3], 4],
  ['margin', [1, 3], 2],
  ['margin', [3, 3], 1],
])(
  'tristat/shock: with shockOnPass %s, passing a severe one with %j gives %i rounds',
  (shockOnPass, dice, rounds) => {
    expect(duel({ Aino: SV_10 }, { shockOnPass }).play(hurt(21, dice)).get('Aino').status.shockRounds).toBe(
      rounds,
    );
  },
);

test('tristat/shock: at +1 with 2 rounds left, 21 damage and [4,4] incapacitates for 5', () => {
  const scene = duel({ Aino: { ...SV_10, status: { shockRounds: 2 } } }).play(hurt(21, [4, 4]));
  expect(scene.get('Aino').status).toMatchObject({ shockRounds: 5, incapacitated: true });
  expect(scene.play(hurt(11, [3, 3])).get('Aino').status).toMatchObject({
    shockRounds: 6,
    incapacitated: true,
  });
});

test('tristat/shock: the +1 is on every roll, never +2, and runs out at the end of the victim’s turns', () => {
  const fight = duel({ Aino: SV_10 })
    .play(hurt(11, [3, 4]))
    .play(hurt(11, [3, 3]));
  fight.start({ Aino: 1, Boris: 6 });
  const needs = [1, 2, 3].map(() => {
    fight.attack({ by: 'Boris', target: 'Aino', dice: { attack: [1, 2], defence: [1, 2] } });
    const [defence] = fight.needs('defence');
    fight.attack({ dice: { attack: MISS } });
    const [attack] = fight.needs('attack');
    fight.next({ Aino: 1, Boris: 6 });
    return [defence, attack];
  });
  expect(needs).toEqual([
    [3, 5],
    [3, 5],
    [4, 6],
  ]);
});

test('tristat/shock: incapacitated for 2 is two turns with no action and no defence', () => {
  const fight = duel({ Aino: SV_10 }).play(hurt(21, [4, 4]));
  expect(fight.barred()).toBe('tristat/shock');
  fight.start({ Aino: 6, Boris: 1 });
  fight.attack({ by: 'Boris', target: 'Aino', dice: { attack: [1, 2], damage: [1] } });
  expect(fight.log).toContain('Aino can’t defend.');
  fight.next({ Aino: 6, Boris: 1 });
  expect(fight.acting()).toEqual(['Boris']);
  fight.pass('Boris');
  fight.next({ Aino: 6, Boris: 1 });
  expect(fight.acting()).toEqual(['Aino']);
});

test('tristat/shock: a round that the GM cuts short still runs the clock', () => {
  const fight = duel({ Aino: { status: { shockRounds: 2 } } });
  fight.start({ Aino: 1, Boris: 6 });
  fight.play({ do: 'next-round', force: true, dice: { initiative: [1, 6] } });
  expect(fight.get('Aino').status.shockRounds).toBe(1);
});

test.each([
  [0, []],
  [-1, ['unconscious', 'dying']],
  [-20, ['unconscious', 'dying']],
  [-21, ['dead']],
])('tristat/hit-points: %i HP is %j', (hp, conditions) => {
  expect(
    duel({ Aino: STEADY })
      .play(hurt(60 - hp))
      .conditions('Aino'),
  ).toEqual(conditions);
});

test('tristat/hit-points: care from someone with medical stops the dying, and otherwise the GM resolves it', () => {
  const scene = duel({ Aino: STEADY, Carl: { skills: { medical: 1 } } }).play(hurt(65));
  expect(scene.barred({ do: 'tend', by: 'Boris', target: 'Aino' })).toBe('tristat/hit-points');
  expect(scene.play({ do: 'tend', by: 'Carl', target: 'Aino' }).conditions('Aino')).toEqual([
    'unconscious',
    'tended',
  ]);
  expect(scene.play(hurt(1)).conditions('Aino')).toContain('dying');
  expect(scene.play({ do: 'set-status', who: 'Aino', dead: true }).conditions('Aino')).toEqual(['dead']);
});

test('tristat/hit-points: with the gentle switch on, the GM may leave a hero on −20', () => {
  const hp = (death: string) =>
    duel({ Aino: STEADY })
      .play({ do: 'configure', settings: { gentle: true } })
      .play({ ...hurt(99), choose: { death: [death] } })
      .hp('Aino');
  expect([hp('dies'), hp('survives')]).toEqual([-39, -20]);
});

test('tristat/hit-points: the GM sets HP by hand with no shock, and the wounds follow', () => {
  const scene = duel({ Aino: { status: { wounds: [{ points: 10, multiplier: 2 }] } } });
  expect(scene.play({ do: 'set-status', who: 'Aino', hp: 5 }).wounds('Aino')).toEqual([
    [10, 2],
    [45, 1],
  ]);
  expect(scene.play({ do: 'set-status', who: 'Aino', hp: 20 }).wounds('Aino')).toEqual([[40, 1]]);
});
