import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LIMITS } from './limits.ts';
import { freeNames, kindOf } from './names.ts';
import { shortened } from './shorten.ts';

test.each<[string, number, string[], string[]]>([
  ['Agent', 1, ['Agent 47'], ['Agent']],
  ['Agent', 1, ['Agent 47', 'Agent 86'], ['Agent']],
  ['Agent', 1, ['Agent 47', 'Agent'], ['Agent 2']],
  ['Agent', 2, ['Agent 47'], ['Agent 1', 'Agent 2']],
  ['Agent 47', 1, ['Agent 47'], ['Agent 48']],
  ['Rat 1', 1, ['Rat 1'], ['Rat 2']],
  ['Rat 1', 1, ['Rat 1', 'Rat 2', 'Rat 5'], ['Rat 6']],
  ['Rat 4', 2, ['Rat 1', 'Rat 2', 'Rat 3'], ['Rat 4', 'Rat 5']],
  ['Rat', 1, ['Rat 2', 'Rat 3'], ['Rat 4']],
  ['Rat', 1, ['Rat 998', 'Rat 999', 'Rat 1000'], ['Rat 1001']],
  ['Model 7', 2, [], ['Model 7 1', 'Model 7 2']],
  ['Model 7', 1, ['Model 7 1', 'Model 7 2'], ['Model 7 3']],
])('%s × %i beside %j is %j', (name, count, taken, names) => {
  expect(freeNames(name, count, taken)).toEqual(names);
});

test('a number is taken off a name only among others who are counted', () => {
  const names = ['Rat', 'Rat 2', 'Agent 47', 'Agent'];
  expect(names.map((name) => kindOf(name, names))).toEqual(['Rat', 'Rat', 'Agent 47', 'Agent']);
});

test.each(['🐀', '👩‍👩‍👧', '🇸🇪', '👍🏽', 'a\u030A'])('%s is never cut in half', (sign) => {
  for (let limit = 3; limit < 3 + sign.length; limit++) expect(shortened(`abc${sign}d`, limit)).toBe('abc');
  expect(shortened(`abc${sign}d`, 3 + sign.length)).toBe(`abc${sign}`);
  expect(freeNames(`${'x'.repeat(74)}${sign}`, 2, [])[0]).toBe(`${'x'.repeat(74)} 1`);
});

test('whoever joins, no two have one name, and each is whole and within the limit', () => {
  const name = fc.constantFrom(
    'Rat',
    'Rat 1',
    'Rat 999',
    'Rat 1 2',
    '🐀'.repeat(40),
    `a${'\u030A'.repeat(79)}`,
  );
  fc.assert(
    fc.property(fc.array(fc.tuple(name, fc.integer({ min: 1, max: 3 }))), (recruits) => {
      const names: string[] = [];
      for (const [each, count] of recruits) names.push(...freeNames(each, count, names));
      expect(new Set(names).size).toBe(names.length);
      expect(names.filter((each) => each.length > LIMITS.name || /\p{Cs}|^ /u.test(each))).toEqual([]);
    }),
    { seed: 1 },
  );
});
