import { setTimeout } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { exampleCast, exampleOnBoard, exampleState } from '../../../test/open-table.ts';
import { stageFor } from '../../../test/stage.ts';
import { GAME_IDS, loadGame } from '../../games/index.ts';
import { fork } from '../fork.ts';
import { playScripted } from '../hosts/script-host.ts';
import { newState } from '../new-state.ts';
import { toNumber } from '../odds/fraction.ts';
import { oddsOf } from '../odds/odds.ts';
import type { Command } from '../perform.ts';
import { seededDie } from '../random.ts';
import { isHero, type State } from '../state.ts';
import { TACTICS } from '../terms.ts';
import { compare, isClear } from './compare.ts';
import { fightItOut, MOST_ROUNDS, startingPoint } from './fight.ts';
import { reportOf } from './report.ts';
import { shareOut, type Simulator } from './share-out.ts';
import { replayFight, simulate } from './simulate.ts';
import { SimulatingHost } from './simulating-host.ts';

const UNBEATABLE = {
  tassar: { strength: 5, speed: 5, knowledge: 5, toughness: 5, overrides: { protection: 60 } },
  tristat: { body: 5, mind: 5, soul: 5, armour: [{ value: 90 }] },
};

describe.each(GAME_IDS)('%s', async (id) => {
  const game = await loadGame(id);
  const stage = await stageFor(game);
  const { rules } = game;
  const example = exampleState(game);
  const here: Simulator = async (state, batch) => simulate(rules, structuredClone(state), batch);
  const report = (state: State, fights: number) =>
    reportOf(simulate(rules, state, { seed: 1, fights }), state.cast);

  test('one attack comes out alike under the enumerating and the simulating driver', () => {
    const [hero, foe] = [example.cast.find(isHero)!, example.cast.find((each) => !isHero(each))!];
    const command = { do: 'attack', by: hero.id, target: foe.id };
    const { success, cast } = oddsOf(rules, example, command);
    const host = new SimulatingHost(seededDie('attack'));
    const tries = 5000;
    let [hits, harm] = [0, 0];
    for (let done = 0; done < tries; done++) {
      const state = fork(example);
      if (rules.run(state, command, host)) hits++;
      harm += rules.vitals(
        state,
        state.cast.find((each) => each.id === foe.id)!,
      ).harm;
    }
    expect(hits).toBeGreaterThan(0);
    expect(Math.abs(hits / tries - toNumber(success!))).toBeLessThan(0.025);
    expect(harm / tries / cast.find((each) => each.id === foe.id)!.meanHarm).toBeCloseTo(1, 0.8);
  });

  test('a seed gives the same result however the fights are shared out, and another seed another', async () => {
    const before = structuredClone(example);
    const whole = simulate(rules, example, { seed: 7, fights: 120 });
    expect(await shareOut([here], example, { seed: 7, fights: 120 })).toEqual(whole);
    expect(await shareOut([here, here, here], example, { seed: '7', fights: 120 })).toEqual(whole);
    expect(simulate(rules, example, { seed: 8, fights: 120 })).not.toEqual(whole);
    expect(example).toEqual(before);
  });

  test('a run that stops by itself does so at the same fight however they are shared out', async () => {
    const slow: Simulator = (state, batch) => setTimeout(2).then(() => here(state, batch));
    const alone = await shareOut([here], example, { seed: 7, within: 0.06 });
    expect(await shareOut([slow, here, slow], example, { seed: 7, within: 0.06 })).toEqual(alone);
    expect(alone).toEqual(simulate(rules, example, { seed: 7, fights: alone.fights }));
    expect((await shareOut([here], example, { seed: 7, within: 0.01, fights: 70 })).fights).toBe(70);
  });

  test('variants stay on the same dice, though one of them rolls more', async () => {
    const { average } = game.content.templates;
    const duel = { A: { ...average }, B: { ...average, side: 'foes' } };
    const { state } = stage(duel);
    const run = { seed: 1, fights: 300 };
    const itself = await compare([here], [state, state], run);
    expect(itself.after).toEqual(itself.before);
    expect(isClear(itself.differences.defeat)).toBe(false);

    const hurt = playScripted(
      game,
      state,
      { do: 'damage', who: 'A', amount: 3 } as Command,
      {},
      seededDie(1),
    ).state;
    const { before, after, differences } = await compare([here, here], [state, hurt], run);
    const { by, low, high } = differences.defeat;
    expect(by).toBeCloseTo(after.risks.defeat.share - before.risks.defeat.share, 9);
    expect(low).toBeGreaterThan(0);
    const apart = Math.hypot(...[before, after].map(({ risks }) => risks.defeat.high - risks.defeat.low));
    expect(high - low).toBeLessThan(0.7 * apart);
  });

  test('a stopped run has the fights so far', async () => {
    const stop = new AbortController();
    const tally = await shareOut([here, here], example, {
      seed: 7,
      fights: 1e9,
      signal: stop.signal,
      onProgress: () => stop.abort(),
    });
    expect(tally.fights).toBeGreaterThan(0);
    expect(tally).toEqual(simulate(rules, example, { seed: 7, fights: tally.fights }));
  });

  test.each([false, true])(
    'a replay with a log is the very fight that was counted (paired: %s)',
    (paired) => {
      for (let number = 0; number < 10; number++) {
        const { cast } = simulate(rules, example, { seed: 1, from: number, fights: 1, paired });
        const { state, actions } = replayFight(rules, example, 1, number, paired);
        expect(state.cast.map((each) => rules.vitals(state, each).harm)).toEqual(
          cast.map(({ harm }) => harm),
        );
        expect(actions.flat().some(({ harm }) => harm)).toBe(true);
      }
    },
  );

  test('the worst fight is as bad for the heroes as any', () => {
    const deaths = (number: number) => {
      const { state } = replayFight(rules, example, 1, number);
      return state.cast.filter((each) => isHero(each) && rules.vitals(state, each).dead).length;
    };
    expect(deaths(report(example, 60).worst!)).toBe(
      Math.max(...Array.from({ length: 60 }, (_, number) => deaths(number))),
    );
  });

  test('a fight that nobody can win is a draw', () => {
    const { draws, rounds } = report(
      stage({ A: UNBEATABLE[id], B: { ...UNBEATABLE[id], side: 'foes' } }).state,
      3,
    );
    expect(draws.count).toBe(3);
    expect(rounds?.median).toBe(MOST_ROUNDS);
  });

  test('two alike win alike', () => {
    const { average } = game.content.templates;
    const { sides, draws } = report(
      stage({ A: { ...average }, B: { ...average, side: 'foes' } }).state,
      2000,
    );
    const [heroes, foes] = sides.map(({ wins }) => wins.count) as [number, number];
    expect(heroes + foes + draws.count).toBe(2000);
    expect(Math.abs(heroes - foes)).toBeLessThan(4 * Math.sqrt(2000));
    expect(draws.share).toBeLessThan(0.2);
  });

  test('a campaign in the middle of a fight begins a new one', () => {
    const { state } = playScripted(game, example, { do: 'start-fight' }, {}, seededDie(1));
    expect(report(state, 5).fights).toBe(5);
  });

  test('a fight goes on from every point of it, with the turn where it was', () => {
    const { after } = replayFight(rules, exampleOnBoard(game), 1, 0);
    for (const state of after.filter((each) => rules.morale.inFight(each))) {
      const taken = startingPoint(rules, state, true);
      const turns: unknown[] = [];
      const { rounds } = fightItOut(rules, taken, new SimulatingHost(seededDie(1)), () =>
        turns.push([rules.round(taken), rules.acting(taken)]),
      );
      expect(turns[0]).toEqual([rules.round(state), rules.acting(state)]);
      // The batch forks its state another way, and must lose nothing of it.
      const { cast, endings } = simulate(rules, state, { seed: 1, fights: 1, goesOn: true });
      expect(Object.keys(endings)).toEqual([String(rounds)]);
      const harmIn = (at: State) => at.cast.map((each) => rules.vitals(at, each).harm);
      expect(cast.map(({ harm }, index) => harm + harmIn(state)[index]!)).toEqual(harmIn(taken));
    }
  });

  test('a side that is down from the start has lost', () => {
    const { average } = game.content.templates;
    const { state } = stage({ A: { ...average }, B: { ...average, side: 'foes' } });
    const beaten = playScripted(
      game,
      state,
      { do: 'damage', who: 'B', amount: 500 } as { do: string },
      {},
      seededDie(1),
    ).state;
    expect(report(beaten, 4)).toMatchObject({
      attacks: 0,
      sides: [{ wins: { count: 4 } }, { wins: { count: 0 } }],
    });
  });

  test.each(TACTICS)('the %s tactic fights every ready foe to the end, on either side of it', (tactics) => {
    for (const { id: name, sheet } of game.content.foes) {
      const cast = [
        ...exampleCast(game).filter(({ side = 'heroes' }) => side === 'heroes'),
        { name, sheet, side: 'foes', count: 3 },
      ];
      const { draws, attacks } = report(
        newState(game, { cast: cast.map((each) => ({ ...each, tactics })) }),
        12,
      );
      expect(attacks, name).toBeGreaterThan(0);
      expect(draws.share, name).toBeLessThan(0.5);
    }
  });
});

test('those who stand aside from a fight that goes on neither win it nor make it a draw', async () => {
  const game = await loadGame('tassar');
  const example = exampleState(game);
  const fighters = example.cast.slice(1, -1).map(({ id }) => id);
  const { state } = playScripted(game, example, { do: 'start-fight', fighters } as Command, {}, seededDie(1));
  const { draws, cast } = reportOf(
    simulate(game.rules, state, { seed: 1, fights: 10, goesOn: true }),
    state.cast,
  );
  expect([draws.count, cast[0]?.meanHarm]).toEqual([0, 0]);
});
