import { expect, test } from 'vitest';
import { duel, MISS } from '../../../../test/tristat-stage.ts';

const PISTOL = { weapons: ['medium-pistol'] };
const HIT = [2, 3];

test('tristat/attack: only an attack that succeeds is defended', () => {
  const fight = duel();
  fight.attack({ dice: { attack: [3, 4] } });
  expect(fight.needs('defence')).toEqual([]);
  fight.attack({ dice: { attack: [3, 3], defence: [2, 2] } });
  expect([fight.needs('defence'), fight.lost('Boris')]).toEqual([[4], 0]);
});

test('tristat/attack: a critical attack is stopped only by a critical defence', () => {
  const fight = duel();
  fight.attack({ dice: { attack: [1, 1], defence: [1, 1] } });
  expect(fight.lost('Boris')).toBe(0);
  fight.attack({ dice: { attack: [1, 1], defence: [1, 2], damage: [2], critical: [1] } });
  expect(fight.lost('Boris')).toBe(12);
});

test('tristat/attack: +2 beyond a weapon’s range, and no attack beyond double', () => {
  const fight = duel({ Aino: PISTOL });
  const need = (distance: number) => (
    fight.attack({ distance, dice: { attack: MISS } }),
    fight.needs('attack')[0]
  );
  expect([50, 51, 100].map(need)).toEqual([6, 4, 4]);
  expect(fight.barred({ distance: 101 })).toBe('tristat/attack');
});

test('tristat/attack-fumble: the attacker loses this turn and the next, but keeps the defence', () => {
  const fight = duel({ Aino: PISTOL });
  fight.start({ Aino: 6, Boris: 1 });
  fight.attack({ keepTurn: true, dice: { attack: [6, 6] } });
  fight.attack({ by: 'Boris', target: 'Aino', dice: { attack: HIT, defence: [1, 2] } });
  fight.next({ Aino: 6, Boris: 1 });
  expect(fight.acting()).toEqual(['Boris']);
  fight.pass('Boris');
  fight.next({ Aino: 6, Boris: 1 });
  expect(fight.barred()).toBeUndefined();
});

test('tristat/total-attack: −1 on the attack, and no defence until the next turn', () => {
  const fight = duel();
  fight.start({ Aino: 6, Boris: 1 });
  fight.attack({ total: true, dice: { attack: MISS } });
  expect(fight.needs('attack')).toEqual([7]);
  fight.attack({ by: 'Boris', target: 'Aino', dice: { attack: HIT, damage: [2] } });
  expect(fight.lost('Aino')).toBe(6);
});

const GUNSLINGER = { skills: { 'gun-combat': 4 }, weapons: ['medium-pistol', 'medium-pistol'] };

test('tristat/two-weapons: two rolls at +4 on one target, each defended separately', () => {
  const fight = duel({ Aino: GUNSLINGER });
  fight.attack({
    secondWeapon: 'medium-pistol',
    defence: 'ranged-defence',
    dice: { attack: [...HIT, ...HIT], defence: [1, 2, 1, 2], damage: [1] },
  });
  expect([fight.needs('attack'), fight.needs('defence'), fight.lost('Boris')]).toEqual([[6, 6], [4, 2], 10]);
  expect(fight.get('Aino').status).toMatchObject({
    offHand: 'medium-pistol',
    fired: { 'medium-pistol': 1, 'medium-pistol/2': 1 },
  });
});

test('tristat/two-weapons: +6 for two targets, a fumble loses the second roll, and it takes two weapons', () => {
  const fight = duel({
    Aino: { ...GUNSLINGER, status: { offHand: 'medium-pistol' } },
    Boris: PISTOL,
    Carl: {},
  });
  fight.attack({ secondTarget: 'Carl', dice: { attack: [...MISS, ...MISS] } });
  expect(fight.needs('attack')).toEqual([4, 4]);
  fight.attack({ secondTarget: 'Carl', dice: { attack: [6, 6] } });
  expect(fight.needs('attack')).toEqual([4]);
  expect(fight.barred({ by: 'Boris', target: 'Aino', secondWeapon: 'medium-pistol' })).toBe(
    'tristat/weapons',
  );
});

function burst(level: number, dice: Record<string, number[]>, options = {}, Boris = {}, fired = 0) {
  const status = { fired: { 'submachine-gun': fired } };
  const fight = duel(
    { Aino: { skills: { 'gun-combat': level }, weapons: ['submachine-gun'], status }, Boris },
    options,
  );
  // Each hit is 6 + 2 + 4.
  fight.attack({
    burst: true,
    defence: dice.defence ? 'ranged-defence' : 'none',
    dice: { damage: [4], ...dice },
  });
  return fight;
}

test('tristat/auto-fire: value 7 rolling 5 scores 2 hits, and rolling 7 scores 1', () => {
  expect(burst(1, { attack: [2, 3] }).lost('Boris')).toBe(24);
  expect(burst(1, { attack: [3, 4] }).lost('Boris')).toBe(12);
});

test('tristat/auto-fire: four hits against a defence made by 2, at 12 against armour 3, do 18', () => {
  const Boris = { skills: { 'ranged-defence': 2 }, armour: [{ value: 3 }] };
  const fight = burst(1, { attack: [1, 2], defence: [2, 2] }, {}, Boris);
  expect(fight.wounds('Boris')).toEqual([[18, 1]]);
  expect(fight.get('Aino').status.fired).toEqual({ 'submachine-gun': 10 });
});

