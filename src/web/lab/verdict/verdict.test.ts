import { describe, expect, test } from 'vitest';
import { exampleCast, exampleOnBoard, exampleState } from '../../../../test/open-table.ts';
import { playScripted } from '../../../engine/hosts/script-host.ts';
import { newState } from '../../../engine/new-state.ts';
import type { Command } from '../../../engine/perform.ts';
import { seededDie } from '../../../engine/random.ts';
import { LEVELS } from '../../../engine/simulation/levels.ts';
import { reportOf } from '../../../engine/simulation/report.ts';
import type { Simulator } from '../../../engine/simulation/share-out.ts';
import { simulate } from '../../../engine/simulation/simulate.ts';
import { addEnding, emptyTally } from '../../../engine/simulation/tally.ts';
import { isHero, type Recruit, type State } from '../../../engine/state.ts';
import { say } from '../../../engine/text.ts';
import { GAME_IDS, loadGame } from '../../../games/index.ts';
import { chosen, withCount } from '../../cast/foes/picks.ts';
import { headcount } from '../../cast/recruits.ts';
import { stageFight } from '../plan.ts';
import { aheadOf } from './ahead.ts';
import { type Judge, judgeOf, type Occasion, planFor } from './judge.ts';
import { mixOf } from './mix.ts';
import { propose } from './propose.ts';

describe.each(GAME_IDS)('%s', async (id) => {
  const game = await loadGame(id);
  const { rules } = game;
  const { weak, tough } = game.content.templates;
  const foe = (name: string, count: number, sheet = weak): Recruit => ({ name, count, sheet, side: 'foes' });
  const after = (state: State, ...commands: object[]) =>
    commands.reduce<State>(
      (now, command) => playScripted(game, now, command as Command, {}, seededDie(1)).state,
      state,
    );
  const example = exampleOnBoard(game);
  const [hero, friend] = example.cast.filter(isHero).map((each) => each.id);
  const fighting = after(
    example,
    { do: 'start-fight' },
    { do: 'damage', who: hero, amount: 1 },
    { do: 'damage', who: friend, amount: 500 },
  );
  const staged = (occasion: Occasion) =>
    stageFight(game, fighting, { ...planFor(game, fighting, occasion), newcomers: [foe('Extra', 2)] });

  test('foes who come now join the fight as it stands, on its board', () => {
    const state = staged({ when: 'now', board: undefined });
    expect(state.cast.slice(0, -2)).toEqual(fighting.cast);
    expect(state.cast.slice(-2).every(({ at }) => at)).toBe(true);
    expect(rules.acting(state)).toEqual(rules.acting(fighting));
  });

  test('an encounter for later meets the living heroes, rested, on its own board or none', () => {
    const state = staged({ when: 'later', board: undefined });
    expect(state.cast).toHaveLength(example.cast.filter(isHero).length - 1 + 2);
    expect(state.cast.map((each) => rules.vitals(state, each).harm)).not.toContain(1);
    expect([rules.round(state), state.board]).toEqual([null, undefined]);
    expect(staged({ when: 'later', board: example.board }).board?.walls).toEqual(example.board?.walls);
  });

  test('idle workers fight what a tap on + would ask, for the latest two kinds', () => {
    const picks = [foe('Rat', 2), foe('Boss', 1, tough), foe('Wasp', 3), foe('Mole', 0)];
    expect(JSON.stringify(aheadOf(game, picks))).toBe(
      JSON.stringify([chosen(withCount(picks, picks[2]!, 4)), chosen(withCount(picks, picks[1]!, 2))]),
    );
    expect(aheadOf(game, [foe('Mole', 0)]).map(headcount)).toEqual([4]);
  });

  test('a verdict is remembered, unless it was cut short', async () => {
    const party = newState(game, { cast: exampleCast(game).filter(({ side }) => side !== 'foes') });
    const judge = judgeOf(game, party, planFor(game, party, { when: 'now', board: undefined }));
    const simulators: Simulator[] = [async (state, batch) => simulate(rules, state, batch)];
    const rough = await judge([foe('Extra', 1)], { simulators, isEnough: ({ fights }) => fights > 0 });
    const full = await judge([foe('Extra', 1)], { simulators });
    expect(full.fights).toBeGreaterThan(rough.fights);
    expect(await judge([foe('Extra', 1)], { simulators: [] })).toBe(full);
  });

  test.each([
    ['keeps its proportions', [foe('A', 4), foe('B', 2), foe('None', 0)], 9, [6, 3, 0]],
    ['keeps one of each kind', [foe('A', 9), foe('B', 2)], 2, [1, 1]],
    ['keeps a boss at one', [foe('Boss', 1), foe('A', 2)], 8, [1, 7]],
    ['takes the sturdiest of several alone for the boss', [foe('A', 1), foe('Boss', 1, tough)], 5, [4, 1]],
    [
      'takes a leader for the boss, however frail',
      [{ ...foe('Boss', 1), leader: true as const }, foe('A', 1, tough)],
      5,
      [1, 4],
    ],
    ['has more of a foe who is alone', [foe('A', 1, tough)], 3, [3]],
    ['counts numbered lines as a kind', [foe('Boss', 1), foe('A 1', 1), foe('A 2', 1)], 6, [1, 1, 4]],
    ['drops the last of them first', [foe('Boss', 1), foe('A 1', 1), foe('A 2', 1)], 2, [1, 1, 0]],
    ['leaves allies alone', [{ ...foe('Ally', 2), side: 'heroes' }, foe('A', 2)], 5, [2, 5]],
  ])('a mix %s', (_, picks, foes, counts) => {
    const changed = mixOf(rules, exampleState(game), picks).withFoes(foes);
    expect(changed.map(({ count }) => count)).toEqual(counts);
  });
});

describe('"make it"', async () => {
  const game = await loadGame('tassar');
  const [easy, fair, deadly] = LEVELS;
  const mix = mixOf(game.rules, exampleState(game), [
    { name: 'Rat', side: 'foes', sheet: game.content.templates.weak },
  ]);

  /** `lost` has the defeats in a hundred against one foe, two and so on. */
  function proposal(level: (typeof LEVELS)[number], lost: number[]) {
    const judge: Judge = async (cast) => {
      const tally = { ...emptyTally([]), fights: 100 };
      const fights = lost[headcount(cast) - 1]!;
      addEnding(tally, { winner: 'foes', rounds: 1, heroesDown: 1, heroesDead: 0, fights, first: 0 });
      return reportOf(tally, []);
    };
    return propose(judge, mix, level, lost.length, { simulators: [] });
  }

  test('proposes the number nearest to a typical fight of the level', async () => {
    const lost = [0, 1, 4, 9, 17, 30, 40, 58, 80, 95];
    const counts = [];
    for (const level of LEVELS) counts.push(headcount((await proposal(level, lost)).picks!));
    expect(counts).toEqual([3, 5, 8]);
  });

  test.each([
    [
      fair,
      [2, 60],
      'verdict.none-between',
      { foes: 1, found: 'verdict.easy', more: 2, next: 'verdict.deadly' },
    ],
    [easy, [95, 99], 'verdict.none-fewer', { foes: 1, found: 'verdict.hopeless' }],
    [deadly, [0, 1, 10], 'verdict.none-more', { foes: 3, found: 'verdict.fair' }],
  ] as const)('says why no number does it, and changes nothing (%#)', async (level, lost, key, values) => {
    expect(await proposal(level, [...lost])).toEqual({
      picks: undefined,
      note: say(key, { wanted: `verdict.${level.id}`, ...values }),
    });
  });
});
