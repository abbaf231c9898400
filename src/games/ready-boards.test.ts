import { describe, expect, test } from 'vitest';
import { exampleOnBoard } from '../../test/open-table.ts';
import { wayBetween } from '../engine/board/geometry/ways.ts';
import { boardSchema } from '../engine/board/schema.ts';
import { isInCurrent } from '../engine/board/water.ts';
import { playScripted } from '../engine/hosts/script-host.ts';
import { newState } from '../engine/new-state.ts';
import { seededDie } from '../engine/random.ts';
import { LANGUAGES } from '../engine/text.ts';
import { GAME_IDS, loadGame } from './index.ts';

describe.each(GAME_IDS)('the ready boards of %s', async (id) => {
  const game = await loadGame(id);
  const boards = await game.content.boards();

  test('are four or more, and named in each language', async () => {
    expect(boards.length).toBeGreaterThanOrEqual(4);
    for (const language of LANGUAGES) {
      const keys = Object.keys(await game.messages[language]());
      expect(keys).toEqual(expect.arrayContaining(boards.map((ready) => `board.${ready.id}`)));
    }
  });

  test('in the example, nearly everyone can attack on their first turn', () => {
    const example = exampleOnBoard(game);
    const { state } = playScripted(game, example, { do: 'start-fight' }, {}, seededDie(1));
    expect(state.cast.filter(({ at }) => !at)).toEqual([]);
    const others = state.cast
      .map((each) => game.rules.decide(state, each))
      .filter((command) => command.do !== 'attack');
    expect(others.length).toBeLessThanOrEqual(1);
  });

  test.each(boards)('$id is valid, and has a dry way between its starts', ({ board }) => {
    expect(boardSchema.parse(board)).toEqual(board);
    const { heroes, foes } = board.starts!;
    expect(wayBetween(board, heroes, foes, { keepsDry: true })?.length).toBeLessThan(25);
  });

  test.each(boards)('$id has room for six a side, in view and out of the current', ({ board }) => {
    const sheet = game.content.templates.average;
    const sides = Object.entries(board.starts!).map(([side, at]) => ({
      name: side,
      side,
      at,
      sheet,
      count: 6,
    }));
    const { cast } = newState(game, { board, cast: sides });
    expect(new Set(cast.map(({ at }) => String(at))).size).toBe(12);
    expect(cast.filter(({ at, hidden }) => hidden || isInCurrent(board, at!))).toEqual([]);
  });
});
