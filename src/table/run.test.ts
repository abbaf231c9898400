import { afterEach, describe, expect, test, vi } from 'vitest';
import { felling } from '../../test/morale.ts';
import { exampleOnBoard, exampleState, openTable } from '../../test/open-table.ts';
import { outfitted } from '../../test/outfit.ts';
import { randomAnswers, randomCommand } from '../../test/random-play.ts';
import { subjectsOf } from '../engine/authority.ts';
import type { Game } from '../engine/game.ts';
import { newState } from '../engine/new-state.ts';
import { seededDie } from '../engine/random.ts';
import { isHero } from '../engine/state.ts';
import { GAME_IDS, loadGame } from '../games/index.ts';
import { drive } from './drive.ts';
import type { Request } from './request.ts';
import { stepIn } from './run.ts';
import { PAGE } from './seat-log.ts';
import { GM, type Seat } from './seat.ts';
import { Table } from './table.ts';

const games = await Promise.all(GAME_IDS.map(loadGame));
const ADA: Seat = { role: 'player', name: 'Ada', characters: ['ada'] };

type Setup = {
  foes?: number;
  ada?: object;
  foe?: object;
  settings?: object;
  options?: object;
  seed?: number;
};

/** Ada against some weak foes. */
async function fight(game: Game, { foes = 3, ada, foe, settings, options, seed = 1 }: Setup = {}) {
  const { tough, weak } = game.content.templates;
  const hero = { id: 'ada', name: 'Ada', sheet: { ...tough }, asked: false, ...ada };
  const cast = [hero, { name: 'Rat', side: 'foes', count: foes, sheet: weak, ...foe }];
  const state = newState(game, { cast, options });
  const opened = await openTable(
    game,
    { ...state, settings: { ...state.settings, gentle: false, ...settings } },
    seed,
  );
  return around(game, opened);
}

function around(game: Game, opened: Awaited<ReturnType<typeof openTable>>) {
  const { table, send, view } = opened;
  const act = async (command: object) =>
    expect(await send({ type: 'act', command } as Request)).toEqual({ ok: true });
  const acting = () => game.rules.acting(table.state);
  const round = () => game.rules.round(table.state);
  async function answerAll() {
    for (let pending; (pending = view().pending);) {
      const answers = pending.questions.map((each) => ({
        key: each.key,
        value: each.kind === 'choice' ? each.suggested : null,
      }));
      expect(await send({ type: 'answer', of: pending.id, answers })).toEqual({ ok: true });
    }
  }
  const pauses: { acting: readonly string[]; pause: number }[] = [];
  /** Plays the steps that are due, without their pauses. */
  async function playOn() {
    for (let step; (step = table.nextStep()); await step.play())
      expect(pauses.push({ acting: acting(), pause: step.pause })).toBeLessThan(1000);
  }
  /** Ada lets her turns go by, and all else is left to the run. */
  async function playRound() {
    const current = round();
    while (round() === current && view().run!.status !== 'off') {
      await playOn();
      if (view().pending) await answerAll();
      else if (round() === current && acting().includes('ada')) await act({ do: 'end-turn', by: 'ada' });
      else return;
    }
  }
  async function start() {
    await act({ do: 'start-fight' });
    await answerAll();
  }
  async function toAFoe() {
    await start();
    if (acting().includes('ada')) await act({ do: 'end-turn', by: 'ada' });
  }
  const entries = async () => [...(await opened.store.entries(opened.id, 1, 1000)).values()];
  const played = async () => (await entries()).filter(({ auto }) => auto).map(({ action }) => action.command);
  const run = (on = true) => send({ type: 'run', on });
  const status = () => view().run!.status;
  return {
    ...opened,
    act,
    acting,
    round,
    answerAll,
    playOn,
    playRound,
    start,
    toAFoe,
    played,
    run,
    status,
    pauses,
  };
}

afterEach(() => void vi.useRealTimers());

