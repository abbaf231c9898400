import { expect, test } from 'vitest';
import { newState } from '../../engine/new-state.ts';
import { loadGame } from '../../games/index.ts';
import { chosen, withCount, withMore } from './foes/picks.ts';
import { slugOf } from './paths.ts';
import { asEntry, freeShelfName, grouped } from './recruits.ts';

const game = await loadGame('tassar');
const { weak, tough } = game.content.templates;
const rat = { name: 'Rat', side: 'foes', sheet: weak };

test('numbered foes that are alike become one line of an encounter, and one alone keeps its number', () => {
  const cast = [
    { ...rat, count: 3 },
    { ...rat, sheet: tough },
    { ...rat, name: 'Agent 47' },
  ];
  const lines = grouped(newState(game, { cast }).cast);
  expect(lines.map(({ name, count }) => [name, count])).toEqual([
    ['Rat', 3],
    ['Rat 4', undefined],
    ['Agent 47', undefined],
  ]);
});

test('Agent 47 and Agent are two lines of an encounter, however alike', () => {
  const cast = ['Agent 47', 'Agent'].map((name) => ({ ...rat, name }));
  expect(grouped(newState(game, { cast }).cast)).toMatchObject(cast);
});

test('an encounter adds to what is picked, and a line at 0 keeps its place but is not chosen', () => {
  const owl = { ...rat, name: 'Owl' };
  const picks = withCount(withMore([], [owl, rat, { ...rat, count: 2 }]), owl, 0);
  expect(picks.map(({ count }) => count)).toEqual([0, 3]);
  expect(chosen(picks)).toEqual([{ ...rat, count: 3 }]);
});

test('a name on a shelf is never taken twice, and stays within the limit', () => {
  expect(freeShelfName('Rat', [rat, { name: 'Rat (2)' }])).toBe('Rat (3)');
  expect(freeShelfName('x'.repeat(80), [{ name: 'x'.repeat(80) }]).length).toBeLessThanOrEqual(80);
});

test('a wounded hero goes into the bestiary as one whole foe', () => {
  const entry = asEntry({ name: 'Tilda', sheet: tough, count: 2, rolls: 'hand', status: { wounds: 4 } }, []);
  expect(entry).toEqual({ name: 'Tilda', side: 'foes', sheet: tough });
});

test('a boss stays a leader, and the GM’s to play, in the bestiary', () => {
  const marks = { leader: true, takenOver: true };
  expect(asEntry({ ...rat, ...marks }, [])).toMatchObject(marks);
});

test('a foe keeps its powers, items and money in the bestiary', () => {
  const has = { powers: ['web'], items: [{ kind: 'puffball', count: 2 }], cash: 7 };
  expect(asEntry({ ...rat, ...has }, [])).toMatchObject(has);
});

test('foes who differ only in a power are two lines of an encounter', () => {
  const cast = [
    { ...rat, count: 2 },
    { ...rat, powers: ['web'] },
  ];
  expect(grouped(newState(game, { cast }).cast)).toMatchObject([{ count: 2 }, { powers: ['web'] }]);
});

test('names that differ get addresses that differ and need no escaping', () => {
  const slugs = ['a b', 'a_32_b', 'a/b', 'a%2Fb', 'Råtta?', '🐀'].map(slugOf);
  expect(new Set(slugs).size).toBe(slugs.length);
  expect(slugs.map(encodeURIComponent)).toEqual(slugs);
});
