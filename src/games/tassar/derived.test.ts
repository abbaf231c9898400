import { expect, test } from 'vitest';
import { chancesIn, hero, stage } from '../../../test/tassar.ts';
import { derivedOf, shieldClashes } from './derived.ts';
import { tassar } from './index.ts';
import { matrixChance } from './matrix.ts';

function derive(sheet: object, options?: Record<string, string>) {
  const table = stage({ Tilda: hero({}, sheet) }, options);
  return derivedOf(table.state, table.get('Tilda').sheet);
}

test('tassar/attributes: strength 6 and toughness 5 give limits of 11 and 16, and a threshold of 5', () => {
  expect(derive({ toughness: 5 })).toMatchObject({
    faintLimit: 11,
    deathLimit: 16,
    injuryThreshold: { total: 5 },
  });
});

test('tassar/attributes: toughness 2 with a species at −1 still has a threshold of 2', () => {
  expect(derive({ toughness: 2, species: 'mouse' }).injuryThreshold.total).toBe(2);
  expect(derive({ toughness: 5, species: 'mouse' }).injuryThreshold.total).toBe(4);
});

test('tassar/attributes: any derived value can be overridden', () => {
  const overrides = { faintLimit: 30, deathLimit: 40, injuryThreshold: 9, protection: 2, movement: 25 };
  expect(derive({ armour: 'heavy', overrides })).toMatchObject({
    ...overrides,
    injuryThreshold: { total: 9 },
    protection: { total: 2 },
  });
});

test('tassar/species: a species changes attributes and skills, may give fur, and is marked as a stand-in', () => {
  const mouse = derive({ species: 'mouse', skills: { hide: 1 } });
  expect(mouse.attributes).toEqual({ strength: 5, speed: 7, knowledge: 6, toughness: 6 });
  expect(mouse.faintLimit).toBe(11);
  expect(mouse.skill('hide').total).toBe(7 + 1 - 2 + 1);
  expect(mouse.checks.speed.parts.list()[1]).toMatchObject({ amount: 1, standIn: true });
  expect(derive({ species: 'hedgehog', fur: 2 }).protection.total).toBe(3);
});

test('tassar/belongings: money, equipment and a home are free entries', () => {
  const table = stage({ Tilda: hero({}, { money: '3 acorns', equipment: 'Rope', home: 'A teapot' }) });
  expect(tassar.display.describe(table.state, table.get('Tilda').sheet).slice(-3)).toEqual([
    { label: 'field.money', value: { words: '3 acorns' } },
    { label: 'field.equipment', value: { words: 'Rope' } },
    { label: 'field.home', value: { words: 'A teapot' } },
  ]);
});

test('tassar/skills: the matrix gives the chance, level 0 is usable, and a typed chance wins', () => {
  const derived = derive({ speed: 7, skills: { dodge: 3, melee: { level: 1, chance: 10 } } });
  expect(['dodge', 'hide', 'melee'].map((id) => derived.skill(id).total)).toEqual([8, 5, 10]);
  expect(['dodge', 'melee'].map((id) => derived.skill(id).parts.list()[0]?.standIn)).toEqual([
    true,
    undefined,
  ]);
});

test('tassar/skills: a group’s own matrix is used, and stretched by 1 a step beyond its edge', () => {
  const matrix = [{ id: 'six', source: 'own', attribute: 6, level0: 3, level1: 7 }] as const;
  expect(matrixChance(matrix, 6, 1)).toEqual({ chance: 7, standIn: false });
  expect(matrixChance(matrix, 7, 3)).toEqual({ chance: 10, standIn: true });
  expect(matrixChance([], 6, 1)).toEqual({ chance: 5, standIn: true });
});

test('tassar/skills: a group can add a skill', () => {
  const table = stage({ Tilda: hero({}, { knowledge: 8, skills: { sing: 2 } }) });
  table.play({
    do: 'set-table',
    table: 'skills',
    rows: [{ id: 'sing', name: 'Singing', attribute: 'knowledge' }],
  });
  expect(chancesIn(table.play({ do: 'check', by: 'Tilda', skill: 'sing', dice: { check: [1, 2] } }))).toEqual(
    [8],
  );
});

const ARMOURED = {
  speed: 7,
  armour: 'medium',
  shield: 'knight-shield',
  skills: { melee: { chance: 8 }, cooking: 2, dodge: 2 },
};

test('tassar/armour: medium armour and a knight’s shield protect 6 and cost 2, but not on cooking', () => {
  const derived = derive(ARMOURED, { armourPenalty: 'physical' });
  expect([derived.protection.total, derived.checks.speed.total, derived.movement]).toEqual([6, 5, 5]);
  expect(['melee', 'cooking'].map((id) => derived.skill(id).total)).toEqual([6, 6]);
  expect(derived.skill('dodge').total, 'the penalty counts once').toBe(7 + 2 - 2 - 2);
});

test('tassar/armour: with armourPenalty "all" cooking suffers too', () => {
  expect(derive(ARMOURED, { armourPenalty: 'all' }).skill('cooking').total).toBe(4);
});

test('tassar/armour: speed never goes below 0', () => {
  expect(derive({ speed: 2, armour: 'very-heavy' }).checks.speed.total).toBe(0);
});

test('tassar/armour: a shield with a two-handed weapon is warned about', () => {
  const table = stage({ Tilda: hero({}, { shield: 'buckler', weapons: ['spear'] }) });
  expect(tassar.display.card(table.state, table.get('Tilda')).facts).toContain('fact.shield-clash');
  expect(shieldClashes(table.state, table.get('Tilda').sheet, 'sword')).toBe(false);
});

test('tassar/beasts: up to size 2 a beast has its own movement, and from size 3 it goes where it likes', () => {
  expect(derive({ size: 2, overrides: { movement: 14 } }).movement).toBe(14);
  expect(derive({ size: 3 }).movement).toBeNull();
});
