import { describe, expect, test } from 'vitest';
import { FUZZ_ROUNDS } from '../../../test/fuzz.ts';
import { exampleCast } from '../../../test/open-table.ts';
import { randomPower, teach } from '../../../test/powers.ts';
import { outfitted } from '../../../test/outfit.ts';
import { randomCommand } from '../../../test/random-play.ts';
import { stageFor } from '../../../test/stage.ts';
import { GAME_IDS, loadGame } from '../../games/index.ts';
import { findCharacter } from '../cast.ts';
import { hasCondition } from '../conditions/borne.ts';
import { fork } from '../fork.ts';
import type { Game } from '../game.ts';
import { playScripted, ScriptHost } from '../hosts/script-host.ts';
import { newState } from '../new-state.ts';
import { isCampaignCommand } from '../campaign-commands.ts';
import type { Command } from '../perform.ts';
import { type Die, seededDie } from '../random.ts';
import { schemasOf } from '../schemas.ts';
import type { State } from '../state.ts';
import { type Fraction, fractionOf, toNumber } from './fraction.ts';
import { AT_THE_TABLE, type Known, type Odds, oddsOf } from './odds.ts';

const tassar = await loadGame('tassar');
const tristat = await loadGame('tristat');
const stages = { tassar: await stageFor(tassar), tristat: await stageFor(tristat) };

function oddsIn(
  game: Game,
  { state }: { state: State },
  { dice, ...step }: Command & { dice?: Record<string, number[]> },
) {
  const odds = oddsOf(game.rules, state, schemasOf(game).command.parse(step), { dice });
  expect(odds.samples).toBeNull();
  const last = odds.cast.at(-1)!;
  return {
    ...last,
    success: odds.success,
    harm: Object.fromEntries(last.harm.map(({ amount, chance }) => [amount, chance])),
  };
}

function total(fractions: Fraction[]) {
  let [ways, outOf] = [0n, 1n];
  for (const fraction of fractions) {
    const [above = 0n, below = 1n] = fraction.split('/').map(BigInt);
    [ways, outOf] = [ways * below + above * outOf, outOf * below];
  }
  return fractionOf(ways, outOf);
}

describe('the worked examples of Tassar', () => {
  const mouse = (melee: number, more = {}) => ({
    strength: 6,
    speed: 7,
    knowledge: 5,
    toughness: 5,
    skills: { melee: { level: 1, chance: melee } },
    weapons: ['sword'],
    ...more,
  });

  test.each([
    [1, '1/36'],
    [2, '1/36'],
    [7, '7/12'],
    [11, '35/36'],
    [12, '35/36'],
  ])('tassar/check: a chance of %i succeeds %s of the time', (chance, expected) => {
    expect(
      oddsIn(tassar, stages.tassar({ A: mouse(chance) }), { do: 'check', by: 'A', skill: 'melee' }).success,
    ).toBe(expected);
  });

  test('tassar/opposed: at 7 against 7 the active side wins 720 in 1,296', () => {
    const duel = stages.tassar({ A: mouse(7), B: mouse(7, { side: 'foes' }) });
    expect(oddsIn(tassar, duel, { do: 'attack', by: 'A', target: 'B', defence: 'parry' }).success).toBe(
      fractionOf(720n, 1296n),
    );
  });

  test.each([
    ['none', 'helps-attacker', 0.583, 3.31],
    ['parry', 'helps-attacker', 0.833, 6.68],
    ['parry', 'no-effect', 0.566, 3.19],
  ])(
    'tassar/parry: a sword at 7 against %s at 4 (%s) hits %d for %d',
    (defence, failedDefence, hits, mean) => {
      const duel = stages.tassar({ A: mouse(7), B: mouse(4, { side: 'foes' }) }, { failedDefence });
      const { success, meanHarm } = oddsIn(tassar, duel, { do: 'attack', by: 'A', target: 'B', defence });
      expect(toNumber(success!)).toBeCloseTo(hits, 3);
      expect(meanHarm).toBeCloseTo(mean, 2);
    },
  );
});

