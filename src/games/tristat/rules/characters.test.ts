import { expect, test } from 'vitest';
import { duel } from '../../../../test/tristat-stage.ts';

const AINO = { body: 7, mind: 8, soul: 4 };

test('tristat/stats: 7/8/4 gives HP 55, EP 60, ACV 6, DCV 4 and SV 11', () => {
  expect(duel({ Aino: AINO }).report('Aino')).toEqual({
    hp: 55,
    maxHp: 55,
    ep: 60,
    maxEp: 60,
    acv: 6,
    dcv: 4,
    sv: 11,
  });
});

test('tristat/stats: an override wins, and the values that follow from it follow it', () => {
  const report = (overrides: object) => duel({ Aino: { ...AINO, overrides } }).report('Aino');
  expect(report({ maxHp: 71, acv: 9, maxEp: 3 })).toMatchObject({ hp: 71, sv: 15, acv: 9, dcv: 7, ep: 3 });
  expect(report({ dcv: 8, sv: 2 })).toMatchObject({ acv: 6, dcv: 8, sv: 2 });
});

test.each([
  [{ 'damn-healthy': 1 }, { maxHp: 65, sv: 13 }],
  [{ 'not-so-tough': 2 }, { maxHp: 35, sv: 7 }],
  [{ 'energy-bonus': 2 }, { maxEp: 80 }],
  [{ 'combat-mastery': 2 }, { acv: 8, dcv: 6 }],
  [{ 'inept-combat': 1 }, { acv: 5, dcv: 3 }],
  [{ 'inept-combat': 9 }, { acv: 1 }],
])('tristat/traits: 7/8/4 with %o has %o', (traits, values) => {
  expect(duel({ Aino: { ...AINO, traits } }).report('Aino')).toMatchObject(values);
});

test('tristat/traits: damage bonuses join the sum before the multiplier, and strength counts only in melee', () => {
  const traits = { 'massive-damage': 1, 'super-strength': 1, 'not-so-strong': 2 };
  const lost = (weapon: string) => {
    const fight = duel({ Aino: { traits, weapons: [weapon] } });
    fight.attack({ defence: 'none', dice: { attack: [1, 1], damage: [1], critical: [1] } });
    return fight.lost('Boris');
  };
  expect(lost('knife')).toBe((6 + 1 + 5 + 10 - 2) * 2);
  expect(lost('medium-pistol')).toBe((6 + 3 + 1 + 5) * 2);
});

test('tristat/traits: a free entry counts on the roll that names it', () => {
  const scene = duel({ Aino: { features: [{ name: 'Keen eyes', modifier: -2 }] } });
  const check = { do: 'check', by: 'Aino', stat: 'mind' };
  expect(scene.play({ ...check, dice: { check: [3, 4] } }).needs('check')).toEqual([6]);
  expect(scene.play({ ...check, features: ['Keen eyes'], dice: { check: [3, 4] } }).needs('check')).toEqual([
    8,
  ]);
  expect(scene.barred({ ...check, features: ['Wings'] })).toBe('impossible');
});

test('tristat/roll: ACV 6, gun-combat 2 with pistol, running, and [4,4] is a hit with margin 0', () => {
  const skills = { 'gun-combat': { level: 2, specialisations: ['pistol'] } };
  const fight = duel({ Aino: { skills, weapons: ['medium-pistol'] } });
  fight.attack({ move: 'run', defence: 'none', dice: { attack: [4, 4], damage: [1] } });
  expect(fight.events[1]).toMatchObject({ key: 'event.attack.success', values: { margin: 0 } });
  expect(fight.log[2]).toBe('To hit: 6 (ACV) + 2 (Gun combat) + 1 (Pistol) − 1 (running) = 8');
});

test.each([
  [[1, 1], 9, 'critical', 0],
  [[1, 1], 0, 'critical', 4],
  [[6, 6], -9, 'fumble', 1],
  [[3, 3], 0, 'success', 0],
  [[3, 4], 0, 'failure', 1],
])('tristat/roll: %j at %i against 6 is a %s by %i', (check, amount, result, margin) => {
  const modifiers = [{ name: 'Fog', amount }];
  const { events } = duel().play({ do: 'check', by: 'Aino', stat: 'body', modifiers, dice: { check } });
  expect(events[1]).toMatchObject({ key: `event.roll.${result}`, values: { margin } });
});

test('tristat/roll: at most one specialisation counts, in whatever language it is written', () => {
  const need = (...specialisations: string[]) => {
    const fight = duel({
      Aino: { skills: { 'gun-combat': { level: 1, specialisations } }, weapons: ['assault-rifle'] },
    });
    fight.attack({ burst: true, dice: { attack: [5, 6] } });
    return fight.needs('attack')[0];
  };
  expect([need('pistol'), need('Kivääri'), need('Auto fire'), need('rifle', 'auto-fire')]).toEqual([
    7, 8, 8, 8,
  ]);
});

test('tristat/roll: a skill rolls against its own stat', () => {
  const skills = { medical: { level: 1, specialisations: ['surgery'] } };
  const scene = duel({ Aino: { ...AINO, skills } });
  scene.play({
    do: 'check',
    by: 'Aino',
    skill: 'medical',
    specialisation: 'surgery',
    dice: { check: [1, 2] },
  });
  expect(scene.needs('check')).toEqual([10]);
  expect(scene.barred({ do: 'check', by: 'Aino' })).toBe('impossible');
});

test('tristat/roll: a modifier for the scene counts on its kind of roll until it is removed', () => {
  const fight = duel();
  const needs = () => {
    fight.attack({ dice: { attack: [1, 2], defence: [1, 1] } });
    return [...fight.needs('attack'), ...fight.needs('defence')];
  };
  fight.play({ do: 'add-modifier', name: 'Darkness', amount: 2 });
  fight.play({ do: 'add-modifier', name: 'Cover', amount: -1, on: 'defences' });
  expect(needs()).toEqual([4, 5]);
  fight.play({ do: 'add-modifier', name: 'Darkness', amount: 1, on: 'all' });
  expect(needs()).toEqual([5, 4]);
  fight.play({ do: 'remove-modifier', name: 'Darkness' });
  expect(needs()).toEqual([6, 5]);
});
