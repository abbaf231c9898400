import fc from 'fast-check';
import { expect, test } from 'vitest';
import { same } from '../../engine/same.ts';
import { merge } from './merge.ts';

const merged = (base: unknown, mine: unknown, theirs: unknown) => merge(base, mine, theirs).value;

test('an edit of one skill keeps what experience has since raised', () => {
  const base = { experience: 3, skills: { melee: { level: 1, chance: 6 }, hide: { level: 1 } } };
  const mine = { experience: 3, skills: { melee: { level: 1, chance: 8 }, swim: { level: 2 } } };
  const theirs = {
    experience: 1,
    skills: { melee: { level: 2, chance: 6 }, hide: { level: 1 }, fly: { level: 1 } },
  };
  expect(merge<object>(base, mine, theirs)).toEqual({
    value: {
      experience: 1,
      skills: { melee: { level: 2, chance: 8 }, swim: { level: 2 }, fly: { level: 1 } },
    },
    clashes: [],
  });
});

test('a chance typed for an unlearnt skill keeps the level learnt since', () => {
  expect(merged({}, { swim: { level: 0, chance: 7 } }, { swim: { level: 1 } })).toEqual({
    swim: { level: 1, chance: 7 },
  });
});

test('a figure that both changed is mine, and is reported', () => {
  expect(merge({ sheet: { size: 1 } }, { sheet: { size: 2 } }, { sheet: { size: 3 } })).toEqual({
    value: { sheet: { size: 2 } },
    clashes: [['sheet', 'size']],
  });
});

test.each([
  ['both add', 'sword', 'sword sling', 'sword bow', 'sword bow sling'],
  ['both add the same', 'sword', 'sword bow axe', 'sword bow', 'sword bow axe'],
  ['one of two alike goes', 'knife knife', 'knife', 'knife knife bow', 'knife bow'],
  ['they take one away', 'sword bow', 'sword bow axe', 'bow', 'bow axe'],
  ['I put another in hand', 'sword bow', 'bow sword', 'sword bow axe', 'bow axe sword'],
])('weapons: %s', (_, ...lists) => {
  const [base, mine, theirs, wanted] = lists.map((list) => list.split(' '));
  expect(merged(base, mine, theirs)).toEqual(wanted);
});

const foes = (counts: object) => Object.entries(counts).map(([name, count]) => ({ name, count }));

test('an encounter’s lines go by their names', () => {
  expect(merged(foes({ Rat: 2, Owl: 1 }), foes({ Rat: 2, Owl: 3 }), foes({ Toad: 1, Owl: 1 }))).toEqual(
    foes({ Toad: 1, Owl: 3 }),
  );
});

const grid = (...lines: string[]) => lines.map((line) => line.split(','));

test('a matrix merges cell by cell, also when a line has gone', () => {
  expect(
    merged(grid('1,5,5', '2,5,5', '3,5,5'), grid('1,5,5', '2,,5', '3,5,5', '4,1,1'), grid('2,5,9', '3,5,5')),
  ).toEqual(grid('2,,9', '3,5,5', '4,1,1'));
});

test('notes written in two windows are both kept', () => {
  expect(merged({ notes: '' }, { notes: 'Mine' }, { notes: 'Theirs' })).toEqual({ notes: 'Theirs\nMine' });
  expect(merged('a\n\nb\n\nc', 'a!\n\nb\n\nc', 'a\n\nb\n\nc\n\nd')).toBe('a!\n\nb\n\nc\n\nd');
});

test('whatever the lists, nothing that either side added is lost and nothing that either removed is back', () => {
  const list = fc.shuffledSubarray(['a', 'b', 'c', 'd', 'e', 'f']);
  fc.assert(
    fc.property(list, list, list, (base, mine, theirs) => {
      const wanted = [...new Set([...mine, ...theirs])].filter(
        (item) => !base.includes(item) || (mine.includes(item) && theirs.includes(item)),
      );
      expect(merge(base, mine, theirs).value.toSorted()).toEqual(wanted.toSorted());
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('a value is the same after it has been stored as JSON', () => {
  expect(same({ a: 1, b: undefined, c: [{}] }, { c: [{}], a: 1 })).toBe(true);
  expect(same({ a: null }, {})).toBe(false);
});