describe('the worked examples of Tri-Stat', () => {
  const agent = (more = {}) => ({ body: 7, mind: 8, soul: 4, ...more });

  test('tristat/fall: 12 m is two of 5 + d6, and 4 m is nothing', () => {
    const roof = stages.tristat({ A: agent() });
    const { harm } = oddsIn(tristat, roof, {
      do: 'fall',
      who: 'A',
      height: 12,
      dice: { acrobatics: [6, 6] },
    });
    expect(harm).toMatchObject({ 12: '1/36', 17: '1/6', 19: '1/9', 22: '1/36' });
    expect(oddsIn(tristat, roof, { do: 'fall', who: 'A', height: 4 }).harm).toEqual({ 0: '1' });
  });

  test('tristat/collision: sixteen dice do from 96 to 176, and 136 most often', () => {
    const { harm, meanHarm, dead } = oddsIn(tristat, stages.tristat({ A: agent() }), {
      do: 'collision',
      occupants: ['A'],
      speed: 80,
      oncoming: 80,
    });
    expect(Object.keys(harm)).toHaveLength(81);
    expect(harm).toMatchObject({ 96: `1/${6n ** 16n}`, 176: `1/${6n ** 16n}` });
    expect(meanHarm).toBeCloseTo(136);
    expect(dead).toBe('1');
  });

  test('tristat/damage: an undefended shot at 6 hits 15 in 36 for 9 + d4, and one of those is critical', () => {
    const alley = stages.tristat({ A: agent({ weapons: ['medium-pistol'] }), B: agent({ side: 'foes' }) });
    const { success, harm, meanHarm } = oddsIn(tristat, alley, {
      do: 'attack',
      by: 'A',
      target: 'B',
      defence: 'none',
    });
    expect(success).toBe('5/12');
    expect(harm).toMatchObject({ 0: '7/12', 10: '7/72', 13: '7/72', 20: '1/288', 52: '1/864' });
    expect(meanHarm).toBeCloseTo((11.5 * (14 + 8 / 3)) / 36);
  });
});

/** Fails where a count is less likely than one in a million (by Chernoff's bound), and always at a chance of 0 or 1. */
function expectPlausible(count: number, samples: number, chance: number, what: string) {
  const seen = count / samples;
  const term = (observed: number, expected: number) =>
    observed === 0 ? 0 : observed * Math.log(observed / expected);
  const surprise = samples * (term(seen, chance) + term(1 - seen, Math.max(0, 1 - chance)));
  expect(surprise, `${what}: ${count} of ${samples} at a chance of ${chance}`).toBeLessThan(Math.log(1e6));
}

/** Plays the command as a scenario file would, skipping nothing, and holds the odds against what happens. */
function expectAgreement(
  { rules }: Game,
  before: State,
  command: Command,
  odds: Odds,
  die: Die,
  samples = 300,
) {
  const what = JSON.stringify(command);
  const plays = Array.from({ length: samples }, () => {
    const state = fork(before);
    const host = new ScriptHost({}, die);
    return { succeeded: rules.run(state, command, host), state, events: host.events };
  });
  expectPlausible(
    plays.filter(({ succeeded }) => succeeded).length,
    samples,
    toNumber(odds.success ?? '0'),
    `success of ${what}`,
  );
  for (const { id, harm, down, dead, resists = '0', getsCondition = '0' } of odds.cast) {
    if (command.do === 'use-power') {
      const { condition = '' } = before.tables.powers.find((row) => row.id === command.power)!;
      const resisted = plays.filter(({ events }) =>
        events.some(({ key, who }) => key === 'event.power.resist.success' && who === id),
      );
      expectPlausible(resisted.length, samples, toNumber(resists), `${id} resists ${what}`);
      const bearing = plays.filter(({ state }) => hasCondition(findCharacter(state, id)!, condition));
      if (!hasCondition(findCharacter(before, id)!, condition))
        expectPlausible(bearing.length, samples, toNumber(getsCondition), `${id} gets ${what}`);
    }
    const start = rules.vitals(before, findCharacter(before, id)!).harm;
    const fates = plays.map(({ state }) => rules.vitals(state, findCharacter(state, id)!));
    expect(total(harm.map(({ chance }) => chance))).toBe('1');
    expect(fates.filter((fate) => !harm.some(({ amount }) => amount === fate.harm - start))).toEqual([]);
    expectPlausible(
      fates.filter((fate) => fate.down).length,
      samples,
      toNumber(down),
      `${id} down after ${what}`,
    );
    expectPlausible(
      fates.filter((fate) => fate.dead).length,
      samples,
      toNumber(dead),
      `${id} dead after ${what}`,
    );
    let atMost = 0;
    for (const { amount, chance } of harm.slice(0, -1)) {
      atMost = Math.min(1 - 1e-15, atMost + toNumber(chance));
      expectPlausible(
        fates.filter((fate) => fate.harm - start <= amount).length,
        samples,
        atMost,
        `at most ${amount} for ${id} from ${what}`,
      );
    }
  }
}

