import { describe, expect, test } from 'vitest';
import { FUZZ_ROUNDS } from '../../test/fuzz.ts';
import { exampleState, openTable } from '../../test/open-table.ts';
import { pick, randomAnswers, randomCommand } from '../../test/random-play.ts';
import { characterOf } from '../engine/cast.ts';
import type { Game } from '../engine/game.ts';
import { attempt } from '../engine/hosts/table-host.ts';
import { newState } from '../engine/new-state.ts';
import { randomId, seededDie } from '../engine/random.ts';
import { recruitOf } from '../engine/recruit.ts';
import { GAME_IDS, loadGame } from '../games/index.ts';
import type { Request } from './request.ts';
import { GM, type Seat } from './seat.ts';
import { Table } from './table.ts';
import { allPending } from './view.ts';

const games = await Promise.all(GAME_IDS.map(loadGame));
const tristat = games[1]!;
const seatOf = (id: string): Seat => ({ role: 'player', name: id, characters: [id] });
const [ADA, BO] = [seatOf('ada'), seatOf('bo')];
const OK = { ok: true };
const no = (reason: string) => ({ ok: false, reason });

/** Two heroes and a foe, who all roll real dice. */
async function table(game: Game) {
  const hero = recruitOf(exampleState(game).cast[0]!);
  const foe = { id: 'foe', name: 'Foe', side: 'foes', rolls: 'hand', sheet: game.content.templates.tough };
  const cast = [{ ...hero, id: 'ada', name: 'Ada' }, { ...hero, id: 'bo', name: 'Bo' }, foe];
  const opened = await openTable(game, newState(game, { cast }));
  const { send, view } = opened;
  const act = (command: object, seat = GM) => send({ type: 'act', command } as Request, seat);
  const check = (by: string) => ({
    do: 'check',
    by,
    ...(game === tristat ? { stat: 'mind' } : { skill: 'hide' }),
  });
  function answer(seat: Seat, value: number[] | string) {
    const { id, questions } = view(seat).pending!;
    return send({ type: 'answer', of: id, answers: [{ key: questions[0]!.key, value }] }, seat);
  }
  /** A tap that is made now, and arrives when it is called. */
  function tap(request: Request, seat = GM) {
    const { revision } = view(seat);
    return () => opened.table.handle(seat, { id: randomId(), revision, request });
  }
  const log = () => Object.values(view().recent).map(({ events }) => events[0]!.who ?? events[0]!.key);
  return { ...opened, act, check, answer, tap, log };
}

