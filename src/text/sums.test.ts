import { expect, test } from 'vitest';
import en from '../engine/messages/en.ts';
import { seededDie } from '../engine/random.ts';
import { type Operation, part, sumOf, withoutIdleBounds } from '../engine/sum.ts';
import { words } from '../engine/text.ts';
import { sumLine } from './sums.ts';
import { createTranslator } from './translator.ts';

const t = createTranslator('en', [en, { 'sum.chance': 'Chance' }]);

const sum = (...parts: [number, Operation?][]) =>
  sumOf(
    'chance',
    'a',
    parts.map(([amount, operation]) => part('r', words('x'), amount, operation)),
  );
const bare = (line: string) => line.replace('Chance: ', '').replaceAll(' (x)', '');

test('a sum names every part, with its stand-ins', () => {
  const parts = [{ ...part('r', words('melee'), 8), standIn: true }, part('r', words('armour'), -1)];
  expect(sumLine(t, sumOf('chance', 'a', parts))).toBe('Chance: 8 (melee, Stand-in) − 1 (armour) = 7');
});

test.each([
  ['(10 − 1) × 4 = 36', sum([10], [-1], [4, 'times'])],
  ['(1 + 1) × 2 = 4', sum([1], [1], [2, 'times'])],
  ['13 × 3 − 7 = 32', sum([13], [3, 'times'], [-7])],
  ['((2 + 1) × 2 − 1) × 2 = 10', sum([2], [1], [2, 'times'], [-1], [2, 'times'])],
  ['21 ÷ 2 (x, rounded up) − 3 = 8', sum([21], [2, 'halve'], [-3])],
  ['5 − 7, at least 0 → 0', sum([5], [-7], [0, 'at-least'])],
  ['(5 − 7, at least 0) × 2 → 0', sum([5], [-7], [0, 'at-least'], [2, 'times'])],
  ['(9 − 7) × 2 = 4', withoutIdleBounds(sum([9], [-7], [0, 'at-least'], [2, 'times']))],
  ['4 + 2 + 1 − 3 = 4', sum([4], [-2, 'on-roll'], [-1, 'on-roll'], [3, 'on-roll'])],
])('a sum reads %s', (line, each) => {
  expect(bare(sumLine(t, each))).toBe(line);
});

/** The innermost brackets first, and then products before sums. */
function readAsArithmetic(line: string): number {
  const inner = /\(([^()]*)\)/.exec(line);
  if (inner) return readAsArithmetic(line.replace(inner[0], String(readAsArithmetic(inner[1]!))));
  const product = (term: string) => term.split(' × ').reduce((total, each) => total * Number(each), 1);
  return line
    .replaceAll(' − ', ' + -1 × ')
    .split(' + ')
    .reduce((total, term) => total + product(term), 0);
}

test('any sum, read as arithmetic, comes to its total', () => {
  const die = seededDie('sums');
  const anyPart = (): [number, Operation] =>
    die(3) === 1 ? [die(4), 'times'] : [die(9) - 5, die(2) === 1 ? 'add' : 'on-roll'];
  for (let round = 0; round < 300; round++) {
    const each = sum([die(12)], ...Array.from({ length: die(5) }, anyPart));
    const [written = ''] = bare(sumLine(t, each)).split(' = ');
    expect(readAsArithmetic(written) - each.total, written).toBeCloseTo(0);
  }
});