describe('merged paths', () => {
  const gunman = (weapon: string, more = {}) => ({
    body: 7,
    mind: 7,
    soul: 6,
    skills: { 'gun-combat': 3, 'ranged-defence': 2, 'melee-attack': 3 },
    weapons: [weapon, weapon],
    ...more,
  });
  const twoWeapons = (weapon: string, orders = {}) => ({
    game: tristat,
    state: stages.tristat({ A: gunman(weapon), B: gunman(weapon, { side: 'foes' }), C: gunman(weapon) })
      .state,
    command: { do: 'attack', by: 'A', target: 'B', weapon, secondWeapon: weapon, ...orders },
  });

  const mouse = (more = {}) => ({
    strength: 6,
    speed: 7,
    knowledge: 5,
    toughness: 7,
    weapons: ['club'],
    ...more,
  });
  function chase(mode: string, riders: string[]) {
    const foes = Object.fromEntries(
      ['B', ...riders].map((name) => [name, mouse({ side: 'foes', flies: true })]),
    );
    const { state } = stages
      .tassar({ A: mouse({ skills: { melee: { level: 2, chance: 9 } } }), ...foes })
      .play({
        do: 'start-chase',
        by: 'B',
        travel: [{ who: 'B', mode }],
        passengers: riders.map((who) => ({ who, carrier: 'B' })),
        dice: { initiative: { A: [6], B: [1] } },
      });
    // An injured leg makes the crash likelier, so the injury can't be left out.
    const injuries = state.tables.injuries.map((row) => ({
      ...row,
      modifier: row.id.endsWith('leg') ? -2 : 0,
    }));
    return {
      game: tassar,
      state: { ...state, tables: { ...state.tables, injuries } },
      command: { do: 'attack', by: 'A', target: 'B', weapon: 'club' },
    };
  }

  function scream(targets: string[], more = {}) {
    const heroes = Object.fromEntries(targets.map((name, at) => [name, gunman('knife', { soul: 3 + at })]));
    const { state } = stages.tristat({ A: gunman('knife', { side: 'foes' }), ...heroes });
    teach(tristat, state, 'A', {
      id: 'scream',
      resist: 'soul',
      damage: '9+2d4',
      condition: 'frightened',
      ...more,
    });
    return { game: tristat, state, command: { do: 'use-power', by: 'A', power: 'scream', targets } };
  }
  function gust() {
    const foes = { B: mouse({ side: 'foes', flies: true }), C: mouse({ side: 'foes' }) };
    const { state } = stages
      .tassar({ A: mouse(), ...foes })
      .play({ do: 'set-status', who: 'C', carrier: 'B' });
    teach(tassar, state, 'A', { id: 'gust', resist: 'speed', damage: '8+d4' });
    return { game: tassar, state, command: { do: 'use-power', by: 'A', power: 'gust', targets: ['B', 'C'] } };
  }

  type Case = { game: Game; state: State; command: Command };

  test.each<[string, Case, Known]>([
    ['two knives', twoWeapons('knife'), { dice: { attack: [1, 2], damage: [6, 1] } }],
    [
      'two bursts',
      twoWeapons('submachine-gun', { burst: true }),
      { dice: { attack: [1, 1, 1, 2], damage: [1], critical: [1] } },
    ],
    [
      'two shots past a friend',
      twoWeapons('light-pistol', { friend: 'C', defence: 'none' }),
      { dice: { attack: [5, 6] } },
    ],
    [
      'a waiting second shot',
      twoWeapons('light-pistol'),
      { answers: { 'roll/attack/A/1': [2, 2], 'choice/defence/B/1': 'none' } },
    ],
    [
      'a grave hit on a carrier',
      chase('on-foot', ['C']),
      { dice: { resist: [3, 4], attack: [4, 4], injury: [6, 6], toughness: [1, 1] } },
    ],
    [
      'a hit on a driver',
      chase('vehicle', ['C']),
      { dice: { resist: [3, 4], attack: [3, 5], crash: [5, 6] } },
    ],
    ['a scream on two', scream(['B', 'C'], { roll: 'soul' }), { dice: { power: [1, 2] } }],
    ['a gust on a flyer and its rider', gust(), { dice: { resist: { C: [1, 2] } } }],
  ])('give the very fractions of following every path: %s', (_, { game, state, command }, known) => {
    // A crash ends in everyone's initiative, which is too much to follow.
    const slowly = oddsOf(game.rules, state, command, known, {
      paths: 100_000,
      samples: 1,
      shortcuts: ['aftermaths'],
    });
    expect(slowly.samples).toBeNull();
    expect(slowly.cast.some(({ harm }) => harm.length > 3)).toBe(true);
    expect(oddsOf(game.rules, state, command, known)).toEqual(slowly);
  });

  test('power/resist: five targets take no more runs than one, each with their own chance', () => {
    const runsFor = (targets: string[]) => {
      const { state, command } = scream(targets);
      let runs = 0;
      const run: Game['rules']['run'] = (...args) => (runs++, tristat.rules.run(...args));
      return { cast: oddsOf({ ...tristat.rules, run }, state, command).cast, runs };
    };
    const { cast, runs } = runsFor(['B', 'C', 'D', 'E', 'F']);
    expect(runs).toBeLessThanOrEqual(runsFor(['B']).runs);
    expect(cast.map(({ resists }) => resists)).toEqual([undefined, '1/12', '1/6', '5/18', '5/12', '7/12']);
    expect(cast.at(-1)).toMatchObject({ getsCondition: '5/12', meanHarm: expect.closeTo((14 * 5) / 12) });
  });

  test.each<[string, Case]>([
    ['two bursts', twoWeapons('submachine-gun', { burst: true })],
    ['a chase attack on a flyer with three riders', chase('flying', ['C', 'D', 'E'])],
  ])('are few enough for the app, and agree with sampling: %s', (what, { game, state, command }) => {
    const odds = oddsOf(game.rules, state, command, {}, AT_THE_TABLE);
    expect(odds.samples).toBeNull();
    expectAgreement(game, state, command, odds, seededDie(what), 2000);
  });
});

