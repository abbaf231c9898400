import { expect, test } from 'vitest';
import { NO_PARTS, part, partKey, Parts, sumOf, waive } from './sum.ts';

const damage = sumOf('damage', 'c1', [
  part('r', 'base', 13),
  part('r', 'critical', 3, 'times'),
  part('r', 'cover', 2, 'halve'),
  part('r', 'armour', -7),
  part('r', 'floor', 0, 'at-least'),
]);
const keyOf = (index: number) => partKey(damage, damage.parts[index]!);

test('parts apply from left to right, and halves round up', () => {
  expect(damage.total).toBe(13);
});

test('a modifier on the roll lowers the number to roll under', () => {
  expect(
    sumOf('need', 'c1', [
      part('r', 'value', 6),
      part('r', 'skill', -3, 'on-roll'),
      part('r', 'running', 1, 'on-roll'),
    ]).total,
  ).toBe(8);
});

test('a waived part stays in the sum but no longer counts', () => {
  const waived = waive(damage, [keyOf(3)]);
  expect(waived.total).toBe(20);
  expect(waived.parts.map((each) => each.waived ?? false)).toEqual([false, false, false, true, false]);
});

test('the base, a bound and another character’s part cannot be waived', () => {
  expect(waive(damage, [keyOf(0), keyOf(4), keyOf(3).replace('c1', 'c2')])).toEqual(damage);
});

test('a chain keeps a base of 0, drops idle modifiers, and applies a group to the total so far', () => {
  const [base, bonus, double] = [
    part('r', 'base', 0),
    part('r', 'bonus', 3),
    part('r', 'critical', 2, 'times'),
  ];
  const start = Parts.from(base)
    .plus(part('r', 'idle', 0))
    .plus(false)
    .plus(bonus);
  const chain = start.plus(NO_PARTS.plus(double).plus(bonus));
  expect([chain.list(), chain.total]).toEqual([[base, bonus, double, bonus], 9]);
  expect([start.list(), start.total]).toEqual([[base, bonus], 3]);
});
