import { expect, test } from 'vitest';
import { readFigure } from './typed-figure.ts';

const whole = { min: -20, max: 5000, fractions: false };
const any = { ...whole, fractions: true };
const outOfRange = { key: 'ui.figure.range', values: { min: -20, max: 5000 } };

test.each([
  ['1,5', 1.5],
  ['4.6', 4.6],
  ['2,6', 2.6],
  ['0.125', 0.125],
  ['−3', -3],
  ['1 500', 1500],
])('“%s” is used as it is', (text, figure) => {
  expect(readFigure(text, any)).toEqual({ figure });
});

test.each([
  ['1,5', whole, 'ui.figure.whole'],
  ['1,500', any, 'ui.figure.ambiguous'],
  ['5001', any, outOfRange],
  ['-21', whole, outOfRange],
  ['0x10', whole, outOfRange],
  ['4 m', any, outOfRange],
])('“%s” is neither rounded nor clamped', (text, range, problem) => {
  const reading = readFigure(text, range);
  expect(reading.figure).toBeUndefined();
  expect(reading.problem).toEqual(problem);
  expect(reading.unfinished).toBeFalsy();
});

test.each(['', '-', '1'])('“%s” may be the start of a figure from 5 up', (text) => {
  expect(readFigure(text, { ...whole, min: 5 }).unfinished).toBe(true);
});
