import { describe, expect, test } from 'vitest';
import { FUZZ_ROUNDS } from '../../test/fuzz.ts';
import { exampleState, openTable } from '../../test/open-table.ts';
import { randomAnswers, randomCommand } from '../../test/random-play.ts';
import { playersForm } from '../engine/authority.ts';
import { characterOf } from '../engine/cast.ts';
import { fillForm } from '../engine/fill-form.ts';
import type { Game } from '../engine/game.ts';
import { preview } from '../engine/hosts/table-host.ts';
import { newState } from '../engine/new-state.ts';
import { seededDie } from '../engine/random.ts';
import { recruitOf } from '../engine/recruit.ts';
import { schemasOf } from '../engine/schemas.ts';
import { GAME_IDS, loadGame } from '../games/index.ts';
import { waitingAt } from '../web/app/waiting.ts';
import { mayCommand } from './may-command.ts';
import { GM, type Seat } from './seat.ts';

const games = await Promise.all(GAME_IDS.map(loadGame));
const [tassar, tristat] = games as [Game, Game];
const ADA: Seat = { role: 'player', name: 'Ada', characters: ['hero'] };
const TV: Seat = { role: 'player', name: '', characters: [] };

/** A hero, a friend, a foe and a hidden foe, who all roll real dice. */
async function table(game: Game, changes: Record<string, object | null> = {}) {
  const [first, second] = exampleState(game).cast.map(recruitOf);
  const foe = { side: 'foes', rolls: 'hand', sheet: game.content.templates.tough };
  const members = { hero: first, friend: second, foe, lurker: { ...foe, hidden: true } };
  const cast = Object.entries(members).flatMap(([id, member]) =>
    changes[id] === null ? [] : { ...member, id, name: id, ...changes[id] },
  );
  const opened = await openTable(game, newState(game, { cast }));
  /** Plays a command to its end, with these answers in turn. */
  async function play(
    command: object,
    answers: (number[] | string)[] = [],
    { secret = false, seat = GM } = {},
  ) {
    expect(await opened.send({ type: 'act', command, secret }, seat)).toEqual({ ok: true });
    for (const value of answers)
      await opened.send({
        type: 'answer',
        answers: [{ key: opened.view().pending!.questions[0]!.key, value }],
      });
    expect(opened.view().pending).toBeNull();
  }
  const offers = (seat?: Seat) => {
    const { state } = opened.view(seat);
    return game.display.offers(state, characterOf(state, 'hero'));
  };
  const playersCommand = (id: string) =>
    playersForm(game, opened.view(ADA).state, fillForm(offers(ADA).find((each) => each.id === id)!)).command;
  return { ...opened, play, offers, playersCommand };
}

