import { describe, expect, test } from 'vitest';
import {
  chancesIn,
  foe,
  hero,
  MISS,
  nextRound,
  stage,
  startFight,
  turnOf,
  woundsOf,
} from '../../../../test/tassar.ts';
import { toNumber } from '../../../engine/odds/fraction.ts';
import { oddsOf } from '../../../engine/odds/odds.ts';
import { rules } from '../rules.ts';

const SWORD = { weapons: ['sword'] };
const ATTACK = { do: 'attack', by: 'Tilda', target: 'Rat' } as const;
const duel = (rat: ReturnType<typeof foe>, options?: Record<string, string>, melee = 8) =>
  stage({ Tilda: hero({ melee }, SWORD), Rat: rat, Friend: hero() }, options);

describe('tassar/melee', () => {
  test('chance 8 with a sword, rolling 5 against light armour, gives 3 + 4 − 1 = 6 wounds', () => {
    const table = duel(foe({}, { armour: 'light' })).play({
      ...ATTACK,
      defence: 'none',
      dice: { attack: [2, 3] },
    });
    expect(table.log.slice(-2)).toEqual([
      'Rat is hurt. (6 wounds)',
      'Wounds: 3 (margin) + 4 (Sword) − 1 (Light armour) = 6',
    ]);
  });

  test('wounds are at least 0, and size and posture don’t change the chance', () => {
    const table = duel(foe({}, { fur: 9, size: 4, status: { posture: 'prone' } }));
    table.play({ ...ATTACK, defence: 'none', cover: 'half', dice: { attack: [3, 4] } });
    expect([chancesIn(table), woundsOf(table, 'Rat')]).toEqual([[8], 0]);
  });

  test.each([
    ['sword', 9],
    ['axe', 6],
    ['fist', 10],
    ['kick', 7],
  ])('with %s the best skill that fits is used', (weapon, chance) => {
    const table = stage({
      Tilda: hero({ melee: 6, brawling: 7, fencing: 9, boxing: 10 }, { weapons: ['sword', 'axe'] }),
      Rat: foe(),
    });
    expect(chancesIn(table.play({ ...ATTACK, weapon, defence: 'none', dice: { attack: MISS } }))).toEqual([
      chance,
    ]);
  });

  test('a skill that doesn’t fit, a weapon not carried and a lance on foot are barred', () => {
    const table = stage({ Tilda: hero({}, { weapons: ['lance'] }), Rat: foe() });
    expect(
      [{ weapon: 'kick', skill: 'boxing' }, { weapon: 'axe' }, {}].map((more) =>
        table.refusal({ ...ATTACK, ...more }),
      ),
    ).toMatchObject([
      { reason: 'bar.wrong-skill', forcible: true },
      { reason: { key: 'bar.not-carried' }, forcible: true },
      { reason: { key: 'bar.not-mounted' }, forcible: true },
    ]);
  });
});

describe('tassar/parry', () => {
  test('a parry at 7 that rolls 4 lowers 8 to 5, and a roll of 3 then gives 6 wounds', () => {
    const table = duel(foe({ melee: 7 })).play({
      ...ATTACK,
      defence: 'parry',
      dice: { defence: [1, 3], attack: [1, 2] },
    });
    expect([chancesIn(table), woundsOf(table, 'Rat')]).toEqual([[7, 5], 6]);
  });

  test.each([
    ['none', 'helps-attacker', '58.3', '3.31'],
    ['parry', 'helps-attacker', '83.3', '6.68'],
    ['parry', 'no-effect', '56.6', '3.19'],
  ] as const)(
    '7 with a sword against %s at 4 (failedDefence "%s") hits %s%% for a mean of %s',
    (defence, failedDefence, hits, mean) => {
      const odds = oddsOf(rules, duel(foe({ melee: 4 }), { failedDefence }, 7).state, { ...ATTACK, defence });
      expect((100 * toNumber(odds.success!)).toFixed(1)).toBe(hits);
      expect(odds.cast.find(({ id }) => id === 'Rat')!.meanHarm.toFixed(2)).toBe(mean);
    },
  );

  test('with defenceNeeds "unspent-action" a defence costs the action but not the move', () => {
    const table = startFight(
      duel(foe({ dodge: 7 }), { defenceNeeds: 'unspent-action' }),
      'Tilda',
      'Friend',
      'Rat',
    );
    table.play({ ...ATTACK, choose: { defence: ['dodge'] }, dice: { defence: [3, 4], attack: MISS } });
    expect(table.refusal({ ...ATTACK, by: 'Friend', defence: 'parry' })?.rule).toBe('tassar/parry');
    table.play({ do: 'end-turn', by: 'Friend' });
    expect(table.refusal({ do: 'attack', by: 'Rat', target: 'Tilda' })?.rule).toBe('tassar/turn');
    expect(table.refusal({ do: 'move', by: 'Rat' })).toBeUndefined();
  });

  test('with defenceNeeds "delayed-action" only someone who is waiting may defend', () => {
    const table = startFight(duel(foe(), { defenceNeeds: 'delayed-action' }), 'Tilda', 'Rat', 'Friend');
    expect(table.refusal({ ...ATTACK, defence: 'parry' })?.reason).toMatchObject({ key: 'bar.not-waiting' });
    nextRound(table, ['Rat', 'Tilda', 'Friend']).play({ do: 'wait', by: 'Rat' });
    expect(table.refusal({ ...ATTACK, defence: 'parry' })).toBeUndefined();
  });

  test('only a dodge works against a ranged attack', () => {
    const table = stage({ Tilda: hero({}, { weapons: ['bow'] }), Rat: foe({ boxing: 9 }) });
    expect(
      ['parry', 'boxing', 'dodge'].map((defence) => table.refusal({ ...ATTACK, defence })?.reason),
    ).toEqual(['bar.only-dodge', 'bar.only-dodge', undefined]);
  });
});

