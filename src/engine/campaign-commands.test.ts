import { describe, expect, test } from 'vitest';
import { stageFor } from '../../test/stage.ts';
import { GAME_IDS, loadGame } from '../games/index.ts';
import { LIMITS } from './limits.ts';
import { schemasOf } from './schemas.ts';

describe.each(GAME_IDS)('%s', async (id) => {
  const game = await loadGame(id);
  const stage = await stageFor(game);
  const sheet = game.content.templates.average;
  const rats = (count: number) => ({ do: 'add', cast: [{ name: 'Rat', side: 'foes', count, sheet }] });
  const names = ({ state }: ReturnType<typeof stage>) => state.cast.map(({ name }) => name);

  test('rats keep their numbers when one leaves and another joins', () => {
    const table = stage({}).play(rats(3));
    table.play({ do: 'remove', who: [table.state.cast[1]!.id] }).play(rats(1));
    expect(names(table)).toEqual(['Rat 1', 'Rat 3', 'Rat 4']);
  });

  test('one alone has no number, and the next is the second', () => {
    expect(names(stage({}).play(rats(1)).play(rats(1)))).toEqual(['Rat', 'Rat 2']);
  });

  test('one who comes back from the archive to a namesake gets the next number', () => {
    const table = stage({}).play(rats(2));
    const who = table.state.cast[1]!.id;
    table.play({ do: 'archive', who }).play(rats(1)).play({ do: 'restore', who });
    expect(names(table)).toEqual(['Rat 1', 'Rat 2', 'Rat 3']);
  });

  test('a full table refuses more', () => {
    expect(stage({}).play(rats(LIMITS.cast)).refusal(rats(1))?.reason).toMatchObject({
      key: 'refusal.cast-full',
    });
  });

  test('an archived character comes back as they were', () => {
    const table = stage({ Ada: { ...sheet } }).play({ do: 'damage', who: 'Ada', amount: 1 });
    const before = table.get('Ada');
    expect(names(table.play({ do: 'archive', who: 'Ada' }))).toEqual([]);
    expect(table.play({ do: 'restore', who: 'Ada' }).get('Ada')).toEqual(before);
  });

  test('a hidden newcomer is told of only in a secret line', () => {
    const { events } = stage({}).play({
      do: 'add',
      cast: [{ name: 'Owl', side: 'foes', hidden: true, sheet }],
    });
    expect(events.map(({ secret }) => secret)).toEqual([true]);
  });

  test('a table can be emptied and reset', () => {
    const table = stage({ Ada: { ...sheet } }).play({ do: 'set-table', table: 'weapons', rows: [] });
    expect(table.state.tables['weapons']).toEqual([]);
    expect(table.play({ do: 'set-table', table: 'weapons' }).state.tables).toEqual(game.tables);
  });

  test('a row that is wrong is located, and a new one without a name is named by its id', () => {
    const [row] = game.tables['weapons']!;
    const parse = (rows: object[]) =>
      schemasOf(game).command.safeParse({ do: 'set-table', table: 'weapons', rows });
    expect(parse([row!, { ...row, id: 7 }]).error?.issues[0]?.path).toEqual(['rows', 1, 'id']);
    expect(parse([row!, row!]).error?.issues[0]?.message).toBe('problem.repeated-id');
    expect(parse([{ ...row, id: 'spoon' }]).data).toMatchObject({ rows: [{ name: 'spoon' }] });
  });

  test('an option takes only its own choices', () => {
    const { id: option, choices } = game.options[0]!;
    expect(stage({}).play({ do: 'set-option', option, value: choices[1] }).state.options[option]).toBe(
      choices[1],
    );
    expect(stage({}).refusal({ do: 'set-option', option, value: 'sometimes' })).toBeDefined();
  });

  test('saving a foe again replaces it', () => {
    const save = (notes: string) => ({ do: 'save-foe', foe: { name: 'Owl', notes, sheet } });
    const table = stage({}).play(save('first')).play(save('second'));
    expect(table.state.bestiary.map(({ notes }) => notes)).toEqual(['second']);
    expect(table.play({ do: 'forget-foe', name: 'Owl' }).state.bestiary).toEqual([]);
  });
});