describe.each(games)('in $id', (game) => {
  test('two players roll at once, and the quicker doesn’t wait for the other', async () => {
    const { act, check, answer, view, log } = await table(game);
    expect([await act(check('ada'), ADA), await act(check('bo'), BO)]).toEqual([OK, OK]);
    expect(view(BO)).toMatchObject({
      pending: { author: 'bo' },
      alsoPending: [{ author: 'ada', questions: [] }],
    });
    await answer(BO, [1, 2]);
    expect(log()).toEqual(['bo']);
    await answer(ADA, [1, 2]);
    expect([log(), view().pending]).toEqual([['bo', 'ada'], null]);
  });

  test('all that wait are there after a reload', async () => {
    const { act, check, view, store, id } = await table(game);
    await act(check('ada'), ADA);
    await act(check('bo'), BO);
    expect((await Table.open(game, store, await store.load(id))).view(GM)).toEqual(view());
  });

  test('the GM’s notes are saved while a roll waits, and undo takes back the latest of the two', async () => {
    const { act, check, view, send } = await table(game);
    await act(check('ada'), ADA);
    expect(await act({ do: 'configure', notes: 'The miller' })).toEqual(OK);
    expect(view()).toMatchObject({ state: { notes: 'The miller' }, pending: { isLatest: false } });
    await send({ type: 'undo' });
    expect(view()).toMatchObject({ state: { notes: '' }, pending: { isLatest: true } });
    await send({ type: 'undo' });
    expect(view().pending).toBeNull();
  });

  test('the waiting action of someone who is removed comes to nothing, and the log says so', async () => {
    const { act, check, view, log } = await table(game);
    await act(check('ada'), ADA);
    await act({ do: 'remove', who: ['ada'] });
    expect([log(), view().pending]).toEqual([['ada', 'event.lapsed'], null]);
  });

  test('a late tap goes ahead past what doesn’t touch it', async () => {
    const { act, check, answer, tap } = await table(game);
    const taps = [
      tap({ type: 'act', command: check('bo') }, BO),
      tap({ type: 'act', command: { do: 'note', text: 'Rain' } }),
    ];
    await act(check('ada'), ADA);
    await answer(ADA, [1, 2]);
    for (const arrive of taps) expect(await arrive()).toEqual(OK);
  });

  test('but not past the same thing done by another, a new round, or a change to what it would overwrite', async () => {
    const { act, check, answer, tap, view, send } = await table(game);
    const { sheet } = characterOf(view().state, 'ada');
    const [repeat, rest, edit, late] = [
      tap({ type: 'act', command: check('ada') }, ADA),
      tap({ type: 'act', command: { do: 'pass-time', hours: 1 } }),
      tap({ type: 'act', command: { do: 'edit', who: 'ada', sheet } }),
      tap({ type: 'act', command: check('bo') }, BO),
    ];
    await act({ ...check('ada'), modifiers: [{ name: 'Dark', amount: 1 }] });
    expect(await repeat()).toEqual(no('refusal.waiting'));
    await answer(ADA, [1, 2]);
    expect(await repeat()).toEqual(no('refusal.stale'));
    expect([await rest(), await rest()]).toEqual([OK, no('refusal.stale')]);
    await act({ do: 'edit', who: 'ada', sheet: game.content.templates.weak });
    expect(await edit()).toEqual(no('refusal.stale'));
    await act({ do: 'start-fight' });
    await send({ type: 'answer', answers: randomAnswers(view().pending!.questions, seededDie(2)) });
    expect(await late()).toEqual(no('refusal.stale'));
  });

  test.each([
    (recruit: object) => ({ do: 'save-foe', foe: recruit }),
    (recruit: object) => ({ do: 'save-encounter', encounter: { name: 'Wood', cast: [recruit] } }),
  ])('nor past a newer copy of the foe or the encounter that it saves (%#)', async (saving) => {
    const { act, tap } = await table(game);
    const owl = (notes: string) => saving({ name: 'Owl', notes, sheet: game.content.templates.weak });
    const late = tap({ type: 'act', command: owl('old') });
    await act(owl('new'));
    expect(await late()).toEqual(no('refusal.stale'));
  });

  test('a player cancels their own mis-tap, and nobody else’s', async () => {
    const { act, check, view, send } = await table(game);
    await act(check('ada'), ADA);
    const cancel = () => ({ type: 'cancel', of: view().pending!.id }) as const;
    expect(await send(cancel(), BO)).toEqual(no('refusal.gm-only'));
    expect([await send(cancel(), ADA), view().pending]).toEqual([OK, null]);
    await act(check('ada'));
    expect(await send(cancel(), ADA)).toEqual(no('refusal.gm-only'));
  });

  test('a wrong die is taken back by its player while the action waits, and by the GM afterwards', async () => {
    const { act, answer, view, send } = await table(game);
    await act({ do: 'start-fight' });
    await answer(ADA, [1]);
    const [{ key }] = view(ADA).pending!.entered;
    const retract = { type: 'retract', of: view().pending!.id, key } as const;
    expect(await send(retract, BO)).toEqual(no('refusal.gm-only'));
    expect(await send(retract, ADA)).toEqual(OK);
    for (const [seat, face] of [
      [ADA, 6],
      [BO, 3],
      [GM, 1],
    ] as const)
      await answer(seat, [face]);
    const dice = () => Object.values(view().last!.action.answers).flat();
    expect(dice()).toEqual([6, 3, 1]);
    await send({ type: 'retract', key: view().last!.entered.at(-1)!.key });
    expect(view().pending!.questions).toMatchObject([{ by: 'foe' }]);
    await answer(GM, [2]);
    expect([dice(), Object.keys(view().recent)]).toEqual([[6, 3, 2], ['1']]);
  });

  test('dice that the app has rolled can’t be taken back', async () => {
    const { act, view, send } = await table(game);
    await act({ do: 'start-fight' });
    const { id: of, questions } = view(ADA).pending!;
    const { key } = questions[0]!;
    await send({ type: 'answer', of, answers: [{ key, value: null }] }, ADA);
    expect(await send({ type: 'retract', of, key }, ADA)).toEqual(no('refusal.not-asked'));
  });

  test('several commands of one action are saved whole or not at all, and are one undo', async () => {
    const { send, view } = await table(game);
    const [command, ...also] = ['A', 'B', 'C'].map((name) => ({
      do: 'save-foe',
      foe: { name, sheet: game.content.templates.weak },
    }));
    const shelf = () => view().state.bestiary.map(({ name }) => name);
    expect(
      await send({ type: 'act', command, also: [...also, { do: 'archive', who: 'nobody' }] }),
    ).toMatchObject({ ok: false });
    expect(shelf()).toEqual([]);
    await send({ type: 'act', command, also });
    expect(shelf()).toEqual(['A', 'B', 'C']);
    await send({ type: 'undo' });
    expect(shelf()).toEqual([]);
    const own = { do: 'set-rolls', who: ['ada'], rolls: 'app' };
    expect(await send({ type: 'act', command: own, also }, ADA)).toEqual(no('refusal.gm-only'));
  });

  test('however actions overlap, each entry is its command and dice played on the state before it', async () => {
    const die = seededDie(game.id);
    const { send, view, table: live, store, id } = await table(game);
    const met = { overlapping: 0, held: 0, entries: 0 };
    const states = [view().state];
    live.subscribe(() => void (states[Number(Object.keys(view().recent).at(-1) ?? 0)] = view().state));
    const isThin = () => Math.min(met.overlapping, met.held) <= 3;
    for (let step = 0; step < (isThin() ? 1600 : 400) * FUZZ_ROUNDS; step++) {
      const waiting = allPending(view());
      const open = waiting.filter(({ questions }) => questions.length > 0);
      expect(open.length > 0, 'what is held waits for something').toBe(waiting.length > 0);
      met.overlapping += Number(open.length > 1);
      met.held += Number(open.length < waiting.length);
      // Those who are down roll nothing, and so never wait.
      const { cast } = view().state;
      const able = cast.filter((each) => !game.rules.vitals(view().state, each).down);
      if (able.length < 3 && waiting.length === 0)
        await send({ type: 'act', command: { do: 'add', cast: [recruitOf(pick(die, cast))] } });
      const next = open.length > 0 && die(5) > 2 ? pick(die, open) : undefined;
      await send(
        next
          ? { type: 'answer', of: next.id, answers: randomAnswers(next.questions, die) }
          : { type: 'act', command: randomCommand(game, view().state, die) },
      );
    }
    for (const [number, { action, events }] of await store.entries(id, 1, states.length - 1)) {
      if (events[0]?.key.startsWith('event.lapsed')) continue;
      expect(attempt(game, states[number - 1]!, action)).toMatchObject({
        status: 'done',
        events,
        state: states[number],
      });
      met.entries++;
    }
    expect(isThin(), JSON.stringify(met)).toBe(false);
    expect(met.entries).toBeGreaterThan(100);
  });
});

