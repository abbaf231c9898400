import { describe, expect, test } from 'vitest';
import {
  barOf,
  chancesIn,
  foe,
  hero,
  MISS,
  nextRound,
  PASS,
  stage,
  type Stage,
  startFight,
  statusOf,
  swing,
  turnOf,
  woundsOf,
} from '../../../../test/tassar.ts';
import { opponentsOf } from './melee.ts';

const opponents = (table: Stage, name: string) =>
  opponentsOf(table.state, table.get(name)).map(({ id }) => id);

/** B has struck at A, whose turn it now is. */
const caught = (a = hero({}, { weapons: ['bow'] }), b = foe({}, { weapons: ['sword'] })) =>
  startFight(stage({ A: a, B: b, Bird: hero({}, { flies: true }) }), 'B', 'A', 'Bird').play(swing('B', 'A'));

describe('tassar/flee: every way out of a melee is fleeing, or is barred', () => {
  const SHOT = { do: 'attack', by: 'A', target: 'B', defence: 'none' };

  test.each([
    ['a move and a shot from 6 dm', { ...SHOT, move: true, distance: 6 }],
    ['a run', { do: 'move', by: 'A', run: true }],
    ['hiding', { do: 'hide', by: 'A' }],
    ['climbing onto a flyer', { do: 'mount', by: 'A', carrier: 'Bird' }],
  ])('%s', (_what, command) => {
    expect(caught().refusal(command)).toMatchObject({ rule: 'tassar/flee', forcible: true });
  });

  test('a single move stays within reach, from where a shot is at point-blank range', () => {
    const table = caught().play({ do: 'move', by: 'A' });
    expect(table.log).toEqual(['A shifts about, and is still in melee.']);
    expect(barOf(table, { ...SHOT, distance: 6 })).toBe('bar.engaged');
    expect(chancesIn(table.play({ ...SHOT, distance: 1, dice: { attack: MISS } }))).toEqual([4 - 4 - 1]);
  });

  test('a way out that the GM forces ends the melee', () => {
    expect(
      opponents(caught().play({ ...SHOT, distance: 6, force: true, dice: { attack: MISS } }), 'B'),
    ).toEqual([]);
    expect(opponents(caught().play({ do: 'move', by: 'A', run: true, force: true }), 'B')).toEqual([]);
  });

  test('a melee ends when one of the two faints, and doesn’t come back when she wakes', () => {
    const table = caught().play({ do: 'damage', who: 'A', amount: 12, dice: { faint: PASS } });
    expect(opponents(table.play({ do: 'set-status', who: 'A', wounds: 0 }), 'B')).toEqual([]);
  });
});

describe('tassar/flee: a free attack uses the best weapon and skill', () => {
  const FLEE = { do: 'flee', by: 'A', choose: { defence: ['none'] }, dice: { attack: [2, 3] } };

  test('a boxer punches at 10, and doesn’t kick at 4', () => {
    const table = caught(hero(), foe({ boxing: 10 }, { weapons: ['fist'] })).play(FLEE);
    expect([chancesIn(table), woundsOf(table, 'A')]).toEqual([[10], 5]);
  });

  test.each([
    [null, 'Fist'],
    ['very-heavy', 'Sword'],
  ])('against the armour %s, a boxer with a sword uses: %s', (armour, weapon) => {
    const table = caught(
      hero({}, { armour, speed: armour ? 9 : 6 }),
      foe({ boxing: 9, melee: 5 }, { weapons: ['sword'], speed: 6 }),
    );
    expect(table.play(FLEE).log).toContain(`B gets a free attack on A (${weapon}).`);
  });
});

describe('tassar/flee: passengers leave with their carrier', () => {
  const ride = (hare = {}) =>
    startFight(
      stage({
        Hare: hero({}, { size: 2, ...hare }),
        A: hero({}, { status: { carrier: 'Hare' } }),
        B: foe({ melee: 7 }, { weapons: ['sword'] }),
        C: hero(),
      }),
      'B',
      'Hare',
      'A',
      'C',
    ).play(swing('B', 'A'));

  test('the rider’s opponent gets a free attack on her, and then she is gone too', () => {
    const table = ride().play({ do: 'flee', by: 'Hare', run: true, leave: true, dice: { attack: [2, 3] } });
    expect(statusOf(table, 'A')).toMatchObject({ wounds: 6, absent: 'fled', carrier: 'Hare', engaged: [] });
    expect(turnOf(table)).toBe('C');
    expect(barOf(nextRound(table, ['B', 'C']), { do: 'attack', by: 'B', target: 'A' })).toBe('bar.gone');
    expect(barOf(table, { do: 'tackle', by: 'B', target: 'A' })).toBe('bar.gone');
  });

  test('a carrier can’t run or take off with a rider who is in melee, and she can’t flee from its back', () => {
    const table = ride({ flies: true, status: { flying: false } });
    expect(barOf(table, { do: 'move', by: 'Hare', run: true })).toBe('bar.engaged');
    expect(barOf(table, { do: 'take-off', by: 'Hare' })).toBe('bar.engaged');
    expect(barOf(table.play({ do: 'end-turn', by: 'Hare' }), { do: 'flee', by: 'A' })).toBe('bar.carried');
  });

  test.each([
    ['fled', { absent: 'fled', carrier: 'Hare' }],
    ['surrendered', { absent: null, carrier: null }],
  ])('when the GM says that the carrier has %s', (absent, rider) => {
    expect(statusOf(ride().play({ do: 'set-status', who: 'Hare', absent }), 'A')).toMatchObject(rider);
  });
});

test('tassar/healing: in a fight first aid reaches neither those who have fled nor those in the air', () => {
  const hurt = { status: { wounds: 3 } };
  const cast = { Gone: hero({}, hurt), Medic: hero(), Bird: hero({}, { flies: true, ...hurt }), Rat: foe() };
  const table = startFight(stage(cast), 'Gone', 'Medic', 'Bird', 'Rat').play({
    do: 'flee',
    by: 'Gone',
    leave: true,
  });
  expect(['Gone', 'Bird'].map((target) => barOf(table, { do: 'first-aid', by: 'Medic', target }))).toEqual([
    'bar.gone',
    'bar.apart',
  ]);
});

test('tassar/tackle: a rider who is tackled ends up on the ground', () => {
  const cast = { Rat: foe(), Hare: hero(), A: hero({}, { status: { carrier: 'Hare' } }) };
  const table = startFight(stage(cast), 'Rat', 'Hare', 'A');
  table.play({ do: 'tackle', by: 'Rat', target: 'A', dice: { resist: MISS, tackle: PASS } });
  expect(statusOf(table, 'A')).toMatchObject({ posture: 'prone', carrier: null });
});
