import { describe, expect, test } from 'vitest';
import { exampleState, openTable } from '../../test/open-table.ts';
import { randomAnswers, randomCommand } from '../../test/random-play.ts';
import { seededDie } from '../engine/random.ts';
import { isHero } from '../engine/state.ts';
import { partKey } from '../engine/sum.ts';
import { GAME_IDS, loadGame } from '../games/index.ts';
import type { Request } from './request.ts';
import { GM, type Seat } from './seat.ts';
import { Table } from './table.ts';

const games = await Promise.all(GAME_IDS.map(loadGame));
const OK = { ok: true };
const no = (reason: string) => ({ ok: false, reason });
const note = (text: string): Request => ({ type: 'act', command: { do: 'note', text } });
const player = (...characters: string[]): Seat => ({ role: 'player', name: 'Ada', characters });

describe.each(games)('a table of $id', (game) => {
  const { cast } = exampleState(game);
  const [hero = '', friend = ''] = cast.filter(isHero).map(({ id }) => id);
  const foe = cast.find((each) => !isHero(each))!.id;
  const attack = { do: 'attack', by: hero, target: foe, modifiers: [{ name: 'Fog', amount: 1 }] };

  async function seated() {
    const opened = await openTable(game);
    const { send, view } = opened;
    const answer = (value: number[] | string | null, seat = GM) =>
      send({ type: 'answer', answers: [{ key: view(seat).pending!.questions[0]!.key, value }] }, seat);
    async function finish() {
      for (let pending = view().pending; pending; pending = view().pending) {
        const [question] = pending.questions;
        await answer(question!.kind === 'choice' ? question!.suggested : null);
      }
    }
    const reopen = async () => Table.open(game, opened.store, (await opened.store.load(opened.id))!);
    return { ...opened, answer, finish, reopen };
  }

  test('an action waits without changing anything, and asks the same after a reload', async () => {
    const { send, view, reopen } = await seated();
    await send({ type: 'act', command: attack });
    expect(view().pending).toMatchObject({ waitingFor: [hero] });
    expect(view().state).toEqual(exampleState(game));
    expect(await send({ type: 'act', command: attack })).toEqual(no('refusal.waiting'));
    expect((await reopen()).view(GM)).toEqual(view());
  });

  test('an answer that doesn’t fit is refused, and the question stays', async () => {
    const { send, view, answer } = await seated();
    await send({ type: 'act', command: attack });
    const before = view();
    for (const value of [[7, 1], [1], [1.5, 2], 'parry'])
      expect(await answer(value)).toEqual(no('refusal.bad-answer'));
    expect(view()).toEqual(before);
  });

  test.each(['cancel', 'undo'] as const)('%s drops a waiting action, and no more', async (type) => {
    const { send, view } = await seated();
    await send(note('earlier'));
    await send({ type: 'act', command: attack });
    await send({ type });
    expect(view()).toMatchObject({ pending: null, last: { action: { command: { text: 'earlier' } } } });
  });

  test('several people answer one question in any order, each from what they last saw', async () => {
    const { table, send, view } = await seated();
    await send({ type: 'act', command: { do: 'start-fight' } });
    const { pending } = view();
    const revisions = [GM, player(friend), player(hero)].map(
      (seat) => [JSON.stringify(seat), view(seat).revision] as const,
    );
    const reply = (seat: Seat, keys: string[]) =>
      table.handle(seat, {
        id: `${seat.role}${keys.join()}`,
        revision: new Map(revisions).get(JSON.stringify(seat))!,
        request: { type: 'answer', answers: keys.map((key) => ({ key, value: null })) },
      });
    for (const seat of [player(friend), player(hero)]) {
      expect(
        await reply(
          seat,
          view(seat).pending!.questions.map(({ key }) => key),
        ),
      ).toEqual(OK);
    }
    const rolled = view().pending!.action!.answers;
    expect(
      await reply(
        GM,
        pending!.questions.map(({ key }) => key),
      ),
    ).toEqual(OK);
    expect((view().pending ?? view().last)!.action!.answers).toMatchObject(rolled);
  });

  test('an answer meant for a cancelled action doesn’t go to the next', async () => {
    const { table, send, view } = await seated();
    await send({ type: 'act', command: attack });
    const { revision, pending } = view(player(hero));
    await send({ type: 'cancel' });
    await send({ type: 'act', command: attack });
    const request: Request = {
      type: 'answer',
      answers: [{ key: pending!.questions[0]!.key, value: [1, 1] }],
    };
    expect(await table.handle(player(hero), { id: 'late', revision, request })).toEqual(no('refusal.stale'));
  });

  test('after an undo the same dice can be had again, with the same outcome', async () => {
    const { send, view, finish } = await seated();
    await send({ type: 'act', command: attack });
    await finish();
    const { state, last } = view();
    await send({ type: 'undo' });
    expect(view().undone).toEqual(last);
    await send({ type: 'act', command: attack, sameDice: true });
    expect(view()).toMatchObject({ pending: null, undone: null, last });
    expect(view().state).toEqual(state);
  });

  test('amending plays the last action again with its dice and without a modifier, in its place', async () => {
    const { send, view, answer, finish } = await seated();
    await send({ type: 'act', command: attack });
    await answer([5, 6]);
    await finish();
    const rolled = () => view().recent[1]!.events.find(({ roll, who }) => roll && who === hero)!;
    const before = rolled().sums![0]!;
    const fog = before.parts.find(({ label }) => JSON.stringify(label).includes('Fog'))!;
    expect(await send({ type: 'amend', waive: [partKey(before, fog)] })).toEqual(OK);
    await finish();
    expect(Object.keys(view().recent)).toEqual(['1']);
    expect(rolled().roll?.faces).toEqual([5, 6]);
    expect(Math.abs(rolled().sums![0]!.total - before.total)).toBe(1);
  });

  test('undo walks back through every state exactly, after a reload too, and redo forward', async () => {
    const { send, view, reopen } = await seated();
    const die = seededDie(7);
    const states = [view().state];
    while (states.length <= 50) {
      await send({ type: 'act', command: randomCommand(game, view().state, die) });
      while (view().pending)
        await send({ type: 'answer', answers: randomAnswers(view().pending!.questions, die) });
      states.push(view().state);
    }
    const table = await reopen();
    const step = async (type: 'undo' | 'redo') => {
      const { revision } = table.view(GM);
      const reply = await table.handle(GM, { id: `step-${revision}`, revision, request: { type } });
      return reply.ok ? table.view(GM).state : reply.reason;
    };
    for (const state of [...states.toReversed().slice(1), 'refusal.nothing-to-undo'])
      expect(await step('undo')).toEqual(state);
    for (const state of [...states.slice(1), 'refusal.nothing-to-redo'])
      expect(await step('redo')).toEqual(state);
  });

  test('a changed rule leaves the past as it was, and undo and redo run no rule', async () => {
    const { send, view, finish, store, id } = await seated();
    await send({ type: 'act', command: attack });
    await finish();
    const { state, recent } = view();
    expect(await send({ type: 'act', command: { do: 'set-table', table: 'weapons', rows: [] } })).toEqual(OK);
    expect(view().recent[1]).toEqual(recent[1]);

    const run = () => expect.unreachable('A rule ran');
    const reopened = await Table.open(
      { ...game, rules: { ...game.rules, run } },
      store,
      (await store.load(id))!,
    );
    for (const [index, type] of (['undo', 'undo', 'redo'] as const).entries()) {
      const envelope = { id: `step-${index}`, revision: reopened.view(GM).revision, request: { type } };
      expect(await reopened.handle(GM, envelope)).toEqual(OK);
    }
    expect(reopened.view(GM).state).toEqual(state);
  });
});