describe('in Tri-Stat', () => {
  const attack = (by: string) => ({ do: 'attack', by, target: 'foe', weapon: 'unarmed' });

  test('an action that would change one that is under way waits its turn, with its dice', async () => {
    const { act, answer, view, log } = await table(tristat);
    await act(attack('ada'), ADA);
    await answer(ADA, [1, 2]);
    expect(view().pending!.questions).toMatchObject([{ by: 'foe', purpose: 'defence' }]);
    expect(await act({ do: 'set-status', who: 'foe', prone: true })).toEqual(OK);
    expect([log(), view().alsoPending]).toMatchObject([[], [{ waitingFor: [] }]]);
    expect(view(BO).alsoPending).toEqual([]);
    await answer(GM, [1, 2]);
    expect([log(), view().pending]).toEqual([['ada', 'foe'], null]);
  });

  test('a player can’t cancel once they have rolled', async () => {
    const { act, answer, view, send } = await table(tristat);
    await act(attack('ada'), ADA);
    await answer(ADA, [1, 2]);
    expect(await send({ type: 'cancel', of: view().pending!.id }, ADA)).toEqual(no('refusal.gm-only'));
  });

  test('tristat/shock: while the roll waits, a card has the harm that the log has told of', async () => {
    const { act, view } = await table(tristat);
    const { gauge } = tristat.display.card(view().state, characterOf(view().state, 'ada'));
    await act({ do: 'damage', who: 'ada', amount: 31 });
    await act({ do: 'damage', who: 'foe', amount: 31 });
    expect(view(ADA).pending).toMatchObject({
      questions: [{ purpose: 'shock' }],
      gauges: { ada: { value: gauge.value - 31 } },
    });
    expect([view(), view(ADA)].map(({ alsoPending }) => Object.keys(alsoPending[0]!.gauges))).toEqual([
      ['foe'],
      [],
    ]);
  });
});
