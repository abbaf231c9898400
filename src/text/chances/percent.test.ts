import { expect, test } from 'vitest';
import { createTranslator } from '../translator.ts';
import { percent } from './percent.ts';

test('only what is impossible reads as 0%, and only what is certain as 100%', () => {
  const t = createTranslator('en', []);
  expect([0, 0.001, 0.005, 7 / 12, 0.995, 1].map((chance) => percent(t, chance))).toEqual([
    '0%',
    '<1%',
    '1%',
    '58%',
    '>99%',
    '100%',
  ]);
  expect(percent(t, 1e-9, 1)).toBe('<0.1%');
});

test('a percentage is written as its language writes it', () => {
  expect(percent(createTranslator('sv', []), 7 / 12, 1)).toBe('58,3\u00A0%');
});