test.each(GAME_IDS)('power/resist: in %s, the odds of a random power agree with sampling', async (id) => {
  const game = await loadGame(id);
  for (let play = 0; play < 12 * FUZZ_ROUNDS; play++) {
    const die = seededDie(`power ${id}`, play);
    let state = newState(game, { cast: exampleCast(game) });
    state.settings = { ...state.settings, gentle: false };
    for (const { id: who } of state.cast)
      ({ state } = playScripted(game, state, { do: 'damage', who, amount: die(6) }, {}, die));
    const [user, ...others] = state.cast.map((each) => each.id);
    const power = teach(game, state, user!, randomPower(game, die));
    const named =
      power.targets === 'one' ? [others[die(others.length) - 1]!] : [user!, ...others].slice(die(2) - 1, 5);
    const command = {
      do: 'use-power',
      by: user!,
      power: power.id,
      targets: power.targets === 'self' ? undefined : named,
    } as const;
    const odds = oddsOf(game.rules, state, command, {}, AT_THE_TABLE);
    expect(odds.samples, JSON.stringify(power)).toBeNull();
    expectAgreement(game, state, command, odds, die, 200);
  }
});

const PLAYS = 2 * FUZZ_ROUNDS;

test.each(GAME_IDS)(
  'in random play of %s, every distribution sums to exactly 1, and agrees with sampling and with following every path',
  async (id) => {
    const game = await loadGame(id);
    let uncertain = 0;
    const bothWays: { command: Command; odds: Odds; slowly: Odds }[] = [];
    for (let play = 0; play < PLAYS; play++) {
      const die = seededDie(id, play);
      const options = Object.fromEntries(
        game.options.map((option) => [option.id, option.choices[die(option.choices.length) - 1]!]),
      );
      let state = newState(game, { cast: exampleCast(game), options });
      if (play % 2) state = outfitted(game, state, die);
      state.settings = { ...state.settings, gentle: false };
      for (let step = 0; step < 25; step++) {
        const command = randomCommand(game, state, die);
        const odds = isCampaignCommand(command)
          ? undefined
          : oddsOf(game.rules, state, command, {}, { paths: 20_000, samples: 1 });
        if (odds?.samples === null) {
          expectAgreement(game, state, command, odds, die);
          const slowly = oddsOf(game.rules, state, command, {}, { paths: 1000, samples: 1, shortcuts: [] });
          if (slowly.samples === null) bothWays.push({ command, odds, slowly });
          if (odds.cast.some(({ harm }) => harm.length > 1)) uncertain++;
        }
        ({ state } = playScripted(game, state, command, {}, die));
      }
    }
    for (const { command, odds, slowly } of bothWays) expect(odds, JSON.stringify(command)).toEqual(slowly);
    expect(bothWays.length).toBeGreaterThan(5 * PLAYS);
    expect(uncertain).toBeGreaterThan(2 * PLAYS);
  },
);
