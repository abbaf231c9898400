import { describe, expect, test } from 'vitest';
import { afflicted, benchFor } from '../../test/conditions.ts';
import { openTable } from '../../test/open-table.ts';
import { teach } from '../../test/powers.ts';
import { reportOf } from '../files/report.ts';
import { replayFight, simulate } from '../engine/simulation/simulate.ts';
import type { State } from '../engine/state.ts';
import { GAME_IDS, loadGame } from '../games/index.ts';
import { asStored } from './advance.ts';
import type { Seat } from './seat.ts';

// Where conditions, powers and belongings meet each other and the older rules.

const ADA: Seat = { role: 'player', name: 'Ada', characters: ['Ada'] };

describe.each(await Promise.all(GAME_IDS.map(loadGame)))('in $id', async (game) => {
  const bench = await benchFor(game);
  const madeUp = (who: string, traits: object, more: object = {}) => ({
    do: 'add-condition',
    who: [who],
    madeUp: { name: 'Cursed', ...traits },
    ...more,
  });
  const A_MOMENT = { do: 'pass-time', hours: 1 / 60, resting: false };

  async function seated(state: State) {
    const table = await openTable(game, state);
    const act = (command: object, seat?: Seat, secret?: boolean) =>
      table.send({ type: 'act', command: command as never, secret }, seat);
    return { ...table, act, seen: () => table.view(ADA).state };
  }

  test('condition/duration: passing time deals 20 rounds of 999', () => {
    const table = bench()
      .play(madeUp('Ada', { harm: '1', healing: '1' }, { rounds: 999 }))
      .play(A_MOMENT);
    expect(table.events.filter(({ key }) => key === 'event.condition.hurts')).toHaveLength(20);
    expect(table.left('Ada')).toEqual({});
  });

  test('condition/duration: the gentle GM is asked once while time passes', async () => {
    const { state } = bench().play(madeUp('Ada', { harm: '500' }, { rounds: 9 }));
    const { act, send, view } = await seated({ ...state, settings: { ...state.settings, gentle: true } });
    await act(A_MOMENT);
    const [{ key }] = view().pending!.questions;
    await send({ type: 'answer', answers: [{ key, value: game.id === 'tassar' ? 'soften' : 'survives' }] });
    expect(view().pending?.questions.filter(({ purpose }) => purpose === 'death') ?? []).toEqual([]);
  });

  test('condition/duration: no initiative is rolled when a lapsed wait’s harm ends the fight', () => {
    const table = bench()
      .play(madeUp('Rat', { harm: '500' }))
      .round({ Rat: 6, Ada: 3, Bo: 1 })
      .play({ do: 'wait', by: 'Rat' });
    table.finish();
    const keys = table.play({ do: 'next-round' }).events.map(({ key }) => key);
    expect([game.rules.round(table.state), keys.includes('event.initiative')]).toEqual([null, false]);
  });

  test('condition/duration: the lab counts a death after the last blow, and the fight as won', () => {
    const { state } = bench(afflicted(game, { Rat: {} }))
      .play(madeUp('Rat', { harm: '500' }))
      .play(madeUp('Rat', { name: 'Frozen', noAction: true, noMove: true }))
      .play(madeUp('Ada', { harm: game.id === 'tassar' ? '2' : '10' }, { rounds: 20 }));
    const { endings, cast } = simulate(game.rules, state, { seed: 1, fights: 1 });
    expect([endings[1], cast[0]!.dead]).toMatchObject([[{ winner: 'heroes', heroesDead: 1 }], 1]);
    const replayed = replayFight(game.rules, state, 1, 0).state;
    expect(game.rules.vitals(replayed, replayed.cast[0]!).dead).toBe(true);
  });

  test('condition/secret: a hero’s initiative reads as without it, also once it is gone', async () => {
    const plain = await seated(bench().round().state);
    const cursed = await seated(
      bench()
        .play(madeUp('Ada', { initiative: 2 }, { secret: true }))
        .round().state,
    );
    const first = (state: State) => game.display.scene(state).order[0]!.initiative!;
    expect(first(cursed.view().state)).toBe(first(plain.view().state) + 2);
    expect(cursed.seen()).toEqual(plain.seen());
    await cursed.act({ do: 'remove-condition', who: 'Ada', name: 'Cursed' });
    expect(cursed.seen()).toEqual(plain.seen());
  });

  test('condition/secret: one that a foe gets in its own turn doesn’t show whether it is in rounds', async () => {
    const seenWith = async (time: object) =>
      (await seated(bench().round().pass().put('Rat', 'bleeding', time).state)).seen();
    expect(await seenWith({ rounds: 2 })).toEqual(await seenWith({ untilRemoved: true }));
  });

  test('power/cost: a use in secret stays unknown after a reload', async () => {
    const state = afflicted(game);
    teach(game, state, 'Ada', { id: 'hum', targets: 'self', uses: 2 });
    const { act, seen, view } = await seated(state);
    const before = JSON.stringify(seen());
    await act({ do: 'use-power', by: 'Ada', power: 'hum' }, undefined, true);
    const reloaded = await seated(asStored(view().state));
    expect(reloaded.view().state.cast[0]!.status.powersUsed).toEqual({ hum: 1 });
    expect([seen(), reloaded.seen()].map((each) => JSON.stringify(each))).toEqual([before, before]);
    expect(reportOf(game, state, state.cast[0]!).powers).toEqual(['hum']);
  });

  test('belongings/items: using one of a kind leaves its named fellow alone', () => {
    const kind = game.id === 'tassar' ? 'healing-herb' : 'trauma-kit';
    const table = bench()
      .play({ do: 'gain', who: 'Ada', item: { kind, name: 'Gran’s' } })
      .play({ do: 'gain', who: 'Ada', item: { kind } })
      .play({ do: 'use-item', by: 'Ada', item: { kind }, targets: ['Bo'] });
    expect(table.get('Ada').items).toMatchObject([{ name: 'Gran’s', count: 1 }, { count: 0 }]);
  });

  test('belongings/items: what a hidden hero gains is in their own log only', async () => {
    const { act, view } = await seated(
      bench().play({ do: 'edit', who: 'Ada', profile: { hidden: true } }).state,
    );
    await act({ do: 'gain', who: 'Ada', cash: 3 }, ADA);
    const lines = (seat: Seat) =>
      Object.values(view(seat).recent).flatMap(({ events }) => events.map(({ key }) => key));
    expect([lines(ADA), lines({ ...ADA, characters: ['Bo'] })]).toEqual([['event.goods.gets'], []]);
  });

  if (game.id !== 'tristat') return;

  test('tristat/revive: someone whom a power wakes acts from the next round', () => {
    const state = afflicted(game);
    teach(game, state, 'Ada', 'mend');
    const table = bench(state)
      .round()
      .play({ do: 'set-status', who: 'Bo', hp: -1 })
      .play({ do: 'use-power', by: 'Ada', power: 'mend', targets: ['Bo'] });
    expect([table.finish(), table.round().finish()]).toEqual([['Rat'], ['Ada', 'Rat', 'Bo']]);
  });

  test('tristat/initiative: a hidden foe who sits out its shock doesn’t begin a tie', () => {
    const table = bench(afflicted(game, { Rat: {}, Lurker: { hidden: true } }))
      .play({ do: 'set-status', who: 'Lurker', shockRounds: 3 })
      .round({ Ada: 6, Bo: 6, Lurker: 6, Rat: 1 });
    expect(table.acting.toSorted()).toEqual(['Ada', 'Bo', 'Lurker']);
    expect(table.play({ do: 'end-turn', by: 'Lurker' }).state.scene).toMatchObject({ fight: { tie: null } });
  });
});