describe('tassar/free-parry', () => {
  test.each([
    ['boxing', foe({ boxing: 9 })],
    ['fencing', foe({ fencing: 9 }, SWORD)],
  ])('%s parries any number of attacks at its own chance, and keeps the action', (_skill, rat) => {
    const table = startFight(duel(rat), 'Tilda', 'Friend', 'Rat');
    for (const by of ['Tilda', 'Friend']) {
      expect(
        chancesIn(
          table.play({ ...ATTACK, by, defence: 'parry', dice: { defence: [3, 4], attack: MISS } }),
        )[0],
      ).toBe(9);
    }
    expect(table.get('Rat').status.acted).toBe(false);
  });

  test('fencing needs a sword-like weapon, and either skill needs level 1', () => {
    expect(
      duel(foe({ fencing: 9 }, { weapons: ['axe'] })).refusal({ ...ATTACK, defence: 'fencing' })?.rule,
    ).toBe('tassar/free-parry');
    expect(duel(foe()).refusal({ ...ATTACK, defence: 'boxing' })?.rule).toBe('tassar/free-parry');
  });
});

test.each([
  [[1, 2], 'prone'],
  [MISS, 'standing'],
])(
  'tassar/tackle: each uses its best, resisting is free, and rolling %j leaves the target %s',
  (tackle, posture) => {
    const table = startFight(
      stage({ Tilda: hero({ brawling: 8, boxing: 7 }), Rat: foe({ boxing: 5 }) }),
      'Tilda',
      'Rat',
    );
    table.play({ do: 'tackle', by: 'Tilda', target: 'Rat', dice: { resist: [1, 3], tackle } });
    expect(chancesIn(table)).toEqual([6, 6]);
    expect(table.get('Tilda').status).toMatchObject({ posture: 'prone', acted: true });
    expect(table.get('Rat').status).toMatchObject({ posture, acted: false, wounds: 0 });
  },
);

describe('tassar/flee', () => {
  function surrounded(tilda = hero({ dodge: 8 })) {
    const table = stage({
      Tilda: tilda,
      A: foe({ melee: 7 }, SWORD),
      B: foe({ melee: 6 }),
      Far: foe(),
      Friend: hero(),
    });
    startFight(table, 'Tilda', 'B', 'A', 'Far', 'Friend');
    table.play({ do: 'set-status', who: 'Tilda', engaged: ['B'] });
    return table.play({ ...ATTACK, target: 'A', defence: 'none', keepTurn: true, dice: { attack: MISS } });
  }

  test('those in melee attack for free in initiative order, and one of the attacks can be dodged for free', () => {
    const table = surrounded().play({
      do: 'flee',
      by: 'Tilda',
      choose: { defence: ['dodge'] },
      dice: { defence: [2, 3], attack: { B: MISS, A: [2, 3] } },
    });
    expect([chancesIn(table), woundsOf(table, 'Tilda')]).toEqual([[8, 3, 7], 6]);
    expect(table.state.cast.flatMap(({ status }) => status.engaged)).toEqual([]);
    expect([turnOf(table), table.get('B').status.acted]).toEqual(['B', false]);
  });

  test('free parries still apply', () => {
    const table = surrounded(hero({ boxing: 9 })).play({
      do: 'flee',
      by: 'Tilda',
      dice: { defence: [3, 4, 3, 4], attack: [...MISS, ...MISS] },
    });
    expect(chancesIn(table)).toEqual([9, 4, 9, 5]);
  });

  test('someone who is struck down gets no further, and someone who leaves is out of the fight', () => {
    const felled = surrounded(hero({}, { status: { wounds: 11 } }));
    felled.play({ do: 'flee', by: 'Tilda', leave: true, dice: { attack: [1, 2], faint: [1, 2] } });
    expect(felled.get('Tilda').status).toMatchObject({ unconscious: true, absent: null });
    const gone = surrounded(hero()).play({
      do: 'flee',
      by: 'Tilda',
      leave: true,
      dice: { attack: [...MISS, ...MISS] },
    });
    expect(nextRound(gone, ['A', 'B', 'Far', 'Friend']).state.scene.order).not.toContain('Tilda');
  });
});
