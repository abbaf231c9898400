import { describe, expect, test } from 'vitest';
import { afflicted, benchFor } from '../../test/conditions.ts';
import { openTable } from '../../test/open-table.ts';
import type { State } from '../engine/state.ts';
import { GAME_IDS, loadGame } from '../games/index.ts';
import { stepIn } from './run.ts';
import type { Seat } from './seat.ts';

const games = await Promise.all(GAME_IDS.map(loadGame));
const ADA: Seat = { role: 'player', name: 'Ada', characters: ['Ada'] };
const put = (who: string, condition: string, more: object = {}) => ({
  do: 'add-condition',
  who: [who],
  condition,
  ...more,
});

describe.each(games)('at a table of $id', async (game) => {
  const bench = await benchFor(game);
  const CHECK = {
    do: 'check',
    by: 'Ada',
    ...(game.id === 'tassar' ? { attribute: 'speed' } : { stat: 'mind' }),
  };

  async function seated(state: State = bench().round().state, face?: number) {
    const table = await openTable(game, state, face === undefined ? 1 : () => face);
    const act = (command: object, seat?: Seat, secret?: boolean) =>
      table.send({ type: 'act', command: command as never, secret }, seat);
    const seen = () => {
      const { state: shown, pending, recent } = table.view(ADA);
      return { shown, pending, told: Object.values(recent).map(({ events }) => events) };
    };
    return { ...table, act, seen };
  }

  test('condition/duration: undo takes back a count, its harm and the end', async () => {
    const { act, send, view } = await seated(bench().put('Ada', 'bleeding', { rounds: 1 }).round().state);
    const before = view().state;
    await act({ do: 'end-turn', by: 'Ada' });
    const after = view().state;
    expect(after.cast[0]!.status.conditions).toBeUndefined();
    await send({ type: 'undo' });
    expect(view().state).toEqual(before);
    await send({ type: 'redo' });
    expect(view().state).toEqual(after);
  });

  test('condition/effects: real dice are asked for the harm, and the gentle GM for a death', async () => {
    const { state } = bench()
      .play({ do: 'set-rolls', who: ['Ada'], rolls: 'hand' })
      .play({
        do: 'add-condition',
        who: ['Ada'],
        madeUp: { name: 'Doomed', harm: 'd6+500' },
      });
    const { act, send, view } = await seated({ ...state, settings: { ...state.settings, gentle: true } });
    await act({ do: 'pass-round' });
    const [roll] = view(ADA).pending!.questions;
    expect(roll).toMatchObject({ purpose: 'condition-harm', by: 'Ada' });
    await send({ type: 'answer', answers: [{ key: roll!.key, value: [3] }] }, ADA);
    expect(view().pending?.questions).toMatchObject([{ purpose: 'death' }]);
  });

  test('condition/effects: rounds don’t go by on their own for heroes who will never act', () => {
    const stepWith = (time: object) => {
      const table = bench().play({
        do: 'add-condition',
        who: ['Ada', 'Bo', 'Rat'],
        condition: 'frozen',
        ...time,
      });
      return stepIn(game, table.play({ do: 'configure', settings: { autoplay: true } }).round().state);
    };
    expect([stepWith({}), stepWith({ untilRemoved: true })]).toEqual([{ foe: undefined }, undefined]);
  });

  test.each(['Ada', 'Rat'])(
    'condition/secret: nothing shows of one on %s until it is revealed',
    async (who) => {
      const { act, view } = await seated();
      const before = view(ADA);
      await act(put(who, 'odd', { secret: true }));
      await act({ do: 'change-condition', who, condition: 'odd', minutes: 5 });
      await act(put(who, 'rooted'), undefined, true);
      await act({ do: 'remove-condition', who, condition: 'rooted' });
      expect(view(ADA)).toEqual(before);
      await act({ do: 'change-condition', who, condition: 'odd', reveal: true });
      expect(view(ADA).state.cast.find(({ id }) => id === who)!.status.conditions).toMatchObject([
        { condition: 'odd' },
      ]);
    },
  );

  test('condition/secret: a hero’s sum and margin read as without it, and so does the same one given openly', async () => {
    const seenWith = async (secrets: object[]) => {
      const { act, seen } = await seated(undefined, 5);
      for (const secret of secrets) await act(secret);
      await act(CHECK, ADA);
      await act(put('Ada', 'frightened', { rounds: 1 }));
      await act({ do: 'end-turn', by: 'Ada' });
      return seen();
    };
    expect(await seenWith([put('Ada', 'frightened', { secret: true, rounds: 9 })])).toEqual(
      await seenWith([]),
    );
  });

  test('condition/secret: harm, a lost turn and a refusal show, but name nothing', async () => {
    const table = bench();
    for (const [who, condition] of [
      ['Ada', 'rooted'],
      ['Ada', 'smoking'],
      ['Rat', 'frozen'],
    ] as const)
      table.put(who, condition, { secret: true });
    const { act, seen } = await seated(table.round().state);
    const refused = await act({ do: 'move', by: 'Ada', ...(game.id === 'tristat' && { pace: 'walk' }) }, ADA);
    await act({ do: 'end-turn', by: 'Ada' }, ADA);
    const told = JSON.stringify([refused, seen()]);
    for (const shown of ['bar.noMove.unnamed', 'event.condition.no-turn.unnamed', '"harm":'])
      expect(told).toContain(shown);
    expect(told).not.toMatch(/rooted|smoking|frozen/i);
  });

  test('condition/secret: a foe’s open one shows, but not its time', async () => {
    const seenWith = async (time: object) => {
      const { act, seen } = await seated();
      await act(put('Rat', 'bleeding', time));
      await act({ do: 'end-turn', by: 'Ada' });
      await act({ do: 'end-turn', by: 'Rat' });
      return seen();
    };
    const short = await seenWith({ rounds: 2 });
    expect(short.shown.cast[2]!.status.conditions).toEqual([{ condition: 'bleeding' }]);
    for (const time of [{ minutes: 9 }, { untilRemoved: true }]) expect(await seenWith(time)).toEqual(short);
  });

  test('a hidden foe’s turn doesn’t show, though dice wait at its end', async () => {
    const table = bench(afflicted(game, { Rat: {}, Lurker: { hidden: true } })).put('Lurker', 'smoking');
    const { view } = await seated(table.round({ Lurker: 6, Ada: 4, Rat: 3, Bo: 2 }).state);
    expect(game.rules.acting(view(ADA).state)).toEqual(['Ada']);
  });
});
