import { expect, test } from 'vitest';
import { exampleState } from '../../../../test/open-table.ts';
import { setRows } from '../../../engine/deleted-rows.ts';
import { rowName, words } from '../../../engine/text.ts';
import { loadGame } from '../../../games/index.ts';
import { lostRowsIn } from './lost-rows.ts';

test('a scene’s deleted rows are named once each, our own and the group’s', async () => {
  const game = await loadGame('tassar');
  const state = exampleState(game);
  const [skills, conditions] = [state.tables['skills']!, state.tables.conditions];
  setRows(state, 'conditions', [...conditions, { ...conditions[0]!, id: 'own-1', name: 'Soggy' }]);
  const cues = [
    { do: 'group-check', skill: 'climbing' },
    { do: 'group-check', skill: 'climbing', difficulty: 1 },
    { do: 'group-check', skill: 'swim' },
    { do: 'add-condition', condition: 'own-1' },
  ].map((order, at) => ({ id: `c${at}`, name: 'Cue', for: 'everyone' as const, order }));
  const scene = {
    cues,
    encounter: { cast: [{ name: 'Rat', sheet: game.content.foes[0]!.sheet }], opening: 'fight' as const },
  };
  expect(lostRowsIn(game, state, scene)).toEqual([]);
  setRows(
    state,
    'skills',
    skills.filter(({ id }) => id !== 'climbing'),
  );
  setRows(state, 'conditions', conditions);
  expect(lostRowsIn(game, state, scene)).toEqual([rowName('skills', { id: 'climbing' }), words('Soggy')]);
});