describe.each(games)('in $id', (game) => {
  test('a secret action that harms nobody and moves no turn or clock changes nothing that a seat gets', async () => {
    const die = seededDie(game.id);
    const { send, view } = await openTable(game);
    const seat: Seat = { ...ADA, characters: [view().state.cast[0]!.id] };
    const evident = () => {
      const { state } = view();
      return JSON.stringify([
        state.scene,
        state.clock,
        state.cast.map((each) => [each.sheet, game.rules.vitals(state, each)]),
      ]);
    };
    let changedInSecret = 0;
    for (let step = 0; step < 250 * FUZZ_ROUNDS; step++) {
      const [before, seen, { cast }, secret] = [evident(), view(seat), view().state, die(2) === 1];
      const command =
        game.rules.round(view().state) === null
          ? randomCommand(game, view().state, die)
          : { do: 'end-fight' };
      await send({ type: 'act', command, secret });
      for (let pending; (pending = view().pending);)
        await send({ type: 'answer', answers: randomAnswers(pending.questions, die) });
      const { state } = view(seat);
      schemasOf(game).state.parse({
        ...state,
        cast: state.cast.map(({ veil: _veil, ...character }) => character),
      });
      if (!secret || evident() !== before) continue;
      expect(view(seat), JSON.stringify(command)).toEqual(seen);
      if (JSON.stringify(view().state.cast) !== JSON.stringify(cast)) changedInSecret++;
    }
    expect(changedInSecret).toBeGreaterThan(8);
  });

  test('secret entries leave no gap in a player’s log, and push nothing out of it', async () => {
    const { table: live, play, view } = await table(game);
    for (let note = 1; note <= 45; note++) {
      await play({ do: 'note', text: `${note}` });
      for (let count = note % 4; count > 0; count--)
        await play({ do: 'note', text: 'Hush' }, [], { secret: true });
    }
    const read = async () => {
      const entries = Object.values(view(ADA).recent);
      for (let { earlier } = view(ADA); earlier > 0;) {
        const page = await live.page(ADA, earlier);
        entries.unshift(...page.entries);
        ({ earlier } = page);
      }
      return entries.map(({ number, events }) => [number, events[0]!.values!['text']]);
    };
    const notes = Array.from({ length: 45 }, (_, at) => [at + 1, { words: `${at + 1}` }]);
    expect(await read()).toEqual(notes);
    await live.refresh();
    expect(await read()).toEqual(notes);
    expect(Object.keys(view(ADA).recent)).toHaveLength(20);
  });

  test('nor does a damaged entry after them', async () => {
    const { table: live, store, id, play, view } = await table(game);
    for (const secret of [false, true, true, false]) await play({ do: 'note', text: 'Note' }, [], { secret });
    await store.stage(id, new Map([[4, 'noise']]));
    await live.refresh();
    await play({ do: 'note', text: 'Later' });
    expect(Object.keys(view(ADA).recent)).toEqual(['1', '2']);
  });

  test('a player’s tap fares the same whatever the GM has done, or is doing, in secret', async () => {
    const { table: live, play, view, send } = await table(game);
    const command = { do: 'check', by: 'hero', ...(game === tassar ? { skill: 'hide' } : { stat: 'mind' }) };
    const { revision } = view(ADA);
    await play(command, [[1, 2]], { secret: true });
    await play({ do: 'note', text: 'Open' });
    await send({ type: 'act', command, secret: true });
    expect(await live.handle(ADA, { id: 'tap', revision, request: { type: 'act', command } })).toEqual({
      ok: true,
    });
    expect(view(ADA)).toMatchObject({ pending: { questions: [{ by: 'hero' }] }, alsoPending: [] });
  });

  test('on a hidden foe’s turn, phones show the next turn, and a tap waits for it', async () => {
    const { play, view, send } = await table(game, {
      friend: null,
      foe: { sheet: game.content.templates.weak },
    });
    await play({ do: 'start-fight' }, [[2], [1], [6]]);
    expect(game.rules.acting(view().state)).toEqual(['lurker']);
    const during = view(ADA);
    expect(game.rules.acting(during.state)).toEqual(['hero']);
    const attack = { type: 'act', command: { do: 'attack', by: 'hero', target: 'foe' } } as const;
    expect(await send(attack, ADA)).toEqual({ ok: true });
    expect(view(ADA).pending).toMatchObject({ events: [], waitingFor: [] });
    const { state } = view();
    expect(waitingAt({ game, state, view: view(), isGm: true }).front, 'the GM can play on').toEqual([]);
    await send({ type: 'act', command: { do: 'end-turn', by: 'lurker' } });
    expect(view(ADA).state).toEqual(during.state);
    expect(view(ADA).pending?.events[0]).toMatchObject({ who: 'hero', target: 'foe' });
  });

  test('with only hidden foes about, no attack is ready on a friend', async () => {
    const { play, offers, view } = await table(game, { foe: null });
    await play({ do: 'start-fight' }, [[6], [1], [1]]);
    expect(game.rules.acting(view(ADA).state)).toEqual(['hero']);
    const main = (seat?: Seat) => offers(seat).flatMap(({ id, rank }) => (rank === 'main' ? id : []));
    expect(main()).toContain('attack');
    expect(main(ADA)).not.toContain('attack');
    expect(main(ADA)).toContain('end-turn');
  });

  test('a hidden hero can attack from their phone', async () => {
    const { playersCommand, send, view } = await table(game, { hero: { hidden: true } });
    const command = playersCommand('attack');
    expect(mayCommand(game, view(ADA).state, ADA, command)).toBe(true);
    expect(await send({ type: 'act', command }, ADA)).toEqual({ ok: true });
  });
});

