import { describe, expect, test } from 'vitest';
import { FUZZ_ROUNDS } from '../../test/fuzz.ts';
import { exampleState, openTable } from '../../test/open-table.ts';
import { outfitted } from '../../test/outfit.ts';
import { randomAnswers, randomCommand } from '../../test/random-play.ts';
import type { Game } from '../engine/game.ts';
import { newState } from '../engine/new-state.ts';
import { seededDie } from '../engine/random.ts';
import { recruitOf } from '../engine/recruit.ts';
import { GAME_IDS, loadGame } from '../games/index.ts';
import { type Seat, VIEWER } from './seat.ts';
import { allPending } from './view.ts';

const games = await Promise.all(GAME_IDS.map(loadGame));

const seatOf = (id: string): Seat => ({ role: 'player', name: id, characters: [id] });

function stateOf(game: Game) {
  const [hero, friend] = exampleState(game).cast.map(recruitOf);
  const foe = { side: 'foes', rolls: 'hand', sheet: game.content.templates.tough };
  const cast = { hero, spy: { ...friend, hidden: true }, foe };
  return newState(game, { cast: Object.entries(cast).map(([id, each]) => ({ ...each, id, name: id })) });
}

describe.each(games)('in $id', (game) => {
  const trait = game.id === 'tassar' ? { attribute: 'speed' } : { stat: 'body' };

  test.each([
    ['a hero’s roll', 'hero', false, ['hero']],
    ['a secret roll', 'hero', true, []],
    ['a hidden hero’s roll', 'spy', false, []],
    ['a foe’s roll', 'foe', false, []],
  ])('whom a viewer sees asked, at %s', async (_, by, secret, asked) => {
    const { send, view } = await openTable(game, stateOf(game));
    await send({ type: 'act', command: { do: 'check', by, ...trait }, secret });
    expect(view().pending!.questions).toHaveLength(1);
    expect(view(VIEWER).pending?.asked?.map((each) => each.by) ?? []).toEqual(asked);
  });

  test('in random play, a viewer gets of a question just what the asked player sees of it', async () => {
    const die = seededDie(game.id);
    const { send, view } = await openTable(game, outfitted(game, stateOf(game), die));
    const kinds = new Set<string>();
    for (let step = 0; step < 80 * FUZZ_ROUNDS; step++) {
      const { state, pending } = view();
      const attack = { do: 'attack', by: 'foe', target: 'hero' };
      const command = die(2) === 1 ? attack : randomCommand(game, state, die);
      await send(
        pending
          ? { type: 'answer', answers: randomAnswers(pending.questions, die) }
          : { type: 'act', command, force: true, secret: die(8) === 1 },
      );
      for (const { id, asked = [] } of allPending(view(VIEWER)))
        for (const each of asked) {
          const own = allPending(view(seatOf(each.by))).find((other) => other.id === id)!;
          expect(
            own.questions.map((question) => ({ ...question, need: question.need?.total })),
          ).toMatchObject([each]);
          kinds.add(each.kind);
        }
    }
    expect(kinds).toEqual(new Set(['roll', 'choice']));
  });
});

test('while the gentle GM decides a hero’s fate, a viewer is asked nothing and told nothing', async () => {
  const game = games[0]!;
  const { send, view } = await openTable(game, stateOf(game));
  await send({ type: 'act', command: { do: 'configure', settings: { gentle: true } } });
  await send({ type: 'act', command: { do: 'damage', who: 'hero', amount: 99 } });
  expect(view().pending!.questions).toMatchObject([{ purpose: 'death' }]);
  expect(view(VIEWER).pending?.asked ?? []).toEqual([]);
  expect(view(VIEWER).pending?.events ?? []).toEqual([]);
});
