import { expect, test } from 'vitest';
import { blankBoard } from '../../../engine/board/shapes.ts';
import { newState } from '../../../engine/new-state.ts';
import { readyRecruit } from '../../../engine/ready-foes.ts';
import { schemasOf } from '../../../engine/schemas.ts';
import type { Recruit } from '../../../engine/state.ts';
import { GAME_IDS, loadGame } from '../../../games/index.ts';
import { pickKey } from '../../cast/foes/picks.ts';
import { fitted, oneByOne, recast, rehearsal } from './positions.ts';

const game = await loadGame('tassar');
const rat: Recruit = { name: 'Rat', side: 'foes', sheet: game.content.templates.weak };
const placed = oneByOne(
  [{ ...rat, count: 2 }],
  [
    [2, 2],
    [8, 8],
  ],
);
const spotsOf = (cast: readonly Recruit[]) => cast.map(({ count, at }) => [count, at]);

test('foes keep their spots when their number changes', () => {
  expect(spotsOf(recast(placed, [{ ...rat, count: 5 }]))).toEqual([
    [1, [2, 2]],
    [1, [8, 8]],
    [3, undefined],
  ]);
  expect(spotsOf(recast(placed, [{ ...rat, count: 1 }]))).toEqual([[1, [2, 2]]]);
  expect(recast(placed, [{ ...rat, count: 0 }])).toEqual([]);
});

test('they follow a board’s scale, and lose a spot that is cut off', () => {
  expect(spotsOf(fitted(placed, blankBoard(20, 20), 2))).toEqual([
    [1, [4, 4]],
    [1, [16, 16]],
  ]);
  expect(spotsOf(fitted(placed, blankBoard(5, 5)))).toEqual([
    [1, [2, 2]],
    [1, undefined],
  ]);
});

test('a rehearsal gives each foe a spot of their own, and leaves the table alone', () => {
  const state = newState(game);
  const { cast } = rehearsal(game, state, [...placed, { ...rat, count: 3 }], blankBoard(20, 20));
  expect(cast.slice(0, 2).map(({ at }) => at)).toEqual([
    [2, 2],
    [8, 8],
  ]);
  expect(new Set(cast.map(({ at }) => at!.join())).size).toBe(5);
  expect(state).toEqual(newState(game));
});

test.each(GAME_IDS)('a ready foe of %s is the same line of the picker once it has been saved', async (id) => {
  const loaded = await loadGame(id);
  const ready = loaded.content.foes.map((foe) => readyRecruit(foe, () => foe.id));
  expect(ready.map((foe) => pickKey(schemasOf(loaded).recruit.parse(foe)))).toEqual(ready.map(pickKey));
});
