import { expect, test } from 'vitest';
import { rule, ruling } from '../../engine/reference.ts';
import { searchRules, splitAtTerms, termsOf } from './search.ts';

const rules = [
  rule('game/cover', 'Cover', ['A shot at −2 (or worse).'], { example: 'Behind a shield.' }),
  rule('game/guard', 'Shields', [ruling('Även små sköldar.')]),
];

test.each([
  ['SHIELD', ['game/guard', 'game/cover']],
  ['shield shot', ['game/cover']],
  ['-2', ['game/cover']],
  ['även', ['game/guard']],
  ['guard', ['game/guard']],
  ['option', ['game/cover']],
  ['game', []],
])('“%s” finds %j', (query, ids) => {
  const found = searchRules(rules, termsOf(query), ({ id }) => (id === 'game/cover' ? ['An option'] : []));
  expect(found.map(({ id }) => id)).toEqual(ids);
});

test('matches are marked as typed, never read as a pattern', () => {
  expect(splitAtTerms('A shot at −2 (or worse).', termsOf('-2 (OR [ \\ .*'))).toEqual([
    'A shot at ',
    '−2',
    ' ',
    '(or',
    ' worse).',
  ]);
});
