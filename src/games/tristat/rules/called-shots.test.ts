import { expect, test } from 'vitest';
import { duel, MISS } from '../../../../test/tristat-stage.ts';
import { TABLES } from '../tables.ts';

const SKILLED = { skills: { 'gun-combat': 4, 'melee-attack': 4, 'unarmed-attack': 4 } };
const SHOOTER = { ...SKILLED, weapons: ['medium-pistol'] };
const ARMED = { weapons: ['heavy-pistol'] };
const HIT = [2, 3];
const DISARM = { called: 'disarm', defence: 'none' };
const BY_BORIS = { by: 'Boris', target: 'Aino' };

test('tristat/disarm: a shot at +4 takes the weapon and does no damage, and picking it up is an action', () => {
  const fight = duel({ Aino: SHOOTER, Boris: ARMED });
  fight.start({ Aino: 6, Boris: 1 });
  fight.attack({ ...DISARM, dice: { attack: HIT } });
  expect([fight.needs('attack'), fight.lost('Boris'), fight.get('Boris').status.hand]).toEqual([
    [6],
    0,
    'unarmed',
  ]);
  expect(fight.barred({ ...BY_BORIS, weapon: 'heavy-pistol' })).toBe('tristat/disarm');
  fight.play({ do: 'draw', by: 'Boris', weapon: 'heavy-pistol' });
  expect(fight.get('Boris').status).toMatchObject({ hand: 'heavy-pistol', dropped: null });
});

test('tristat/disarm: in melee it is +2, and a Body roll keeps the weapon at +2 for the next round only', () => {
  const fight = duel({ Aino: SKILLED, Boris: ARMED });
  fight.start({ Aino: 6, Boris: 1 });
  fight.attack({ ...DISARM, dice: { attack: HIT, grip: [3, 3] } });
  expect(fight.needs('attack')).toEqual([8]);
  const needs = [1, 2, 3].map(() => {
    fight.attack({ ...BY_BORIS, dice: { attack: MISS } });
    const [need] = fight.needs('attack');
    fight.next({ Aino: 6, Boris: 1 });
    fight.pass('Aino');
    return need;
  });
  expect(needs).toEqual([6, 4, 6]);
});

test('tristat/disarm: a failed Body roll loses one of two weapons, and a flexible weapon allows no roll', () => {
  const Boris = { weapons: ['heavy-pistol', 'knife'], status: { offHand: 'knife' } };
  const fight = duel({ Aino: { ...SKILLED, weapons: ['club'] }, Boris });
  fight.attack({ ...DISARM, dice: { attack: HIT, grip: [3, 4] } });
  expect(fight.get('Boris').status).toMatchObject({ hand: 'knife', offHand: null });
  fight.play({
    do: 'set-table',
    table: 'weapons',
    rows: TABLES.weapons.map((row) => ({ ...row, flexible: true })),
  });
  fight.attack({ ...DISARM, dice: { attack: HIT } });
  expect(fight.get('Boris').status.hand).toBe('unarmed');
  expect(fight.barred(DISARM)).toBe('tristat/disarm');
});

test('tristat/aimed-shot: +4, the hit is critical, and [1,1] gives no second multiplier', () => {
  for (const attack of [HIT, [1, 1]]) {
    const fight = duel({ Aino: SHOOTER });
    fight.attack({ called: 'aimed', defence: 'none', dice: { attack, damage: [1], critical: [4] } });
    expect([fight.needs('attack'), fight.wounds('Boris')]).toEqual([[6], [[30, 3]]]);
  }
});

test.each([
  ['defended-normally', [1, 2], 0],
  ['critical-defence-only', [1, 2], 20],
  ['critical-defence-only', [1, 1], 0],
])('tristat/aimed-shot: with %s, a defence of %j lets %i through', (aimedShot, defence, lost) => {
  const fight = duel({ Aino: SHOOTER }, { aimedShot });
  const damage = lost > 0 ? [1] : [];
  fight.attack({ called: 'aimed', dice: { attack: HIT, defence, damage, critical: damage } });
  expect(fight.lost('Boris')).toBe(lost);
});

test('tristat/armour-gap: +2, and the hit ignores the partial armour that the attacker can see', () => {
  const armour = [{ value: 4, partial: true }, { value: 2 }, { value: 1, partial: true, hidden: true }];
  const fight = duel({ Aino: SHOOTER, Boris: { armour } });
  fight.attack({ called: 'armour-gap', defence: 'none', dice: { attack: HIT, damage: [1] } });
  expect([fight.needs('attack'), fight.lost('Boris')]).toEqual([[8], 10 - 2 - 1]);
});

test('tristat/armour-gap: nobody aims round hidden armour until the GM reveals it', () => {
  const fight = duel({ Boris: { armour: [{ kind: 'concealed-vest' }] } });
  expect(fight.barred({ called: 'armour-gap' })).toBe('tristat/armour-gap');
  fight.play({ do: 'set-status', who: 'Boris', armourRevealed: true });
  expect(fight.barred({ called: 'armour-gap' })).toBeUndefined();
});

test('tristat/knock-out: it takes surprise or a pin, and a suitable weapon', () => {
  const fight = duel({ Aino: { weapons: ['club', 'knife', 'shotgun'] } });
  const barred = (step: object) => fight.barred({ called: 'knock-out', ...step });
  expect(barred({})).toBe('tristat/knock-out');
  expect(barred({ unseen: true, weapon: 'knife' })).toBe('tristat/knock-out');
  expect(barred({ unseen: true, weapon: 'shotgun', butt: true })).toBeUndefined();
  fight.play({ do: 'set-status', who: 'Boris', heldBy: 'Aino', pinned: true });
  expect(barred({ weapon: 'unarmed' })).toBeUndefined();
});

test('tristat/knock-out: real damage over SV, after multiplier and armour, leaves the target out for as long as the GM says', () => {
  const fight = duel({
    Aino: { ...SKILLED, weapons: ['club'] },
    Boris: { overrides: { sv: 12 }, armour: [{ value: 2 }] },
  });
  const blow = { called: 'knock-out', unseen: true };
  fight.attack({ ...blow, dice: { attack: HIT, damage: [1], critical: [1] } });
  expect([fight.lost('Boris'), fight.conditions('Boris')]).toEqual([12, []]);
  fight.attack({
    ...blow,
    choose: { 'knock-out': ['60'] },
    dice: { attack: HIT, damage: [2], critical: [1] },
  });
  expect([fight.lost('Boris'), fight.conditions('Boris')]).toEqual([26, ['unconscious']]);
  expect(fight.play({ do: 'pass-time', hours: 0.75 }).conditions('Boris')).toEqual(['unconscious']);
  expect(fight.play({ do: 'pass-time', hours: 0.25 }).conditions('Boris')).toEqual([]);
});