test('tristat/auto-fire: a defence made by 0 removes one hit, and there are no more hits than rounds', () => {
  expect(burst(1, { attack: [1, 2], defence: [2, 2] }).lost('Boris')).toBe(36);
  expect(burst(1, { attack: [1, 2] }, {}, {}, 28).lost('Boris')).toBe(24);
});

test('tristat/auto-fire: shock looks at the total of the hits', () => {
  const fight = burst(1, { attack: HIT, shock: [3, 4] }, {}, { overrides: { sv: 12 } });
  expect(fight.conditions('Boris')).toEqual(['shocked']);
});

test.each([
  [
    'first-hit',
    [3, 3],
    [
      [24, 2],
      [36, 1],
    ],
  ],
  [
    'first-hit',
    [1, 2],
    [
      [24, 2],
      [24, 1],
    ],
  ],
  ['first-hit', [1, 1], [[24, 1]]],
  [
    'first-hit',
    [6, 6],
    [
      [36, 3],
      [36, 1],
    ],
  ],
  ['all-hits', [1, 2], [[96, 2]]],
  ['all-hits', [1, 1], [[48, 2]]],
  [
    'all-hits',
    [6, 6],
    [
      [36, 3],
      [72, 2],
    ],
  ],
])(
  'tristat/auto-fire: four critical-burst hits with %s, defended with %j, leave %j',
  (burstCriticals, defence, wounds) => {
    const critical = wounds.some(([, multiplier]) => multiplier! > 1) ? [1] : [];
    expect(burst(0, { attack: [1, 1], defence, critical }, { burstCriticals }).wounds('Boris')).toEqual(
      wounds,
    );
  },
);

test('tristat/auto-fire: it takes an automatic weapon, and is never a called shot', () => {
  expect(duel({ Aino: PISTOL }).barred({ burst: true })).toBe('tristat/auto-fire');
  expect(duel({ Aino: { weapons: ['machine-gun'] } }).barred({ burst: true, called: 'aimed' })).toBe(
    'tristat/aimed-shot',
  );
});

test('tristat/rifle-butt: gun-combat at +1 for ACV + d4, defended as melee, with no ammunition', () => {
  const Aino = {
    skills: { 'gun-combat': 2 },
    weapons: ['sniper-rifle', 'knife'],
    status: { fired: { 'sniper-rifle': 5 } },
  };
  const fight = duel({ Aino });
  fight.attack({ butt: true, defence: 'unarmed-defence', dice: { attack: HIT, defence: MISS, damage: [3] } });
  expect([fight.needs('attack'), fight.lost('Boris')]).toEqual([[7], 9]);
  expect(fight.barred({ weapon: 'knife', butt: true })).toBe('tristat/rifle-butt');
});

function intoMelee(step: object, dice: Record<string, number[]>) {
  const fight = duel({ Aino: PISTOL, Carl: { side: 'heroes' } });
  fight.attack({ friend: 'Carl', ...step, dice });
  return fight;
}

test('tristat/shooting-into-melee: +0, +1 or +2 by size, and care is +2 on top', () => {
  const need = (targetSize: string) =>
    intoMelee({ targetSize, careful: true }, { attack: MISS }).needs('attack')[0];
  expect(['bigger', 'same', 'smaller'].map(need)).toEqual([4, 3, 2]);
});

test('tristat/shooting-into-melee: missed by 5, [1,3] hits the friend and [2,3] doesn’t; missed by 2, never', () => {
  expect(intoMelee({}, { attack: [5, 5], stray: [1, 3], damage: [2] }).wounds('Carl')).toEqual([[11, 1]]);
  expect(intoMelee({}, { attack: [5, 5], stray: [2, 3] }).lost('Carl')).toBe(0);
  expect(intoMelee({}, { attack: [3, 4] }).lost('Carl')).toBe(0);
});

test('tristat/shooting-into-melee: the fight knows the friend, and a fumble hits them instead of costing a turn', () => {
  const fumbled = (step: object, damage: number[]) => {
    const fight = duel({ Aino: PISTOL, Carl: { side: 'heroes' } });
    fight.start({ Carl: 6, Aino: 3, Boris: 1 });
    fight.attack({ by: 'Carl', dice: { attack: MISS } });
    fight.attack({ ...step, dice: { attack: [6, 6], damage } });
    return [fight.lost('Carl'), fight.conditions('Aino')];
  };
  expect(fumbled({}, [1])).toEqual([10, []]);
  for (const safe of [{ careful: true }, { called: 'aimed' }, { friend: null }])
    expect(fumbled(safe, [])).toEqual([0, ['fumbled']]);
});

test('tristat/shooting-into-melee: a round of aiming keeps the friend safe', () => {
  const fight = duel({ Aino: PISTOL, Carl: { side: 'heroes' } }).play({
    do: 'aim',
    by: 'Aino',
    target: 'Boris',
  });
  fight.attack({ friend: 'Carl', dice: { attack: MISS } });
  expect([fight.needs('attack'), fight.lost('Carl')]).toEqual([[6], 0]);
});

test('tristat/two-weapons: only the one that is drawn fast is at +3, and both end up in hand', () => {
  const fight = duel({ Aino: { ...GUNSLINGER, weapons: ['submachine-gun', 'heavy-pistol'] } });
  fight.start({ Aino: 6, Boris: 1 });
  fight.attack({
    weapon: 'heavy-pistol',
    secondWeapon: 'submachine-gun',
    dice: { attack: [...MISS, ...MISS] },
  });
  expect(fight.needs('attack')).toEqual([3, 6]);
  expect(fight.get('Aino').status).toMatchObject({ hand: 'heavy-pistol', offHand: 'submachine-gun' });
});
