import { expect, test } from 'vitest';
import { PAIR } from '../../engine/dice.ts';
import type { GameEvent } from '../../engine/event.ts';
import type { Question } from '../../engine/question.ts';
import { latestRolls, leadUp, nextBatch } from './batch.ts';

const keyOf = (text: string) => `roll/${text}/1`;
const rolls = (...texts: string[]) =>
  texts.map((text) => ({ kind: 'roll', key: keyOf(text), by: text.split('/')[1], dice: PAIR }) as Question);

test.each([
  ['an answered pad keeps its place', ['check/a', 'check/c'], ['check/a', 'check/b', 'check/c']],
  ['someone’s next roll takes their place', ['faint/a', 'check/c'], ['faint/a', 'check/b', 'check/c']],
  ['a newcomer goes last', ['check/d', 'check/c'], ['check/a', 'check/b', 'check/c', 'check/d']],
  ['when all have answered, it starts afresh', ['tie/b', 'tie/c'], ['tie/b', 'tie/c']],
])('%s', (_, open, shown) => {
  expect(nextBatch(rolls('check/a', 'check/b', 'check/c'), rolls(...open))).toEqual(rolls(...shown));
});

test('the dice to take back are the last, and all that were rolled with them', () => {
  const entered = ['attack/a', 'shock/b', 'shock/c'].map((text) => ({ key: keyOf(text), faces: [1, 2] }));
  expect(latestRolls(entered)).toEqual(entered.slice(1));
});

test.each([
  ['a hazard for everyone, of the one who rolls', [{}, { who: 'a' }, { who: 'b' }], ['poison/a'], [0, 1]],
  [
    'an attack, of how its target fared',
    [{ who: 'a', target: 'b' }, { who: 'a' }, { who: 'b' }],
    ['damage/a'],
    [0, 2],
  ],
  ['initiative, nothing of a foe’s roll', [{}, { who: 'b' }], ['initiative/a'], [0]],
  ['several pads, only the headline', [{}, { who: 'a' }], ['check/a', 'check/b'], [0]],
  ['a wait for others, the latest line', [{}, { who: 'a' }, { who: 'b' }], [], [0, 2]],
])('above the questions it tells, in %s', (_, lines, asked, told) => {
  const events = lines.map((line, at): GameEvent => ({ key: 'event.cue', values: { at }, ...line }));
  expect(leadUp(events, rolls(...asked))).toEqual(told.map((at) => events[at]));
});
