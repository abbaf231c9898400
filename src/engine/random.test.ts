import { describe, expect, test } from 'vitest';
import { D6, PAIR } from './dice.ts';
import { secureDie, seededDie } from './random.ts';
import { SimulatingHost } from './simulation/simulating-host.ts';

/** How many standard deviations the counts are from even, by a chi-squared test (Wilson and Hilferty's form). */
function unevenness(cells: number, draw: (index: number) => number, each = 1000) {
  const counts = Array.from({ length: cells }, () => 0);
  for (let index = 0; index < cells * each; index++) counts[draw(index) - 1]!++;
  const chiSquared = counts.reduce((sum, count) => sum + (count - each) ** 2 / each, 0);
  const variance = 2 / (9 * (cells - 1));
  return Math.abs(Math.cbrt(chiSquared / (cells - 1)) - 1 + variance) / Math.sqrt(variance);
}

const cellOf = (first: number, second: number) => (first - 1) * 6 + second;
const nextPair = (die: (sides: number) => number) => cellOf(die(6), die(6));

describe('seeded dice', () => {
  test.each([2, 4, 6, 20, 36, 100])('a d%i shows every face equally often', (sides) => {
    const die = seededDie('fair');
    expect(unevenness(sides, () => die(sides))).toBeLessThan(3.5);
  });

  test('one die says nothing of the next', () => {
    const die = seededDie('pairs');
    expect(unevenness(36, () => nextPair(die))).toBeLessThan(3.5);
  });

  test('the first 2d6 is fair across consecutive seeds, and across the streams of one seed', () => {
    expect(unevenness(36, (index) => nextPair(seededDie(index)))).toBeLessThan(3.5);
    expect(unevenness(36, (index) => nextPair(seededDie(1, index)))).toBeLessThan(3.5);
  });

  test('neighbouring seeds and streams say nothing of each other', () => {
    const seeds = (index: number) => cellOf(seededDie(2 * index)(6), seededDie(2 * index + 1)(6));
    const streams = (index: number) => cellOf(seededDie(1, 2 * index)(6), seededDie(1, 2 * index + 1)(6));
    expect(unevenness(36, seeds)).toBeLessThan(3.5);
    expect(unevenness(36, streams)).toBeLessThan(3.5);
  });

  test('a seed is the same as a number and as text', () => {
    const [number, text] = [seededDie(42), seededDie('42')];
    expect(Array.from({ length: 20 }, () => number(6))).toEqual(Array.from({ length: 20 }, () => text(6)));
  });

  test("the simulator's ready-made rolls are fair", () => {
    const host = new SimulatingHost(seededDie('ready'));
    const pair = () => cellOf(...(host.roll('', undefined, PAIR).faces as [number, number]));
    expect(unevenness(36, pair)).toBeLessThan(3.5);
    expect(unevenness(6, () => host.roll('', undefined, D6).total)).toBeLessThan(3.5);
  });
});

// Secure dice can't be seeded, so the bound is one that fair dice pass all but once in a billion runs.
test('secure dice are fair', () => {
  expect(unevenness(36, () => nextPair(secureDie), 300)).toBeLessThan(6.5);
});

test('the fairness test catches a die with one face a tenth too likely', () => {
  const die = seededDie('loaded');
  expect(unevenness(6, () => (die(61) % 6) + 1, 5000)).toBeGreaterThan(3.5);
});