describe.each(['hero', 'lurker'])(
  'tristat/initiative: a tie with a hidden foe, in which the %s goes first,',
  (first) => {
    test('looks like a turn of one’s own', async () => {
      const sheet = exampleState(tristat).cast[0]!.sheet;
      async function seen(isTied: boolean) {
        const { play, view } = await table(tristat, { friend: null, lurker: isTied ? { sheet } : null });
        const states: unknown[] = [];
        await play({ do: 'start-fight' }, isTied ? [[6], [1], [6]] : [[6], [1]]);
        expect(tristat.rules.acting(view().state)).toEqual(isTied ? ['hero', 'lurker'] : ['hero']);
        states.push(view(ADA).state);
        if (isTied && first === 'lurker') await play({ do: 'full-defence', by: 'lurker' });
        states.push(view(ADA).state);
        await play({ do: 'drop-prone', by: 'hero' });
        states.push(view(ADA).state);
        await play({ do: 'end-turn', by: 'hero' });
        return [...states, view(ADA).state];
      }
      expect(await seen(true)).toEqual(await seen(false));
    });
  },
);

describe('a secret check in Tassar', () => {
  const check = {
    do: 'check',
    by: 'hero',
    skill: 'hide',
    modifiers: [{ name: 'Watched by the miller', amount: -1 }],
  };

  test('tassar/retry: when it fails, only the GM is offered another try, and that is secret too', async () => {
    const { play, offers, view } = await table(tassar);
    const before = [view(ADA), view(TV)];
    await play(check, [[6, 5]], { secret: true });
    expect([view(ADA), view(TV)]).toEqual(before);
    expect(offers().find(({ id }) => id === 'retry')).toMatchObject({ secret: true });
    await play({ do: 'damage', who: 'hero', amount: 1 });
    expect(JSON.stringify(view(TV))).not.toContain('miller');
  });

  test('tassar/retry: the same check, failed in the open, is then there for the player to try again', async () => {
    const { play, offers, view } = await table(tassar);
    await play(check, [[6, 5]], { secret: true });
    await play(check, [[6, 5]]);
    expect(offers(ADA).find(({ id }) => id === 'retry')).toMatchObject({ secret: false });
    expect(view().state.believed).toBeUndefined();
  });

  test.each([{ do: 'check' }, { do: 'group-check', by: undefined, party: ['hero'] }])(
    'tassar/retry: a player’s new try after a $do keeps the GM’s terms, and can’t better them',
    async (asking) => {
      const { play, playersCommand, send, view } = await table(tassar);
      const chance = () =>
        Object.values(view().recent)
          .at(-1)!
          .events.find(({ roll }) => roll)!.sums![0]!.total;
      const { by, ...terms } = { ...check, ...asking, difficulty: 1 };
      await play(by ? { ...terms, by } : terms, [[6, 5]]);
      const first = chance();
      const retry = playersCommand('retry');
      for (const other of [{ difficulty: -3 }, { modifiers: [{ name: 'Luck', amount: 3 }] }])
        expect(await send({ type: 'act', command: { ...retry, ...other } }, ADA)).toMatchObject({
          reason: 'refusal.not-yours',
        });
      await play(retry, [[6, 5]], { seat: ADA });
      expect(chance()).toBe(first - 1);
    },
  );

  test('doesn’t tell the hero whether they are out of sight, and is undone whole', async () => {
    const { play, send, view } = await table(tassar);
    const before = view().state;
    await play({ do: 'hide', by: 'hero' }, [[1, 2]], { secret: true });
    const hiding = (seat?: Seat) => characterOf(view(seat).state, 'hero').status.hiding;
    expect([hiding(), hiding(ADA)]).toEqual([true, false]);
    await send({ type: 'undo' });
    expect(view().state).toEqual(before);
  });
});

