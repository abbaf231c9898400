import { describe, expect, test } from 'vitest';
import { conditionsOf, felling, oneByOne, skirmish } from '../../test/morale.ts';
import { strictTranslators } from '../../test/translators.ts';
import { boardSchema } from '../engine/board/schema.ts';
import { characterOf } from '../engine/cast.ts';
import { fillForm } from '../engine/fill-form.ts';
import type { Game } from '../engine/game.ts';
import { playScripted } from '../engine/hosts/script-host.ts';
import { attempt, preview } from '../engine/hosts/table-host.ts';
import { isOut } from '../engine/morale/losses.ts';
import { newState } from '../engine/new-state.ts';
import { seededDie } from '../engine/random.ts';
import { schemasOf } from '../engine/schemas.ts';
import { lastStanding } from '../engine/simulation/fight.ts';
import { simulate } from '../engine/simulation/simulate.ts';
import { eventLines } from '../text/narrate.ts';
import { namesIn } from '../text/translator.ts';
import { GAME_IDS, loadGame } from './index.ts';

const games = await Promise.all(GAME_IDS.map(loadGame));
const translators = new Map(
  await Promise.all(games.map(async (game) => [game, await strictTranslators(game)] as const)),
);

const MORALE = { do: 'morale', side: 'foes' };
const GANG = { Boss: { leader: true }, A: {}, B: {}, C: {} };
const MOB = { A: {}, B: {}, C: {}, D: {} };

/** A fight in which the foes act first, in the order given. */
function fight(game: Game, foes: Parameters<typeof skirmish>[1], setup?: object) {
  const { rules } = game;
  const die = seededDie(1);
  const table = {
    state: skirmish(game, foes, setup),
    log: [] as string[],
    play({ dice, choose, ...command }: Record<string, unknown>) {
      const before = table.state;
      const result = playScripted(
        game,
        before,
        schemasOf(game).command.parse(command),
        { dice, choose },
        die,
      );
      table.state = schemasOf(game).state.parse(result.state);
      const names = namesIn(result.state.cast, before.cast);
      [table.log = []] = translators
        .get(game)!
        .map((t) => result.events.flatMap((event) => eventLines(t, event, names)));
      return table;
    },
    fell: (...ids: string[]) => ids.reduce((_, id) => table.play(felling(game, id)), table),
    answer: (answer: string) => table.play({ ...MORALE, choose: { morale: [answer] } }),
    isDue: (id: string) => rules.decide(table.state, characterOf(table.state, id)).do === 'morale',
    question() {
      const result = attempt(game, table.state, { command: MORALE, answers: {} });
      return result.status === 'waiting' ? result.questions[0] : undefined;
    },
    out: () => table.state.cast.filter((each) => isOut(rules, table.state, each)).map(({ id }) => id),
    refusal: (command: object) => preview(game, table.state, command).refused?.reason,
  };
  const up = Object.keys(foes).filter((id) => !table.out().includes(id));
  return table.play({ do: 'start-fight', dice: oneByOne([...up, 'Ada', 'Bo'].slice(0, 6)) });
}