describe.each(games)('in $id', (game) => {
  const foesOf = (table: Table) => table.state.cast.filter((each) => !isHero(each)).map(({ id }) => id);
  const actors = (commands) => new Set(commands.flatMap((each) => subjectsOf(game, each)));

  test('one request plays every foe of the round, through the hero’s turn, and no further', async () => {
    const { table, start, run, playRound, played, acting, round, status, act, answerAll } = await fight(game);
    await start();
    await run();
    await playRound();
    expect(actors(await played())).toEqual(new Set(foesOf(table)));
    expect([round(), acting()]).toEqual([1, []]);
    await act({ do: 'next-round' });
    await answerAll();
    expect([round(), status(), table.nextStep()]).toEqual([2, 'off', undefined]);
  });

  test('as a habit they begin unasked, and so do new rounds', async () => {
    const { start, playRound, answerAll, round, played } = await fight(game, {
      settings: { autoplay: true },
    });
    await start();
    await playRound();
    await answerAll();
    expect(round()).toBe(2);
    expect(await played()).toContainEqual({ do: 'next-round' });
  });

  test('the habit waits for a saved turn, which a new round would take away', async () => {
    const { start, playOn, act, acting, round, status } = await fight(game, { ada: { rolls: 'app' } });
    await start();
    while (!acting().includes('ada')) await act({ do: 'end-turn', by: acting()[0] });
    await act({ do: 'wait', by: 'ada' });
    await act({ do: 'configure', settings: { autoplay: true } });
    await playOn();
    expect([round(), acting(), status()]).toEqual([1, [], 'paused']);
  });

  test('with no person in the fight, rounds don’t go by for ever', async () => {
    const setup = { ada: { side: 'allies', rolls: 'app' }, settings: { autoplay: true } };
    const { start, playOn, round } = await fight(game, setup);
    await start();
    await playOn();
    expect(round()).toBe(1);
  });

  test('a stop counts though another window has just changed the campaign', async () => {
    const { id, store, toAFoe, run, status } = await fight(game);
    await toAFoe();
    await run();
    const other = await Table.open(game, store, await store.load(id), seededDie(5));
    const note: Request = { type: 'act', command: { do: 'note', text: 'First' } };
    const { revision } = other.view(GM);
    expect(await other.handle(GM, { id: 'note', revision, request: note })).toEqual({ ok: true });
    expect(status()).not.toBe('off');
    expect(await run(false)).toEqual({ ok: true });
    await other.refresh();
    expect([status(), other.nextStep()]).toEqual(['off', undefined]);
  });

  test('it pauses for a person’s dice, and goes on afterwards, also in a table opened anew', async () => {
    const { id, store, toAFoe, run, view, table, status } = await fight(game, { foe: { rolls: 'hand' } });
    await toAFoe();
    await run();
    expect([status(), table.nextStep()]).toEqual(['paused', undefined]);
    const reopened = await Table.open(game, store, await store.load(id), seededDie(5));
    expect(reopened.view(GM)).toEqual(view());
    for (let pending, sent = 0; (pending = reopened.view(GM).pending); sent++) {
      const answers = randomAnswers(pending.questions, seededDie(1));
      await reopened.handle(GM, {
        id: `${sent}`,
        revision: 0,
        request: { type: 'answer', of: pending.id, answers },
      });
    }
    expect(reopened.view(GM).run).toMatchObject({ streak: 1 });
    expect(reopened.view(GM).run!.status).not.toBe('off');
  });

  test('a stop is never too late to count, and a step that was due does nothing after it', async () => {
    const { table, toAFoe, run, played, status } = await fight(game, { foes: 8, ada: { rolls: 'app' } });
    await toAFoe();
    await run();
    await run();
    const step = table.nextStep()!;
    await table.handle(GM, { id: 'stop', revision: 0, request: { type: 'run', on: false } });
    await step.play();
    expect([status(), (await played()).length]).toEqual(['off', 1]);
  });

  test('a foe that is taken over is left to the GM, and the others go on', async () => {
    const { table, start, act, run, playRound, acting, played, status } = await fight(game);
    const [boss, ...others] = foesOf(table);
    await act({ do: 'edit', who: boss, profile: { takenOver: true } });
    await start();
    await run();
    await playRound();
    expect([acting(), status()]).toEqual([[boss], 'paused']);
    await act({ do: 'end-turn', by: boss });
    await playRound();
    expect(actors(await played())).toEqual(new Set(others));
  });

  test('one undo takes back one action and stops them, and another the whole run, however long', async () => {
    const { table, start, run, playOn, send, view, status } = await fight(game, {
      foes: 20,
      ada: { side: 'allies', rolls: 'app', count: 20 },
    });
    await start();
    const before = table.state;
    await run();
    await playOn();
    const { streak } = view().run!;
    expect(streak).toBeGreaterThan(PAGE + 2);
    await send({ type: 'undo' });
    expect([status(), view().run!.streak, table.nextStep()]).toEqual(['off', streak - 1, undefined]);
    await send({ type: 'undo', run: true });
    expect(table.state).toEqual(before);
    expect(await send({ type: 'undo', run: true })).toEqual({ ok: false, reason: 'refusal.nothing-to-undo' });
  });

  test('undoing a run that waits for an answer puts the table back as it was', async () => {
    const { table, toAFoe, run, playOn, send, view, answerAll } = await fight(game, {
      foes: 8,
      foe: { rolls: 'hand' },
    });
    await toAFoe();
    const before = table.state;
    await run();
    await answerAll();
    await playOn();
    expect(view().pending).not.toBeNull();
    await send({ type: 'undo', run: true });
    expect([table.state, view().pending, view().run!.status]).toEqual([before, null, 'off']);
  });

  test('the hidden lie low, and their turns take no time', async () => {
    const { table, start, run, act, pauses, played, playRound, view } = await fight(game, { foes: 6 });
    const hidden = foesOf(table).slice(1);
    for (const who of hidden) await act({ do: 'edit', who, profile: { hidden: true } });
    await start();
    await run();
    await playRound();
    const unseen = pauses.filter(({ acting: ids }) => ids.every((id) => hidden.includes(id)));
    expect(new Set(unseen.map(({ pause }) => pause))).toEqual(new Set([0]));
    const theirs = (await played()).filter(({ by }) => hidden.includes(by));
    expect(new Set(theirs.map((command) => command.do))).toEqual(new Set(['end-turn']));
    for (const id of hidden) expect(JSON.stringify(view(ADA))).not.toContain(`"${id}"`);
  });

  test('players can’t set it off or undo it, and see nothing of its settings', async () => {
    const { toAFoe, send, view, act, table } = await fight(game);
    await toAFoe();
    const before = view(ADA);
    for (const request of [
      { type: 'run', on: true },
      { type: 'undo', run: true },
    ] as const)
      expect(await send(request, ADA)).toEqual({ ok: false, reason: 'refusal.gm-only' });
    await act({ do: 'configure', settings: { autoplay: true, pace: 'slow' } });
    await act({ do: 'edit', who: foesOf(table)[0], profile: { takenOver: true } });
    expect(view(ADA)).toEqual(before);
  });

  test('the gentle switch still asks first', async () => {
    const setup = { foes: 12, ada: { rolls: 'app' }, settings: { gentle: true, autoplay: true } };
    const asked = [];
    for (let seed = 1; asked.length === 0 && seed < 40; seed++) {
      const { tough, weak } = game.content.templates;
      const { table, start, playOn, view, act, round } = await fight(game, {
        ...setup,
        ada: { ...setup.ada, sheet: weak },
        foe: { sheet: tough },
        seed,
      });
      await start();
      for (await playOn(); round() !== null && !view().pending; await playOn())
        await act({ do: 'end-turn', by: 'ada' });
      const { dead, maimed } = game.rules.vitals(table.state, table.state.cast[0]!);
      expect(dead || maimed).toBe(false);
      asked.push(...(view().pending?.questions ?? []));
    }
    expect(asked).toMatchObject([{ kind: 'choice' }]);
    expect(asked[0]!.by).toBeUndefined();
  });

  test('it waits for the GM when the foes lose heart, and ends when they give up', async () => {
    const { table, toAFoe, act, run, view, status, send, playOn } = await fight(game, {
      foes: 4,
      options: { morale: 'on' },
    });
    await toAFoe();
    const [actor] = game.rules.acting(table.state);
    const others = foesOf(table).filter((id) => id !== actor);
    for (const who of others.slice(1)) await act(felling(game, who));
    await run();
    const [question] = view().pending!.questions;
    expect([question!.purpose, status()]).toEqual(['morale', 'paused']);
    await send({ type: 'answer', answers: [{ key: question!.key, value: 'give-up' }] });
    await playOn();
    expect([status(), view().run!.halted]).toEqual(['off', null]);
  });

  test('a step that can’t be saved halts the run, and the GM is told why', async () => {
    const { table, store, toAFoe, run, view, played } = await fight(game, { foes: 8, ada: { rolls: 'app' } });
    await toAFoe();
    await run();
    vi.spyOn(store, 'commit').mockRejectedValueOnce(new Error('full'));
    await table.nextStep()!.play();
    expect(view().run).toEqual({ status: 'off', streak: 1, halted: { reason: 'refusal.not-saved' } });
    await run();
    expect([view().run!.halted, (await played()).length]).toEqual([null, 2]);
  });

  test('a driven table leaves time to read each action, until it is let go', async () => {
    const { table, toAFoe, run, view } = await fight(game, { foes: 8, ada: { rolls: 'app' } });
    await toAFoe();
    vi.useFakeTimers();
    const failed = vi.fn();
    const letGo = drive(table, { failed });
    await run();
    await vi.advanceTimersByTimeAsync(1700);
    expect(view().run!.streak).toBe(1);
    await vi.advanceTimersByTimeAsync(200);
    expect(view().run!.streak).toBe(2);
    letGo();
    await vi.advanceTimersByTimeAsync(10_000);
    expect([view().run!.streak, failed.mock.calls]).toEqual([2, []]);
  });

  test.each([exampleState, exampleOnBoard])('the habit never halts in random play (%#)', async (example) => {
    const state = outfitted(game, example(game), seededDie(game.id));
    const opened = await openTable(game, { ...state, settings: { ...state.settings, autoplay: true } });
    const { table, act, send, view, playOn, played } = around(game, opened);
    const die = seededDie(7);
    for (let turn = 0; turn < 60; turn++) {
      const { pending } = view();
      if (pending)
        await send({ type: 'answer', of: pending.id, answers: randomAnswers(pending.questions, die) });
      else await act(randomCommand(game, table.state, die));
      await playOn();
      expect(view().run!.halted).toBeNull();
    }
    expect((await played()).length).toBeGreaterThan(3);
  });
});

test('a run waits until the GM has said where a missed grenade lands', async () => {
  const game = await loadGame('tristat');
  const { table, toAFoe } = await fight(game);
  await toAFoe();
  const misses = [{ thrower: 'ada', weapon: 'grenade', aimedAt: [1, 1] }];
  expect(stepIn(game, table.state)?.foe).toBeDefined();
  expect(stepIn(game, { ...table.state, scene: { ...table.state.scene, misses } })).toBeUndefined();
});
