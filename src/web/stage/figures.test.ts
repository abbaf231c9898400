import { expect, test } from 'vitest';
import { framingOf } from './framing.ts';
import { heartsOf } from './health.ts';

test.each([
  [100, 5],
  [99, 4.5],
  [50, 2.5],
  [1, 0.5],
  [0, 0],
  [-12, 0],
])('%i of 100 is %d hearts', (value, hearts) => {
  expect(heartsOf({ value, max: 100 })).toBe(hearts);
});

const WINDOW = { width: 1320, height: 660 };

test('an empty board is shown whole, in the middle', () => {
  expect(framingOf(WINDOW, { width: 30, height: 30 }, [], [])).toEqual({ left: 330, top: 0, unit: 22 });
});

test('the view comes as near as keeps everyone in it, and stays on the board', () => {
  const corner = framingOf(
    WINDOW,
    { width: 60, height: 60 },
    [
      [1, 1],
      [5, 8],
    ],
    [[1, 1]],
  );
  expect(corner).toEqual({ left: 0, top: 0, unit: 60 });
});

test('where everyone would be too small to tell, the view follows the action', () => {
  const { left, top, unit } = framingOf(
    WINDOW,
    { width: 200, height: 200 },
    [
      [5, 5],
      [100, 150],
    ],
    [[100, 150]],
  );
  expect([left + 100 * unit, top + 150 * unit, unit]).toEqual([660, 330, 30]);
});