describe.each(games)('in $id', (game) => {
  const { rules, display } = game;
  const { do: _do, who: _who, ...DOWN } = felling(game, '');
  const newcomer = (id: string, more = {}) => ({
    do: 'add',
    cast: [{ id, name: id, side: 'foes', sheet: game.content.templates.average, ...more }],
  });

  describe('morale/losing-heart', () => {
    test('is off unless it is turned on, and then leaves no mark on a fight', () => {
      expect(newState(game).options['morale']).toBe('off');
      const table = fight(game, GANG, { options: {} }).fell('Boss', 'A');
      expect([table.isDue('B'), 'morale' in table.state.scene]).toEqual([false, false]);
    });

    test.each([
      ['its leader', GANG, ['Boss'], true],
      ['one of four', MOB, ['A'], false],
      ['two of four', MOB, ['A', 'B'], true],
      ['one of three', { A: {}, B: {}, C: {} }, ['A'], false],
      ['one of two', { A: {}, C: {} }, ['A'], true],
      ['one of two leaders', { ...GANG, A: { leader: true } }, ['Boss'], false],
      ['nobody, being alone', { C: { leader: true } }, [], false],
      ['a hidden leader', { ...GANG, Boss: { leader: true, hidden: true } }, ['Boss'], false],
      ['one of two in view', { ...MOB, B: { hidden: true }, D: { hidden: true } }, ['A'], true],
      [
        'those who were down before',
        { ...GANG, Boss: { leader: true, status: DOWN }, A: { status: DOWN } },
        [],
        false,
      ],
      ['none, though another side has', { ...MOB, A: { side: 'wasps' }, B: { side: 'wasps' } }, ['A'], false],
    ])('a side that has lost %s', (_, foes, fallen, isDue) => {
      expect(
        fight(game, foes)
          .fell(...fallen)
          .isDue('C'),
      ).toBe(isDue);
    });

    test('heroes and the hidden are never the ones at whose turn it is asked', () => {
      const table = fight(game, { ...GANG, C: { hidden: true } }).fell('Boss', 'Bo');
      expect(['A', 'C', 'Ada'].map(table.isDue)).toEqual([true, false, false]);
      expect(table.refusal({ do: 'morale', side: 'heroes' })).toBe('refusal.morale.heroes');
    });

    test('is the first offer at the turn of one of them, and the choice is the GM’s', () => {
      const table = fight(game, GANG).fell('Boss');
      const first = (id: string) => display.offers(table.state, characterOf(table.state, id))[0]!;
      expect(rules.acting(table.state)).toEqual(['A']);
      expect([fillForm(first('A')).command, first('A').rank]).toEqual([MORALE, 'main']);
      expect(first('B').id).not.toBe('morale');
      expect(table.question()).toMatchObject({ kind: 'choice', purpose: 'morale', by: undefined });
    });

    test('“fight on” costs no turn, and holds for that cause until the fight is over', () => {
      const table = fight(game, GANG).fell('Boss').answer('fight-on');
      expect(table.log.join()).toContain('The foes fight on. Their leader is lost.');
      expect([rules.acting(table.state), table.isDue('A')]).toEqual([['A'], false]);
      expect(table.fell('B').isDue('A')).toBe(true);
      expect(table.answer('fight-on').fell('C').isDue('A')).toBe(false);
      table.play({ do: 'end-fight' }).play(newcomer('E')).play({ do: 'start-fight' });
      expect([table.isDue('A'), table.fell('E').isDue('A')]).toEqual([false, true]);
    });

    test('those who are cleared away are still lost, and one who is removed while up never was there', () => {
      const remove = (who: string) => ({ do: 'remove', who: [who] });
      expect(fight(game, GANG).fell('Boss').play(remove('Boss')).isDue('C')).toBe(true);
      expect(fight(game, MOB).fell('A').play(remove('A')).fell('B').isDue('C')).toBe(true);
      expect(fight(game, GANG).play(remove('Boss')).play(remove('A')).isDue('C')).toBe(false);
    });

    test('reinforcements count, unless they come already down, and may bring a new leader', () => {
      expect(fight(game, MOB).fell('A', 'B').play(newcomer('E')).isDue('C')).toBe(false);
      expect(
        fight(game, { A: {}, C: {} })
          .play(newcomer('E', { status: DOWN, leader: true }))
          .isDue('C'),
      ).toBe(false);
      expect(
        fight(game, GANG)
          .fell('Boss')
          .play(newcomer('E', { leader: true }))
          .isDue('C'),
      ).toBe(false);
    });

    test('turned on in a fight it counts from then, and turned off it stops', () => {
      const turn = (value: string) => ({ do: 'set-option', option: 'morale', value });
      const table = fight(game, GANG, { options: {} }).fell('A').play(turn('on'));
      expect([table.fell('B').isDue('C'), table.fell('Boss').isDue('C')]).toEqual([false, true]);
      expect(table.play(turn('off')).isDue('C')).toBe(false);
    });

    const all = (tactics: string, foes: object) =>
      Object.fromEntries(Object.entries(foes).map(([id, each]) => [id, { tactics, ...each }]));
    test.each([
      ['the reckless', all('reckless', MOB), ['A', 'B'], 'fight-on'],
      ['the sensible, no more than their enemies', MOB, ['A', 'B'], 'flee'],
      ['the sensible, who still outnumber them', GANG, ['Boss'], 'fight-on'],
      ['the sensible, with an unhurt leader', GANG, ['A', 'B'], 'fight-on'],
      ['the cautious', all('cautious', GANG), ['Boss'], 'flee'],
      [
        'the reckless, with a cautious leader',
        all('reckless', { ...GANG, Boss: { leader: true, tactics: 'cautious' } }),
        ['A', 'B'],
        'flee',
      ],
    ])('suggests for %s', (_, foes, fallen, suggested) => {
      expect(
        fight(game, foes)
          .fell(...fallen)
          .question(),
      ).toMatchObject({ suggested });
    });

    test('the simulator takes the suggestion, and counts the fight as won with foes still up', () => {
      const sheet = game.content.templates.weak;
      const foes = Object.fromEntries(['A', 'B', 'C', 'D'].map((id) => [id, { sheet }]));
      const [off, on] = ['off', 'on'].map((morale) => {
        const state = skirmish(game, foes, { options: { morale } });
        for (const hero of state.cast.slice(0, 2)) hero.sheet = game.content.templates.tough;
        const { endings, cast } = simulate(rules, state, { seed: 1, fights: 40 });
        const won = Object.values(endings)
          .flat()
          .filter(({ winner }) => winner === 'heroes');
        return {
          won: won.reduce((sum, { fights }) => sum + fights, 0),
          down: cast.slice(2).reduce((sum, { down }) => sum + down, 0),
        };
      });
      expect(off!.down).toBeGreaterThanOrEqual(4 * off!.won);
      expect(on!.won).toBeGreaterThan(35);
      expect(on!.down).toBeLessThan(3 * on!.won);
    });
  });

  describe('morale/withdrawal', () => {
    test.each([
      ['flee', 'fled', 'A, B, and C flee.'],
      ['give-up', 'surrendered', 'A, B, and C give up.'],
    ])(
      'a side that is to %s is out without being down, and has lost the fight',
      (answer, condition, line) => {
        const { state, log } = fight(game, GANG).fell('Boss').answer(answer);
        expect(log.join().replace('B and', 'B, and')).toContain(line);
        expect([rules.round(state), lastStanding(rules, state)]).toEqual([null, 'heroes']);
        expect(rules.vitals(state, characterOf(state, 'A')).down).toBe(false);
        expect(conditionsOf(game, state, 'A')).toEqual([condition]);
      },
    );

    test.each(['run-away', 'give-up'])(
      'after “%s” with the switch off, turns and tactics pass one by',
      (step) => {
        const table = fight(game, { A: {}, B: {} }, { options: {} }).play({ do: step, who: ['A'] });
        const order = () => display.scene(table.state).order.flatMap(({ who }) => who);
        expect([rules.acting(table.state), order()]).toEqual([['B'], ['B', 'Ada', 'Bo']]);
        table.play({ do: 'end-turn', by: 'B' });
        for (const by of ['Ada', 'Bo']) {
          expect(rules.decide(table.state, characterOf(table.state, by))).toMatchObject({ target: 'B' });
          table.play({ do: 'end-turn', by });
        }
        expect([table.play({ do: 'next-round' }).out(), order().includes('A')]).toEqual([['A'], false]);
        expect(table.refusal({ do: step, who: ['A'] })).toMatchObject({ key: 'refusal.morale.out' });
      },
    );

    test('one who has fled can’t be attacked, unlike one who has given up', () => {
      const table = fight(game, { A: {}, B: {}, C: {} }).play({ do: 'run-away', who: ['A'] });
      table.play({ do: 'give-up', who: ['B'] }).play({ do: 'end-turn', by: 'C' });
      expect(table.refusal({ do: 'attack', by: 'Ada', target: 'A' })).toMatchObject({ key: 'bar.gone' });
      expect(table.refusal({ do: 'attack', by: 'Ada', target: 'B' })).toBeUndefined();
    });

    test('those who flee are a loss to their side, until they are brought back', () => {
      const table = fight(game, GANG).play({ do: 'run-away', who: ['Boss'] });
      expect(table.isDue('A')).toBe(true);
      const offer = display.sceneOffers(table.state).find(({ id }) => id === 'bring-back')!;
      expect([table.play(fillForm(offer).command).out(), table.isDue('A')]).toEqual([[], false]);
      expect(table.refusal({ do: 'rejoin', who: ['A'] })).toMatchObject({ key: 'refusal.morale.not-out' });
    });

    test('they stay out of the next fight, unless there is nobody else to fight', () => {
      const routed = () => fight(game, { A: {}, B: {} }).answer('flee');
      expect(routed().play(newcomer('E')).play({ do: 'start-fight' }).out()).toEqual(['A', 'B']);
      expect(routed().play({ do: 'start-fight' }).out()).toEqual([]);
    });

    const veil = [
      [20, 0],
      [30, 0],
      [30, 10],
      [20, 10],
    ];
    const board = boardSchema.parse({ width: 30, height: 10, veils: [veil] });

    test('the hidden go with their side, while those under a veil stay and the fight is over', () => {
      const foes = { A: { at: [5, 5] }, B: { hidden: true, at: [8, 5] }, C: { at: [25, 5] } };
      const table = fight(game, foes, { board }).answer('flee');
      expect([table.out(), rules.round(table.state)]).toEqual([['A', 'B'], null]);
    });

    test('the fled take no room on a board, and come back beside whoever has taken their place', () => {
      const table = fight(game, { A: { at: [5, 5] }, B: { at: [8, 5] } }, { board });
      table.play({ do: 'run-away', who: ['A'] }).play({ do: 'move', by: 'B', to: [5, 5] });
      const [x, y] = characterOf(table.play({ do: 'rejoin', who: ['A'] }).state, 'A').at!;
      expect(Math.hypot(x - 5, y - 5)).toBeCloseTo(1.5);
    });
  });
});

test.each(['fled', 'aside'])(
  'a foe who was %s, and whom a new fight brings back, can win a simulation',
  async (absent) => {
    const game = await loadGame('tassar');
    const { average } = game.content.templates;
    const sheet = { ...average, overrides: { protection: 60 } };
    const wins = (status: object) =>
      simulate(game.rules, skirmish(game, { A: {}, Boss: { sheet, status } }, { options: {} }), {
        seed: 1,
        fights: 10,
      });
    expect(wins({ absent })).toEqual(wins({}));
  },
);

test.each(games)('in $id, foes who have all fled are simulated as a new fight finds them: back', (game) => {
  const fought = (status: object) =>
    simulate(game.rules, skirmish(game, { A: { status }, B: { status } }), { seed: 1, fights: 10 });
  expect(fought({}).attacks).toBeGreaterThan(0);
  expect(fought({ absent: 'fled' })).toEqual(fought({}));
});
