import { expect, test } from 'vitest';
import { reportOf, shareOf } from './report.ts';
import { addEnding, emptyTally } from './tally.ts';

test('the interval is Wilson’s, and never claims certainty', () => {
  expect(shareOf(50, 100)).toMatchObject({ low: expect.closeTo(0.4038, 4), high: expect.closeTo(0.5962, 4) });
  expect(shareOf(0, 100)).toMatchObject({ low: 0, high: expect.closeTo(0.037, 3) });
  expect(shareOf(100, 100)).toMatchObject({ low: expect.closeTo(0.963, 3), high: 1 });
});

test('a typical fight has the usual winner and length, and the worst has the most dead heroes', () => {
  const tally = { ...emptyTally([]), fights: 100 };
  const endings = [
    ['heroes', 2, 0, 0, 15],
    ['heroes', 4, 1, 0, 10],
    ['heroes', 4, 0, 0, 35],
    ['foes', 4, 2, 0, 36],
    ['heroes', 9, 1, 1, 1],
    [null, 100, 0, 0, 3],
  ] as const;
  endings.forEach(([winner, rounds, heroesDown, heroesDead, fights], first) =>
    addEnding(tally, { winner, rounds, heroesDown, heroesDead, fights, first }),
  );
  expect(reportOf(tally, [{ side: 'heroes' }, { side: 'foes' }])).toMatchObject({
    sides: [{ wins: { count: 61 } }, { wins: { count: 36 } }],
    draws: { count: 3 },
    setbacks: { defeat: { count: 39 }, down: { count: 50 }, death: { count: 40 } },
    risks: { defeat: { count: 39 }, down: { count: 47 }, death: { count: 1 } },
    rounds: { low: 2, median: 4, high: 4 },
    typical: 2,
    worst: 4,
  });
});
