import { expect, test } from 'vitest';
import { exampleState } from '../../test/open-table.ts';
import { outfitted } from '../../test/outfit.ts';
import { randomCommand } from '../../test/random-play.ts';
import { GAME_IDS, loadGame } from '../games/index.ts';
import { playScripted } from './hosts/script-host.ts';
import { newState } from './new-state.ts';
import { perform } from './perform.ts';
import { seededDie } from './random.ts';
import { SimulatingHost } from './simulation/simulating-host.ts';
import { stampOf } from './stamp.ts';

test.each(GAME_IDS)(
  'in random play of %s, a stamp gives the state again, whatever befell its last fork',
  async (id) => {
    const game = await loadGame(id);
    const die = seededDie('stamp');
    let state = outfitted(game, newState(game, game.content.example(JSON.stringify)), die);
    for (let step = 0; step < 60; step++) {
      const command = randomCommand(game, state, die);
      const before = structuredClone(state);
      const stamp = stampOf(game.rules, state);
      perform(game, stamp(), command, new SimulatingHost(die));
      expect(stamp()).toEqual(before);
      ({ state } = playScripted(game, state, command, {}, die));
    }
  },
);

test('a field that is added to the state or a character reaches odds and simulation', async () => {
  const game = await loadGame('tassar');
  const plain = exampleState(game);
  const state = { ...plain, weather: 'fog', cast: plain.cast.map((each) => ({ ...each, portrait: 'mole' })) };
  expect(stampOf(game.rules, state)()).toEqual(state);
});
