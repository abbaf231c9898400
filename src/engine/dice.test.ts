import { expect, test } from 'vitest';
import { dice, facesFit, PAIR, parseDiceExpression } from './dice.ts';

test.each([
  ['4+2d4', dice(2, 4), 4],
  ['d4−2', dice(1, 4), -2],
  [' 3 + D4 ', dice(1, 4), 3],
  ['2T6', dice(2, 6), 0],
  ['2n6-1+3', dice(2, 6), 2],
  ['-2+d4', dice(1, 4), -2],
  ['5', undefined, 5],
])('%j is read', (text, expected, bonus) => {
  expect(parseDiceExpression(text)).toEqual({ dice: expected, bonus });
});

test.each(['', 'd', '2d', '0d6', 'd1', '101d6', 'd101', 'd4+d6', '4-d4', '4 2d4', '2d4+', '1.5', '99999'])(
  '%j is refused',
  (text) => {
    expect(parseDiceExpression(text)).toBeUndefined();
  },
);

test.each([[[3]], [[3, 4, 5]], [[0, 4]], [[7, 4]], [[1.5, 4]]])('%j is no roll of 2d6', (faces) => {
  expect(facesFit(PAIR, faces)).toBe(false);
});
