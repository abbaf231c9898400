import { expect, test } from 'vitest';
import { seededDie } from '../random.ts';
import type { State } from '../state.ts';
import { searchCapacity } from './capacity.ts';
import { differenceOf } from './compare.ts';
import { isGrim, verdictOf } from './levels.ts';
import { type Report, reportOf } from './report.ts';
import { shareOut, type Simulator } from './share-out.ts';
import { addEnding, emptyTally } from './tally.ts';

const NOBODY = { cast: [] } as unknown as State;
const SIDES = [{ side: 'heroes' }, { side: 'foes' }];

/** Of `fights`, so many are lost, so many others cost a hero's life, and so many others are drawn. */
function tallyOf(fights: number, { lost = 0, down = 0, dead = 0, drawn = 0 }) {
  const tally = { ...emptyTally([]), fights };
  const endings = [
    ['foes', 1, 0, lost],
    ['heroes', 1, 0, down],
    ['heroes', 1, 1, dead],
    [null, 0, 0, drawn],
    ['heroes', 0, 0, fights - lost - down - dead - drawn],
  ] as const;
  for (const [winner, heroesDown, heroesDead, count] of endings)
    addEnding(tally, { winner, rounds: 1, heroesDown, heroesDead, fights: count, first: 0 });
  return tally;
}

const report = (...args: Parameters<typeof tallyOf>) => reportOf(tallyOf(...args), SIDES);

/** Fights that are lost with a known chance. */
function coin(percent: number, seed: number): Simulator {
  const die = seededDie(seed);
  return async (_, { fights }) =>
    tallyOf(fights, { lost: Array.from({ length: fights }).filter(() => die(100) <= percent).length });
}

test.each([
  [2, 150, 300],
  [20, 650, 850],
  [50, 1060, 1068],
])(
  'a run with a risk of %i in 100 stops within ±3, and its interval holds the truth',
  async (percent, least, most) => {
    const runs = [];
    for (let seed = 0; seed < 200; seed++) {
      const tally = await shareOut([coin(percent, seed)], NOBODY, { seed, within: 0.03 });
      runs.push({ fights: tally.fights, ...reportOf(tally, SIDES).risks.defeat });
    }
    for (const { low, share, high } of runs)
      expect(Math.max(high - share, share - low)).toBeLessThanOrEqual(0.03);
    expect(
      runs.filter(({ low, high }) => low <= percent / 100 && percent / 100 <= high).length,
    ).toBeGreaterThan(180);
    const usual = runs.map(({ fights }) => fights).toSorted((a, b) => a - b)[100];
    expect(usual).toBeGreaterThanOrEqual(least);
    expect(usual).toBeLessThanOrEqual(most);
  },
);

test('batches grow to what a thread fights in 40 ms', async () => {
  const sizes: number[] = [];
  const oneAMillisecond: Simulator = async (_, { fights }) => {
    sizes.push(fights);
    return { ...tallyOf(fights, {}), busyMs: fights };
  };
  await shareOut([oneAMillisecond], NOBODY, { seed: 1, fights: 150 });
  expect(sizes).toEqual([4, 16, 40, 40, 40, 10]);
});

test('the interval of a paired difference narrows as the pairs agree', () => {
  expect(differenceOf({ gained: 25, lost: 5 }, 1000)).toEqual({
    by: 0.02,
    low: expect.closeTo(0.009, 3),
    high: expect.closeTo(0.031, 3),
  });
  expect(differenceOf({ gained: 260, lost: 240 }, 1000).low).toBeLessThan(-0.02);
  expect(differenceOf({ gained: 0, lost: 0 }, 1000).high).toBeCloseTo(0.0028, 4);
});

test.each([
  ['easy', { lost: 5, down: 25, dead: 5 }],
  ['fair', { lost: 6 }],
  ['fair', { down: 36 }],
  ['fair', { lost: 35, dead: 20 }],
  ['deadly', { lost: 36 }],
  ['deadly', { dead: 21 }],
  ['deadly', { lost: 90 }],
  ['hopeless', { lost: 91 }],
  ['stalemate', { drawn: 51 }],
])('a fight is %s with %o in a hundred', (verdict, endings) => {
  expect(verdictOf(report(100, endings))).toBe(verdict);
});

test('a close fight turns grim once, and stays so until it is fair again', () => {
  let grim = false;
  const course = [20, 48, 53, 60, 52, 45, 57, 38, 33, 25, 45].map(
    (percent) => (grim = isGrim(report(400, { lost: percent * 4 }), grim)),
  );
  expect(course.map(Number).join('')).toBe('00011111100');
  expect(isGrim(report(400, { dead: 240 }), false)).toBe(true);
  expect(isGrim(report(400, { drawn: 400 }), false)).toBe(false);
});

const search = (rough: (foes: number) => Report, full = rough) =>
  searchCapacity({
    least: 1,
    limit: 60,
    isTooMany: ({ risks }, reading) => risks.defeat[reading] > 0.1,
    fight: async (foes, isEnough) => (isEnough(rough(foes)) ? rough(foes) : full(foes)),
  });

const upTo = (most: number) => (foes: number) => report(100, { lost: foes > most ? 50 : 0 });

test.each([0, 1, 5, 6, 7, 23, 59, 60])(
  'the search finds that they can take %i foes, in few tries',
  async (truth) => {
    const { most, tried } = await search(upTo(truth));
    expect(most).toBe(truth);
    expect(tried.length).toBeLessThan(16);
    expect(tried.filter(({ isRough }) => !isRough).length).toBeLessThanOrEqual(2);
  },
);

test.each([3, 9])('a rough result that says %i is overturned by the full one', async (rough) => {
  expect((await search(upTo(rough), upTo(5))).most).toBe(5);
});
