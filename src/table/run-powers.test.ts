import { expect, test } from 'vitest';
import { openTable } from '../../test/open-table.ts';
import { newState } from '../engine/new-state.ts';
import { simulate } from '../engine/simulation/simulate.ts';
import { loadGame } from '../games/index.ts';

const game = await loadGame('tristat');
const { id: name, ...shrieker } = game.content.foes.find(({ id }) => id === 'shrieker')!;
const heroes = ['Ada', 'Abe', 'Ann'].map((id) => ({ id, name: id, sheet: game.content.templates.average }));
const hunt = (more: object = {}) =>
  newState(game, { cast: [...heroes, { ...shrieker, name, side: 'foes', ...more }] });

test('a monster that plays itself uses its power, and every target is asked to resist at once', async () => {
  const { table, send, view } = await openTable(game, hunt(), 1);
  const answer = ({ id, questions }) =>
    send({ type: 'answer', of: id, answers: questions.map(({ key }) => ({ key, value: null })) });
  await send({ type: 'act', command: { do: 'start-fight' } });
  await answer(view().pending!);
  for (let by; heroes.some(({ id }) => id === (by = game.rules.acting(table.state)[0]));)
    await send({ type: 'act', command: { do: 'end-turn', by } });
  await send({ type: 'run', on: true });
  expect(view().pending!.questions).toMatchObject(heroes.map(({ id }) => ({ purpose: 'resist', by: id })));
  while (view().pending) await answer(view().pending!);
  expect(table.state.cast.at(-1)!.status).toMatchObject({ epSpent: 20 });
});

test('each simulated fight starts with the same items, uses and conditions', () => {
  const state = hunt({
    powers: ['venom'],
    items: [{ name: 'Bomb', power: 'fire-burst', count: 1 }],
    status: { powersUsed: { venom: 1 }, conditions: [{ condition: 'regenerating', until: 60 }] },
  });
  const harm = (from: number, fights: number, of = state) =>
    simulate(game.rules, of, { seed: 1, from, fights }).cast.map((each) => each.harm);
  const apart = [0, 1, 2].map((number) => harm(number, 1));
  expect(harm(0, 3)).toEqual(state.cast.map((_, at) => apart.reduce((sum, each) => sum + each[at]!, 0)));
  expect(harm(0, 3)).not.toEqual(harm(0, 3, hunt({ powers: ['venom'] })));
});
