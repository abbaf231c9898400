import { expect, test } from 'vitest';
import { exampleState } from '../../test/open-table.ts';
import { seededDie } from '../engine/random.ts';
import { recruitOf } from '../engine/recruit.ts';
import { GAME_IDS, loadGame } from '../games/index.ts';
import { readCharacters } from './characters/read.ts';
import { writeCharacters } from './characters/write.ts';
import { playSteps } from './play.ts';
import { loadScenario } from './scenario.ts';

test.each([
  ['{ morale: on }', 'leader: true', '{ do: morale, side: foes, choose: { morale: give-up } }'],
  ['{ moral: ja }', 'ledare: ja', '{ gör: moral, sida: Motståndare, välj: { morale: ge upp } }'],
])('morale/losing-heart: a scenario file with %s gives the GM’s answer', async (options, leader, step) => {
  const scenario = await loadScenario(`game: tristat
options: ${options}
cast:
  - { name: Aino, body: 5, mind: 5, soul: 5 }
  - { name: Boss, side: foes, ${leader}, body: 5, mind: 5, soul: 5 }
  - { name: Thug, side: foes, count: 2, body: 5, mind: 5, soul: 5 }
steps:
  - do: start-fight
  - { do: run-away, who: Boss }
  - ${step}
`);
  const { state } = playSteps(scenario, seededDie(1));
  expect(state.options['morale']).toBe('on');
  expect(state.cast.slice(1)).toMatchObject([
    { leader: true, status: { absent: 'fled' } },
    { status: { absent: 'surrendered' } },
    { status: { absent: 'surrendered' } },
  ]);
});

test.each(GAME_IDS)('the example of %s has one leader, who is one again after an export', async (id) => {
  const game = await loadGame(id);
  const state = exampleState(game);
  const cast = state.cast.filter(({ side }) => side === 'foes').map(recruitOf);
  const leaders = (some: typeof cast) => some.filter(({ leader }) => leader).map(({ name }) => name);
  expect(leaders(cast)).toHaveLength(1);
  for (const format of ['yaml', 'csv'] as const) {
    const text = await writeCharacters(game, state, { format, cast, language: 'fi' });
    expect(leaders((await readCharacters(game, state, text)).cast)).toEqual(leaders(cast));
  }
});
