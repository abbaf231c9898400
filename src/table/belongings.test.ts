import { describe, expect, test } from 'vitest';
import { randomTransfer } from '../../test/random-play.ts';
import { FUZZ_ROUNDS } from '../../test/fuzz.ts';
import { felling } from '../../test/morale.ts';
import { openTable } from '../../test/open-table.ts';
import { strictTranslators } from '../../test/translators.ts';
import type { Game } from '../engine/game.ts';
import { newState } from '../engine/new-state.ts';
import { seededDie } from '../engine/random.ts';
import { schemasOf } from '../engine/schemas.ts';
import type { State } from '../engine/state.ts';
import { GAME_IDS, loadGame } from '../games/index.ts';
import { eventLines } from '../text/narrate.ts';
import { namesIn } from '../text/translator.ts';
import { GM, type Seat } from './seat.ts';

const ADA: Seat = { role: 'player', name: 'Ada', characters: ['Ada'] };
const ROPE = { kind: 'rope' };
const KEY = { name: 'Brass key' };

const ARMS = {
  tassar: { weapon: 'sword', thrown: 'thrown-dagger', price: 2 },
  tristat: { weapon: 'shotgun', thrown: 'grenade', price: 30 },
};

describe.each(await Promise.all(GAME_IDS.map(loadGame)))('$id', async (game: Game) => {
  const translators = await strictTranslators(game);
  const { weapon, thrown, price } = ARMS[game.id as keyof typeof ARMS];

  async function party(rat: object = { cash: 17, items: [KEY, { name: 'Shot', for: thrown, count: 2 }] }) {
    const sheet = { ...game.content.templates.average, weapons: [] };
    const cast = Object.entries({
      Ada: { cash: 100, items: [{ ...ROPE, count: 2 }] },
      Bo: { items: [ROPE] },
      Cy: {},
      Rat: { side: 'foes', sheet: { ...sheet, weapons: [weapon] }, ...rat },
      Boss: { side: 'foes', cash: 50 },
    }).map(([name, rest]) =>
      schemasOf(game).recruit.parse({ id: name, name, sheet, rolls: 'app', asked: false, ...rest }),
    );
    const state = newState(game, { cast });
    state.settings = { ...state.settings, gentle: false };
    const opened = await openTable(game, state);
    const { send, view } = opened;
    const act = (command: object, seat = GM) =>
      send({ type: 'act', command: command as { do: string } }, seat);
    /** The latest entry in English. It must read in every language. */
    const told = (seat = GM): string => {
      const { events = [], cast: named = [] } = Object.values(view(seat).recent).at(-1) ?? {};
      return translators.map((t) =>
        events.map((event) => eventLines(t, event, namesIn(named))[0]).join(' '),
      )[0]!;
    };
    const refusal = async (command: object, seat = GM): Promise<string | undefined> => {
      const reply = await act(command, seat);
      return reply.ok
        ? undefined
        : translators.map((t) => t.text(reply.reason, namesIn(view().state.cast)))[0];
    };
    const get = (id: string) => view().state.cast.find((each) => each.id === id)!;
    const money = () => [...view().state.cast.map(({ cash = 0 }) => cash), view().state.purse ?? 0];
    const fell = (who: string) => act(felling(game, who));
    const kill = (who: string) => act({ do: 'set-status', who, dead: true });
    return { ...opened, act, told, refusal, get, money, fell, kill };
  }

  test('belongings/items: alike items stack, and what is given away leaves the list', async () => {
    const { act, told, get } = await party();
    await act({ do: 'give', by: 'Ada', target: 'Bo', item: ROPE, count: 2, cash: 5 }, ADA);
    expect([get('Ada').items, get('Bo').items]).toEqual([undefined, [{ ...ROPE, count: 3 }]]);
    expect(told(ADA)).toBe('Ada gives Bo Rope × 2 and 5 in cash.');
  });

  test('belongings/ammunition stays counted when it is all given away, and a thrown weapon goes with it', async () => {
    const { act, get, told } = await party();
    await act({ do: 'give', by: 'Rat', target: 'Ada', item: { name: 'shot', count: 2 } });
    expect([get('Rat').items?.[1]?.count, get('Ada').sheet]).toMatchObject([0, { weapons: [thrown] }]);
    expect(told(ADA)).toBe('Rat gives Ada Shot × 2.');
    await act({ do: 'take', who: 'Ada', item: { name: 'Shot' }, all: true }, ADA);
    expect(told(ADA)).toContain('no longer counts that ammunition');
  });

  test('belongings/items: buying at the table’s price or a typed one, with own money or the purse', async () => {
    const { act, told, money, refusal } = await party();
    await act({ do: 'buy', by: 'Ada', item: ROPE, count: 2 }, ADA);
    expect(told()).toContain(`Ada buys Rope × 2 for ${2 * price}.`);
    await act({ do: 'give', toPurse: true, cash: 9 });
    await act({ do: 'buy', by: 'Cy', item: KEY, price: 4, fromPurse: true });
    expect(money()).toEqual([100 - 2 * price, 0, 0, 17, 50, 5]);
    expect(await refusal({ do: 'buy', by: 'Cy', item: KEY, price: 4 })).toBe(
      'Cy has only 0, and it takes 4.',
    );
    expect(await refusal({ do: 'buy', by: 'Ada', item: KEY })).toContain('Give a price');
  });

  test('belongings/items: shares are even, the dead get none, and the remainder goes to the purse', async () => {
    const { act, told, money, kill } = await party();
    await act({ do: 'share-out', cash: 32 });
    expect(told(ADA)).toBe('32 is shared out: Ada, Bo and Cy get 10 each, and 2 goes to the purse.');
    await kill('Cy');
    await act({ do: 'share-out', fromPurse: true });
    await act({ do: 'share-out', cash: 5, each: true, party: ['Bo', 'Bo'] });
    expect(money()).toEqual([111, 16, 10, 17, 50, 0]);
  });

  test('belongings/loot takes from the fallen only, once, and weapons if they are wanted', async () => {
    const { act, told, money, fell, get, refusal } = await party();
    expect(await refusal({ do: 'loot' })).toBe('There is nothing to loot.');
    expect(await act({ do: 'loot', who: ['Boss'] })).toMatchObject({ ok: false, forcible: true });
    await fell('Rat');
    await act({ do: 'loot', by: 'Bo', weapons: [weapon] });
    expect(told(ADA)).toMatch(
      /^Bo searches Rat and finds \w+, Brass key, Shot × 2 and 17 in cash: Ada, Bo and Cy get 5 each, and 2 goes/,
    );
    expect(money()).toEqual([105, 5, 5, 0, 50, 2]);
    expect([get('Bo').sheet, get('Rat').sheet]).toMatchObject([
      { weapons: [weapon, thrown] },
      { weapons: [] },
    ]);
    expect(await refusal({ do: 'loot' })).toBe('There is nothing to loot.');
  });

  test('belongings/loot reaches those who gave up, but not the fled or the hidden', async () => {
    const { act, money, fell, refusal } = await party();
    await act({ do: 'start-fight' });
    await act({ do: 'run-away', who: ['Rat'] });
    await act({ do: 'give-up', who: ['Boss'] });
    await act({ do: 'loot', toPurse: true });
    expect(money()).toEqual([100, 0, 0, 17, 0, 50]);
    await act({ do: 'rejoin', who: ['Rat'] });
    await fell('Rat');
    await act({ do: 'edit', who: 'Rat', profile: { hidden: true } });
    expect(await refusal({ do: 'loot' })).toBe('There is nothing to loot.');
  });

  test('a player keeps their own, and the log says what changed', async () => {
    const { act, told, get } = await party();
    const said: string[] = [];
    for (const command of [
      { do: 'gain', who: 'Ada', item: KEY, count: 3 },
      { do: 'change-item', who: 'Ada', item: KEY, name: 'Iron key' },
      { do: 'take', who: 'Ada', item: { name: 'Iron key' }, cash: 7 },
      { do: 'give', by: 'Ada', toPurse: true, cash: 3 },
    ]) {
      await act(command, ADA);
      said.push(told(ADA));
    }
    expect(said).toEqual([
      'Ada gets Brass key × 3.',
      'Ada changes Brass key into Iron key.',
      'Ada parts with Iron key and 7 in cash.',
      'Ada puts 3 in cash in the purse.',
    ]);
    expect(get('Ada')).toMatchObject({ cash: 90, items: [{ count: 2 }, { name: 'Iron key', count: 2 }] });
  });

  test('an item whose row has been deleted can still be given, but not bought', async () => {
    const { act, get, refusal } = await party();
    await act({ do: 'set-table', table: 'items', rows: [] });
    await act({ do: 'give', by: 'Ada', target: 'Bo', item: ROPE }, ADA);
    expect(get('Bo').items).toEqual([{ ...ROPE, count: 2 }]);
    expect(await refusal({ do: 'buy', by: 'Ada', item: ROPE })).toBe(
      'That is no longer in the tables (Rope).',
    );
  });

  test('a player can’t touch another’s things, the purse or the loot, or put a power in an item', async () => {
    const { act, fell } = await party();
    await fell('Rat');
    await act({ do: 'give', toPurse: true, cash: 99 });
    const power = game.tables.powers[0]!.id;
    for (const command of [
      { do: 'give', by: 'Bo', target: 'Ada', item: ROPE },
      { do: 'give', target: 'Ada', cash: 1 },
      { do: 'give', fromPurse: true, target: 'Ada', cash: 1 },
      { do: 'gain', who: 'Bo', cash: 1 },
      { do: 'gain', who: 'Ada', item: { ...KEY, power } },
      { do: 'change-item', who: 'Ada', item: ROPE, power },
      { do: 'take', who: 'Rat', item: KEY },
      { do: 'buy', by: 'Ada', item: ROPE, fromPurse: true },
      { do: 'share-out', cash: 3 },
      { do: 'loot' },
      { do: 'loot', who: ['Ada'] },
    ])
      expect([command, await act(command, ADA)]).toMatchObject([command, { reason: 'refusal.not-yours' }]);
  });

  test('what a foe has, gets or loses shows to no player', async () => {
    const [rich, poor] = [await party(), await party({})];
    const before = rich.view(ADA);
    expect(before.state).toEqual(poor.view(ADA).state);
    for (const command of [
      { do: 'gain', who: 'Rat', item: ROPE, cash: 4 },
      { do: 'give', by: 'Rat', target: 'Boss', item: KEY },
      { do: 'buy', by: 'Boss', item: ROPE },
      { do: 'change-item', who: 'Boss', item: KEY, name: 'Bone key' },
      { do: 'take', who: 'Boss', item: ROPE, all: true },
      { do: 'share-out', by: 'Boss', cash: 4, party: ['Rat', 'Boss'] },
    ])
      expect([await rich.act(command), rich.view(ADA)]).toEqual([{ ok: true }, before]);
  });

  test('a late tap keeps what changed meanwhile, and a repeated one is refused', async () => {
    const { act, table, view, money } = await party();
    const { revision } = view(ADA);
    await act({ do: 'share-out', cash: 30 });
    const request = { type: 'act', command: { do: 'take', who: 'Ada', cash: 1 } } as const;
    for (const id of ['once', 'twice']) await table.handle(ADA, { id, revision, request });
    expect(money()[0]).toBe(109);
  });

  test('nothing is made or lost by transfers, double taps, undo or redo', async () => {
    const totals = ({ cast, purse = 0 }: State) => {
      const all: Record<string, number> = { purse };
      const add = (what: string, count: number) => (all[what] = (all[what] ?? 0) + count);
      for (const { cash = 0, items = [], sheet } of cast) {
        add('purse', cash);
        for (const { name, kind = '', count } of items) add(name ?? kind, count);
        add(weapon, (sheet as { weapons: string[] }).weapons.filter((id) => id === weapon).length);
      }
      return all;
    };
    const done = new Set<string>();
    for (let seed = 0; seed < 3 * FUZZ_ROUNDS; seed++) {
      const { table, view, send, fell, told } = await party();
      await fell('Rat');
      const die = seededDie(seed);
      const start = totals(view().state);
      for (let step = 0; step < 30; step++) {
        const { revision, state } = view();
        const request = { type: 'act', command: randomTransfer(state, die) } as const;
        const { ok } = await table.handle(GM, { id: `${step}`, revision, request });
        const after = view().state;
        await table.handle(GM, { id: `${step} again`, revision, request });
        expect(view().state).toEqual(ok ? after : state);
        expect(totals(after)).toEqual(start);
        if (!ok) continue;
        done.add(request.command.do);
        told(ADA);
        await send({ type: 'undo' });
        expect(view().state).toEqual(state);
        if (die(4) > 1) await send({ type: 'redo' });
      }
    }
    expect([...done].toSorted()).toEqual(['give', 'loot', 'share-out']);
  });
});
