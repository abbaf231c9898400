import { expect, test } from 'vitest';
import { smallAdventure, withAdventure } from '../../../../test/adventure.ts';
import { exampleState, openTable } from '../../../../test/open-table.ts';
import type { Command } from '../../../engine/perform.ts';
import { isHero } from '../../../engine/state.ts';
import { loadGame } from '../../../games/index.ts';
import type { Request } from '../../../table/request.ts';
import { leaveScene } from './leaving.ts';

const game = await loadGame('tassar');
const adventure = smallAdventure(game);

test.each<Command>([
  { do: 'start-scene', scene: adventure.scenes[0]!.id },
  { do: 'close-adventure' },
  { do: 'open-adventure', adventure: adventure.id, afresh: true },
])('$do in the middle of a check is taken back by one undo', async (command) => {
  const example = exampleState(game);
  const cast = example.cast.filter(isHero).map((hero) => ({ ...hero, rolls: 'hand' as const }));
  const table = await openTable(game, withAdventure(game, { ...example, cast }, adventure));
  const send = async (request: Request) => (await table.send(request)).ok;
  const act = (given: Command) => send({ type: 'act', command: given });
  await act({ do: 'open-adventure', adventure: adventure.id });
  await act({ do: 'start-scene', scene: 'ford' });
  const before = table.view().state;
  await act({ do: 'play-cue', scene: 'ford', cue: 'look' });
  expect(table.view().pending).not.toBeNull();

  expect(await leaveScene({ view: table.view(), send, act }, command)).toBe(true);
  expect(table.view().pending).toBeNull();
  expect(table.view().state.bookmark?.scene).not.toBe('ford');
  await send({ type: 'undo' });
  expect(table.view().state).toEqual(before);
});
