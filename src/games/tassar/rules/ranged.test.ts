import { describe, expect, test } from 'vitest';
import {
  chancesIn,
  foe,
  hero,
  MISS,
  nextRound,
  stage,
  startFight,
  woundsOf,
} from '../../../../test/tassar.ts';
import { rules } from '../rules.ts';
import { rangeStep } from './ranged.ts';

const SHOT = { do: 'attack', by: 'Tilda', target: 'Rat', defence: 'none' } as const;
const archer = (weapon = 'bow', sheet = {}) =>
  hero({ ranged: 8, throwing: 8 }, { weapons: [weapon], ...sheet });

test('tassar/ranged: with range 5, 5 dm is step 0, 6 and 10 dm are step 1, and 11 dm is step 2', () => {
  expect([0, 5, 6, 10, 11, 500].map((distance) => rangeStep(5, distance))).toEqual([0, 0, 1, 1, 2, 99]);
});

test('tassar/ranged: damage is as in melee, and a stand-in figure says so', () => {
  const table = stage({ Tilda: archer(), Rat: foe() }).play({ ...SHOT, dice: { attack: [2, 3] } });
  expect(table.log.at(-1)).toBe('Wounds: 3 (margin) + 3 (Bow, Stand-in) = 6');
});

describe('tassar/ranged-modifiers', () => {
  test('throwing 8 at 12 dm, having moved, at a size 3 target half in cover, is 8 − 2 − 1 + 2 − 1 = 6', () => {
    const table = stage({ Tilda: archer('stone'), Rat: foe({}, { size: 3 }) });
    table.play({ ...SHOT, distance: 12, move: true, cover: 'half', dice: { attack: MISS } });
    expect(table.log.at(-1)).toBe(
      'Chance: 8 (Throwing) − 2 (range) − 1 (has moved) − 1 (half in cover) + 2 (size) = 6',
    );
  });

  test.each([
    ['no distance', {}, {}, {}, 8],
    ['a target within 1 dm', { distance: 1 }, {}, {}, 4],
    ['an unaware target', { unaware: true }, {}, {}, 10],
    ['a crouching target', {}, {}, { status: { posture: 'crouching' } }, 7],
    ['a prone target', {}, {}, { status: { posture: 'prone' } }, 6],
    ['a target that has moved', {}, {}, { status: { moved: true } }, 8],
    ['a riding shooter', {}, { status: { carrier: 'Hare' } }, {}, 7],
    ['a bigger shooter', {}, { size: 3 }, {}, 6],
  ])('%s', (_what, fields, shooter, target, chance) => {
    const table = stage({ Tilda: archer('bow', shooter), Rat: foe({}, target), Hare: hero() });
    expect(chancesIn(table.play({ ...SHOT, ...fields, dice: { attack: MISS } }))).toEqual([chance]);
  });

  test('a move earlier in the round counts, and whole cover allows no attack', () => {
    const table = startFight(stage({ Tilda: archer(), Rat: foe() }), 'Tilda', 'Rat').play({
      do: 'move',
      by: 'Tilda',
    });
    expect(table.refusal({ ...SHOT, cover: 'full' })?.rule).toBe('tassar/ranged-modifiers');
    expect(chancesIn(table.play({ ...SHOT, dice: { attack: MISS } }))).toEqual([7]);
  });

  test.each([
    [[1, 3], 5],
    [[4, 6], 8],
  ])('a dodge at 7 that rolls %j leaves the shot at %i, and costs the action', (defence, chance) => {
    const table = startFight(stage({ Tilda: archer(), Rat: foe({ dodge: 7 }) }), 'Tilda', 'Rat');
    expect(chancesIn(table.play({ ...SHOT, defence: 'dodge', dice: { defence, attack: MISS } }))).toEqual([
      7,
      chance,
    ]);
    expect(table.get('Rat').status.acted).toBe(true);
  });
});

describe('tassar/reload', () => {
  test.each([
    ['bow', [1, 3, 5, 7]],
    ['stone', [1, 3, 5, 7]],
    ['crossbow', [1, 7]],
  ])('a %s is used in rounds %j', (weapon, rounds) => {
    const table = startFight(stage({ Tilda: archer(weapon), Rat: foe() }), 'Tilda', 'Rat');
    const shots = [1, 2, 3, 4, 5, 6, 7].filter(() => {
      const ready = table.refusal(SHOT) === undefined;
      nextRound(table.play(ready ? { ...SHOT, dice: { attack: MISS } } : { do: 'reload', by: 'Tilda' }), [
        'Tilda',
        'Rat',
      ]);
      return ready;
    });
    expect(shots).toEqual(rounds);
  });

  test('progress is kept through other actions, and the next fight starts with the weapon ready', () => {
    const table = startFight(stage({ Tilda: archer('crossbow'), Rat: foe() }), 'Tilda', 'Rat');
    const steps = [
      { ...SHOT, dice: { attack: MISS } },
      { do: 'reload', by: 'Tilda' },
      { do: 'other-action', by: 'Tilda' },
    ];
    for (const step of steps) nextRound(table.play(step), ['Tilda', 'Rat']);
    expect(table.get('Tilda').status.unready).toEqual([{ weapon: 'crossbow', actions: 4 }]);
    startFight(table.play({ do: 'end-fight' }), 'Tilda', 'Rat');
    expect(rules.decide(table.state, table.get('Tilda')).do).toBe('attack');
  });
});

describe('tassar/stray-shot', () => {
  const crowd = () =>
    stage({ Tilda: archer(), Rat: foe(), Near: hero(), Far: hero({}, { armour: 'light' }), Last: hero() });
  const lineOfFire = ['Near', 'Far', 'Last'];

  test('a miss passes the nearer friend on 7 and hits the farther on 3, for 2 + 3 − 1, and goes no further', () => {
    const table = crowd().play({ ...SHOT, lineOfFire, dice: { attack: MISS, stray: [3, 4, 1, 2] } });
    expect(chancesIn(table)).toEqual([8, 5, 5]);
    expect(lineOfFire.map((name) => woundsOf(table, name))).toEqual([0, 4, 0]);
  });

  test('the attack’s own chance is used if it is lower than 5', () => {
    const table = crowd().play({
      ...SHOT,
      distance: 1,
      lineOfFire: ['Near'],
      dice: { attack: MISS, stray: [2, 3] },
    });
    expect([chancesIn(table), woundsOf(table, 'Near')]).toEqual([[4, 4], 0]);
  });
});
