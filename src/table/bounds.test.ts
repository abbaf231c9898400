import { describe, expect, test } from 'vitest';
import { exampleState, openTable } from '../../test/open-table.ts';
import { GAME_IDS, loadGame } from '../games/index.ts';
import { outOfBounds } from './bounds.ts';

describe.each(await Promise.all(GAME_IDS.map(loadGame)))('a state of $id', (game) => {
  const before = exampleState(game);
  const { notes: _notes, ...withoutNotes } = before;
  const [table, rows] = Object.entries(before.tables).find(([, each]) => each.length > 0)!;

  test.each([
    ['a change within bounds', { ...before, clock: 5 }, undefined],
    ['a figure out of range', { ...before, clock: -1 }, ['clock']],
    ['a value deep inside', { ...before, cast: [{ ...before.cast[0], name: '' }] }, ['cast', 0, 'name']],
    ['a table', { ...before, tables: { ...before.tables, [table]: [...rows, ...rows] } }, ['tables', table]],
    ['a field that is gone', withoutNotes, ['notes']],
    ['a field that no campaign has', { ...before, weather: 'rain' }, ['weather']],
  ])('is checked where it changed: %s', (_, after, path) => {
    expect(outOfBounds(game, before, after)).toEqual(path);
  });

  test('isn’t saved when an action takes it out of bounds', async () => {
    const { send, view } = await openTable(game, { ...before, nextId: Number.MAX_SAFE_INTEGER });
    const cast = [{ name: 'Rat', sheet: before.cast[0].sheet }];
    expect(await send({ type: 'act', command: { do: 'add', cast } })).toMatchObject({
      reason: { key: 'refusal.out-of-bounds', values: { field: { words: 'nextId' } } },
    });
    expect(view().state.cast).toHaveLength(before.cast.length);
  });
});
