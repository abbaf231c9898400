import { expect, test } from 'vitest';
import { EMBLEM_GROUPS } from '../../../engine/emblems.ts';
import { newState } from '../../../engine/new-state.ts';
import type { Recruit } from '../../../engine/state.ts';
import { loadGame } from '../../../games/index.ts';
import { newcomer, withOwnFaces } from './newcomer.ts';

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

test('heroes who come together get faces that differ from the table’s and each other’s, and keep a chosen one', async () => {
  const game = await loadGame('tristat');
  const hero = { name: 'Ada', sheet: game.content.templates.average };
  const roster: Recruit[] = [hero, { ...hero, emblem: 'woman' }, hero, { ...hero, side: 'foes' }];
  const faces = withOwnFaces(game, newState(game, { cast: [hero] }), roster).map(({ emblem }) => emblem);
  expect(faces).toEqual(['man', 'woman', EMBLEM_GROUPS.people[3], undefined]);
});