describe('someone who is felt but not seen', () => {
  test('tristat/held: a hero held by a hidden foe has the hold, its penalty and a way out', async () => {
    const { play, view, offers, playersCommand } = await table(tristat, {
      lurker: { sheet: { ...tristat.content.templates.tough, weapons: [] } },
    });
    await play({ do: 'grab', by: 'lurker', target: 'hero', unseen: true }, [[1, 2]]);
    const { state } = view(ADA);
    expect(JSON.stringify(view(ADA))).not.toContain('lurker');
    expect(tristat.display.card(state, characterOf(state, 'hero')).conditions).toMatchObject([
      { id: 'held' },
    ]);
    expect(state.cast.at(-1)).toMatchObject({ name: '?', sheet: { weapons: [] } });
    const attack = { do: 'attack', by: 'hero', target: 'foe' };
    expect(preview(tristat, state, attack).roll?.need).toEqual(
      preview(tristat, view().state, attack).roll?.need,
    );
    expect(offers(ADA)[0]).toMatchObject({ id: 'escape', rank: 'main' });
    await play(
      playersCommand('escape'),
      [
        [1, 2],
        [6, 5],
      ],
      { seat: ADA },
    );
    expect(view().state.scene.holds).toEqual([]);
    expect(view(ADA).state.cast.map(({ id }) => id)).toEqual(['hero', 'friend', 'foe']);
  });

  test('a hold between two who are hidden shows nothing', async () => {
    const { play, view } = await table(tristat, { foe: { hidden: true } });
    const before = view(ADA);
    await play({ do: 'set-status', who: 'foe', heldBy: 'lurker' });
    expect(view().state.scene.holds).toHaveLength(1);
    expect(view(ADA)).toEqual(before);
  });

  test('tassar/passengers: a hero on a hidden flyer is in the air, on someone with no name or numbers', async () => {
    const owl = tassar.content.foes.find(({ id }) => id === 'tawny-owl')!.sheet;
    const { play, view } = await table(tassar, { lurker: { sheet: owl } });
    await play({ do: 'set-status', who: 'hero', carrier: 'lurker' });
    const { state } = view(ADA);
    expect(JSON.stringify(view(ADA))).not.toContain('lurker');
    const carrier = characterOf(state, characterOf(state, 'hero').status.carrier);
    expect(carrier).toMatchObject({
      name: '?',
      status: { flying: true },
      sheet: { size: 1, flies: false, weapons: [] },
    });
  });
});

// The manual lists these under "What players can work out".
describe('what a player may work out is no more than the manual says:', () => {
  test('tristat/armour: hidden armour shows in the HP lost only when the GM shows foes’ health as numbers', async () => {
    const harmSeen = async (foeHealth: string) => {
      const sheet = { ...tristat.content.templates.tough, armour: [{ value: 3, hidden: true }] };
      const { play, view } = await table(tristat, { foe: { sheet } });
      await play({ do: 'configure', settings: { foeHealth } });
      await play({ do: 'attack', by: 'hero', target: 'foe', weapon: 'unarmed', defence: 'none' }, [
        [1, 2],
        [1],
      ]);
      const { events } = Object.values(view(ADA).recent).at(-1)!;
      expect(tristat.rules.vitals(view().state, characterOf(view().state, 'foe')).harm).toBe(2);
      return events
        .filter(({ who }) => who === 'foe')
        .flatMap(({ harm = [], sums = [] }) => [harm, sums].flat());
    };
    expect(await harmSeen('words')).toEqual([]);
    expect(await harmSeen('numbers')).toEqual([2]);
  });

  test('tassar/parry: a foe’s margin is in the hero’s own chance, and the foe’s chance is in no sum', async () => {
    const { play, view } = await table(tassar);
    await play({ do: 'attack', by: 'hero', target: 'foe', defence: 'parry' }, [
      [2, 3],
      [6, 5],
    ]);
    const sums = Object.values(view(ADA).recent)
      .at(-1)!
      .events.flatMap((event) => event.sums ?? []);
    expect(sums.map(({ who }) => who)).toEqual(['hero']);
    expect(sums[0]!.parts.at(-1)).toMatchObject({ label: 'part.parried', amount: -4 });
  });
});

test('what players believe is the same after an undo, and hides no weapon that they saw dropped', async () => {
  const status = { dropped: 'knife', alsoDropped: ['light-pistol'] };
  const sheet = { ...tristat.content.templates.average, weapons: ['knife', 'light-pistol'] };
  const { play, send, view } = await table(tristat, { hero: { sheet, status } });
  await play({ do: 'set-status', who: 'hero', prone: true }, [], { secret: true });
  const before = view(ADA).state;
  await play({ do: 'note', text: 'Rain' });
  await send({ type: 'undo' });
  expect(before.cast[0]!.status).toMatchObject({ ...status, prone: false });
  expect(view(ADA).state).toEqual(before);
});
