import { describe, expect, test } from 'vitest';
import { felling, skirmish } from '../../test/morale.ts';
import { openTable } from '../../test/open-table.ts';
import type { Game } from '../engine/game.ts';
import { playScripted } from '../engine/hosts/script-host.ts';
import { GAME_IDS, loadGame } from '../games/index.ts';
import type { Seat } from './seat.ts';
import { Table } from './table.ts';

const games = await Promise.all(GAME_IDS.map(loadGame));
const ADA: Seat = { role: 'player', name: 'Ada', characters: ['Ada'] };
const MORALE = { do: 'morale', side: 'foes' };
const FACES = { A: 6, Boss: 5, B: 4, Ada: 3, Bo: 2, Lurker: 1 };

/** It is A's turn, and Boss has fallen. */
async function afterTheFall(game: Game, foes: Parameters<typeof skirmish>[1]) {
  const state = skirmish(game, { A: {}, Boss: {}, B: {}, ...foes });
  const initiative = Object.fromEntries(state.cast.map(({ id }) => [id, [FACES[id]]]));
  const begun = playScripted(game, state, { do: 'start-fight' }, { dice: { initiative } }).state;
  const opened = await openTable(game, playScripted(game, begun, felling(game, 'Boss'), {}).state);
  const { send, view } = opened;
  const answer = (value: string) =>
    send({ type: 'answer', answers: [{ key: view().pending!.questions[0]!.key, value }] });
  const seen = () => {
    const { state: shown, pending, recent } = view(ADA);
    return { shown, pending, told: Object.values(recent).map(({ events, cast }) => ({ events, cast })) };
  };
  return { ...opened, answer, seen };
}

describe.each(games)('morale/losing-heart at a table of $id', (game) => {
  const LED = { Boss: { leader: true } };

  test('a player learns nothing of the leader, the question or a side that fights on', async () => {
    const [led, unled] = [await afterTheFall(game, LED), await afterTheFall(game, {})];
    expect(led.seen()).toEqual(unled.seen());
    const before = led.view(ADA);
    await led.send({ type: 'act', command: MORALE });
    expect([led.view().pending?.questions.length, led.view(ADA)]).toEqual([1, before]);
    expect(await led.answer('fight-on')).toEqual({ ok: true });
    expect(led.view(ADA)).toEqual(before);
  });

  test('nor does a run that has paused for the question show', async () => {
    const { send, view } = await afterTheFall(game, LED);
    const before = view(ADA);
    await send({ type: 'run', on: true });
    expect([view().pending?.questions[0]?.purpose, view(ADA)]).toEqual(['morale', before]);
  });

  test.each(['flee', 'give-up'])('nor why they %s, nor that someone hidden does so too', async (answer) => {
    const seen = async (foes: object) => {
      const table = await afterTheFall(game, foes);
      await table.send({ type: 'act', command: MORALE });
      await table.answer(answer);
      return table.seen();
    };
    const plain = await seen({});
    expect(plain.told[0]!.events[0]!.key).toBe(`event.morale.${answer}`);
    expect(await seen({ ...LED, Lurker: { hidden: true } })).toEqual(plain);
  });

  test('a player can’t give any of its commands', async () => {
    const { send } = await afterTheFall(game, LED);
    for (const command of [MORALE, { do: 'give-up', who: ['A'] }, { do: 'run-away', who: ['Ada'] }])
      expect(await send({ type: 'act', command }, ADA)).toMatchObject({ ok: false });
  });

  test('the question outlasts a reload, and one undo makes it due again', async () => {
    const { send, answer, view, store, id } = await afterTheFall(game, LED);
    const before = view().state;
    await send({ type: 'act', command: MORALE });
    const reopened = await Table.open(game, store, await store.load(id));
    expect(reopened.view({ role: 'gm' }).pending).toMatchObject({ questions: [{ purpose: 'morale' }] });
    await answer('flee');
    await send({ type: 'undo' });
    expect(view().state).toEqual(before);
    expect(game.rules.decide(before, before.cast[2]!)).toEqual(MORALE);
  });
});
