import { expect, test } from 'vitest';
import { LIMITS } from '../../engine/limits.ts';
import { newState } from '../../engine/new-state.ts';
import { loadGame } from '../../games/index.ts';
import { importCommands, lackOfRoom } from './cast-import.ts';

const game = await loadGame('tassar');
const rat = { name: 'Rat', sheet: game.content.templates.weak };
const state = {
  ...newState(game, { cast: [rat] }),
  bestiary: [rat],
  encounters: [{ name: 'Cellar', cast: [rat] }],
};

test('imported foes replace neither an entry of the bestiary nor each other', () => {
  expect(importCommands(state, 'bestiary', 'Cellar', [rat, rat])).toMatchObject([
    { do: 'save-foe', foe: { name: 'Rat (2)' } },
    { do: 'save-foe', foe: { name: 'Rat (3)' } },
  ]);
});

test('an imported encounter gets a free name, and is made of foes unless the file has its own sides', () => {
  expect(importCommands(state, 'encounter', 'Cellar', [rat])).toMatchObject([
    { encounter: { name: 'Cellar (2)', cast: [{ side: 'foes' }] } },
  ]);
  const mixed = [rat, { ...rat, side: 'cats' }];
  expect(importCommands(state, 'encounter', 'Yard', mixed)).toEqual([
    { do: 'save-encounter', encounter: { name: 'Yard', cast: mixed } },
  ]);
});

test('an imported encounter keeps its board', async () => {
  const { board } = (await game.content.boards())[0]!;
  expect(importCommands(state, 'encounter', 'Yard', [{ ...rat, at: [1, 2] }], board)).toMatchObject([
    { encounter: { board, cast: [{ at: [1, 2] }] } },
  ]);
});

test('an import that would overfill the table is found out before it begins', () => {
  expect(lackOfRoom(state, 'table', [{ ...rat, count: LIMITS.cast - 1 }])).toBeUndefined();
  expect(lackOfRoom(state, 'table', [{ ...rat, count: LIMITS.cast }])).toMatchObject({
    key: 'refusal.cast-full',
  });
});