describe('any table', () => {
  const game = games[0]!;

  test('applies a request that is sent twice once, across a reload too', async () => {
    const { id, store, table } = await openTable(game);
    const envelope = { id: 'twice', revision: 0, request: note('once') };
    expect(await Promise.all([table.handle(GM, envelope), table.handle(GM, envelope)])).toEqual([OK, OK]);
    const reloaded = await Table.open(game, store, (await store.load(id))!);
    expect(await reloaded.handle(GM, envelope)).toEqual(OK);
    expect(await store.load(id)).toMatchObject({ revision: 1, cursor: 1 });
  });

  test('refuses and catches up when another has written first', async () => {
    const { id, store, send } = await openTable(game);
    const other = await Table.open(game, store, (await store.load(id))!);
    await send(note('first'));
    expect(await other.handle(GM, { id: 'b', revision: 0, request: note('second') })).toEqual(
      no('refusal.stale'),
    );
    expect(other.view(GM).last?.action.command).toMatchObject({ text: 'first' });
  });

  test('shows nothing before the store has it', async () => {
    const { store, table, send, view } = await openTable(game);
    let told = 0;
    table.subscribe(() => told++);
    store.commit = () => Promise.reject(new Error('disk full'));
    expect(await send(note('lost'))).toEqual(no('refusal.not-saved'));
    expect([told, view().revision]).toEqual([0, 0]);
  });

  test('names the field that is wrong in a command', async () => {
    const { send } = await openTable(game);
    const reply = await send({ type: 'act', command: { do: 'configure', settings: { odds: 'yes' } } });
    expect(reply).toMatchObject({ reason: { values: { field: { words: 'settings › odds' } } } });
  });

  test('refuses an undo that a damaged journal would spoil', async () => {
    const { id, store, send } = await openTable(game);
    await send(note('one'));
    const entry = (await store.entries(id, 1, 1)).get(1) as object;
    await store.stage(id, new Map([[1, { ...entry, undo: [{ op: 'replace', path: '/cast', value: 7 }] }]]));
    const table = await Table.open(game, store, await store.load(id));
    expect(await table.handle(GM, { id: 'a', revision: 1, request: { type: 'undo' } })).toEqual(
      no('refusal.undo-ends'),
    );
  });
});
