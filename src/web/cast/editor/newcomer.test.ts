import { expect, test } from 'vitest';
import { newState } from '../../../engine/new-state.ts';
import type { Recruit } from '../../../engine/state.ts';
import { loadGame } from '../../../games/index.ts';
import { newcomer } from './newcomer.ts';

test.each([
  ['tristat', 'heroes', ['person', 'woman', 'man']],
  ['tristat', 'foes', ['gunman', 'gunman', 'gunman']],
] as const)('three new sheets in %s, for the %s, look like %j', async (id, side, faces) => {
  const game = await loadGame(id);
  const cast: Recruit[] = [];
  for (const name of ['Ada', 'Bo', 'Cy'])
    cast.push({ ...newcomer(game, newState(game, { cast }), side, game.content.templates.average), name });
  expect(newState(game, { cast }).cast.map(({ emblem }) => emblem)).toEqual(faces);
});
