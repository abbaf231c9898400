import { expect, test } from 'vitest';
import { EXAMPLE_FIGHTS, risksIn } from './example-fights.ts';

test.each(EXAMPLE_FIGHTS)('the heroes win the example %s about four times in five', async (example) => {
  const wins = 1 - (await risksIn(example, 400)).defeat;
  expect(wins).toBeGreaterThanOrEqual(0.72);
  expect(wins).toBeLessThanOrEqual(0.88);
});
