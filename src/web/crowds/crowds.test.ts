import { describe, expect, test } from 'vitest';
import { exampleState, openTable } from '../../../test/open-table.ts';
import { boardSchema } from '../../engine/board/schema.ts';
import { characterOf } from '../../engine/cast.ts';
import { fillForm } from '../../engine/fill-form.ts';
import { newState } from '../../engine/new-state.ts';
import type { Character, State } from '../../engine/state.ts';
import { GAME_IDS, loadGame } from '../../games/index.ts';
import { seenState } from '../../table/seen-state.ts';
import { sightOf } from '../../table/sight.ts';
import { fold, isCrowd, numberOf } from './fold.ts';
import { shortlistOf, type WhoField } from './shortlist.ts';

const games = await Promise.all(GAME_IDS.map(loadGame));

const folded = (cast: readonly Character[]) =>
  fold(cast).map((item) =>
    isCrowd(item) ? `${item.name}: ${item.members.map(numberOf).join(' ')}` : item.name,
  );

const named = (side: string, ...names: string[]) => names.map((name) => ({ name, side }) as Character);

test.each([
  [named('foes', 'Rat 1', 'Owl', 'Rat 2', 'Rat 3'), ['Rat: 1 2 3', 'Owl']],
  [named('foes', 'Rat', 'Rat 5', 'Rat 9'), ['Rat: 1 5 9']],
  [named('foes', 'Rat 1', 'Rat 2'), ['Rat 1', 'Rat 2']],
  [named('foes', 'Rat 1', 'Rat', 'Rat 2', 'Rat 3'), ['Rat: 1 2 3', 'Rat']],
  [named('heroes', 'Mouse 1', 'Mouse 2', 'Mouse 3'), ['Mouse 1', 'Mouse 2', 'Mouse 3']],
  [
    [...named('foes', 'Rat 1', 'Rat 2'), ...named('tame', 'Rat 3')],
    ['Rat 1', 'Rat 2', 'Rat 3'],
  ],
])('three or more foes of one name and side fold: %#', (cast, expected) => {
  expect(folded(cast)).toEqual(expected);
});

describe.each(games)('$id', (game) => {
  const sheet = game.content.templates.average;
  const hero = exampleState(game).cast[0]!.sheet;
  const crowd = (extra: object = {}, at: (n: number) => [number, number] | undefined = () => undefined) =>
    newState(game, {
      ...extra,
      cast: [
        { name: 'Ada', id: 'ada', sheet: hero, at: at(0) },
        { name: 'Bo', id: 'bo', sheet: hero, at: at(8) },
        ...[1, 2, 3, 4, 5, 6, 7].map((n) => ({
          name: `Rat ${n}`,
          id: `r${n}`,
          side: 'foes',
          sheet,
          at: at(n),
        })),
      ],
    });
  const attack = (state: State, picks = {}) =>
    fillForm(
      game.display.offers(state, characterOf(state, 'ada')).find(({ id }) => id === 'attack')!,
      picks,
    );
  const targets = (state: State, picks = {}) =>
    attack(state, picks).fields.find(({ name }) => name === 'target') as WhoField;
  const ids = (list: readonly Character[]) => list.map(({ id }) => id);
  const fell = (state: State, id: string) =>
    Object.assign(
      characterOf(state, id).status,
      game.id === 'tassar' ? { unconscious: true } : { knockedOut: 5 },
    );

  test('a crowd tells a player neither of a secret sheet nor of the hidden', () => {
    const state = crowd();
    characterOf(state, 'r2').sheet = hero;
    characterOf(state, 'r7').hidden = true;
    const sight = sightOf({ role: 'player', name: 'Ada', characters: ['ada'] }, state.cast, state.settings);
    expect(folded(state.cast)).toEqual(['Ada', 'Bo', 'Rat: 1 2 3 4 5 6 7']);
    expect(folded(seenState(game, state, sight).state.cast)).toEqual(['Ada', 'Bo', 'Rat: 1 2 3 4 5 6']);
  });

  test('a long list begins with the suggestion, and has friends and the fallen last', () => {
    const state = crowd();
    fell(state, 'r1');
    const field = targets(state);
    const { first, rest } = shortlistOf(field);
    expect([first.length, first[0]!.id]).toEqual([4, field.value]);
    expect(ids(rest).slice(2).toSorted()).toEqual(['bo', 'r1']);
  });

  test('those in melee with the actor come before other enemies', async () => {
    const { send, view } = await openTable(
      game,
      { ...crowd(), cast: crowd().cast.map((each) => ({ ...each, rolls: 'app', asked: false })) },
      5,
    );
    await send({ type: 'act', command: { do: 'start-fight' } });
    for (const by of ['r7', 'r6'])
      await send({
        type: 'act',
        command: { do: 'attack', by, target: 'ada', weapon: game.id === 'tristat' ? 'unarmed' : undefined },
        force: true,
      });
    expect(ids(shortlistOf(targets(view().state)).first).slice(0, 3)).toEqual(
      expect.arrayContaining(['r6', 'r7']),
    );
  });

  test('on a board the nearest in sight come first, and not the one behind a wall', () => {
    const board = boardSchema.parse({
      width: 30,
      height: 9,
      walls: [
        [
          [3, 0],
          [3, 9],
        ],
      ],
    });
    const state = crowd({ board }, (n) => (n === 0 ? [4, 2] : n === 1 ? [2, 2] : [20 - 1.5 * n, 2]));
    expect(ids(targets(state).likeliest!())).toEqual(['r7', 'r6', 'r5', 'r4', 'r3', 'r2', 'r1']);
  });

  test('a pick lapses when the target falls, unless the fallen one is picked on purpose', () => {
    const state = crowd();
    fell(state, 'r3');
    expect(attack(state, { target: 'r3' }).command).not.toMatchObject({ target: 'r3' });
    expect(attack(state, { target: ['r3'] }).command).toMatchObject({ target: 'r3' });
    expect(attack(state, { target: ['bo'] }).command).toMatchObject({ target: 'bo' });
  });
});
