import { describe, expect, test } from 'vitest';
import { meet, WITH_POWERS } from '../../test/caution.ts';
import { lineUp } from '../../test/line-ups.ts';
import { characterOf } from '../engine/cast.ts';
import { playScripted } from '../engine/hosts/script-host.ts';
import { newState } from '../engine/new-state.ts';
import { seededDie } from '../engine/random.ts';
import { schemasOf } from '../engine/schemas.ts';
import { fightItOut, MOST_ROUNDS } from '../engine/simulation/fight.ts';
import { simulate } from '../engine/simulation/simulate.ts';
import { SimulatingHost } from '../engine/simulation/simulating-host.ts';
import { isHero } from '../engine/state.ts';
import { GAME_IDS, loadGame } from './index.ts';

type Members = Record<string, Record<string, unknown>>;

describe.each(GAME_IDS)('%s', async (id) => {
  const game = await loadGame(id);
  const { rules } = game;
  const { average } = game.content.templates;
  const { tables: rowSchemas } = game.schemas;
  const sheet = { ...average, weapons: id === 'tassar' ? ['dagger'] : ['knife'] };
  const plainHero = newState(game, { cast: [{ name: 'Ada', sheet }] });
  const { limit } = rules.vitals(plainHero, plainHero.cast[0]!);
  const much = String(Math.ceil(limit / 2));

  const conditions = [
    { id: 'numb', noAction: true, noMove: true, noDefence: true, rounds: 4 },
    { id: 'open', noDefence: true },
    { id: 'walled', protection: 50, rounds: 4 },
  ].map((row) => rowSchemas.conditions!.parse(row));

  const tablesWith = (power: object) =>
    ({ ...game.tables, conditions, powers: [rowSchemas.powers!.parse({ id: 'it', ...power })] }) as never;

  /** It is the Witch's turn, and she has the power. Names in A are heroes', and the rest her friends'. */
  function witchWith(power: object, members: Members, board?: object) {
    const everyone = Object.entries({ ...members, Witch: { powers: ['it'], ...members.Witch } } as Members);
    let state = newState(game, {
      board:
        board &&
        schemasOf(game).command.parse({ do: 'set-board', board: { width: 90, height: 40, ...board } }).board,
      cast: everyone.map(([name, { hurt: _hurt, has: _has, ...member }]) => ({
        id: name,
        name,
        side: name.startsWith('A') ? 'heroes' : 'foes',
        sheet: id === 'tristat' ? { ...sheet, overrides: { sv: 999 } } : sheet,
        ...member,
      })),
    });
    state.tables = tablesWith(power);
    state.settings = { ...state.settings, gentle: false };
    state.options = { ...state.options, morale: 'off' };
    const die = seededDie(1);
    const play = (command) => void (state = playScripted(game, state, command, {}, die).state);
    play({ do: 'start-fight' });
    while (!rules.acting(state).includes('Witch')) play({ do: 'end-turn', by: rules.acting(state)[0] });
    for (const [who, { hurt, has }] of everyone) {
      if (hurt) play({ do: 'damage', who, amount: Math.ceil((hurt as number) * limit) });
      if (has) play({ do: 'add-condition', who: [who], condition: has });
    }
    const command = rules.decide(state, characterOf(state, 'Witch'));
    // A barred command throws.
    play(command);
    return command as Record<string, unknown>;
  }

  test('a power is used when it beats the plain attack, on every enemy in view and no friend', () => {
    const cast = { Ada: {}, Abe: {}, Ann: { hidden: true }, Imp: {} };
    expect(witchWith({ damage: much }, cast)).toEqual({
      do: 'use-power',
      by: 'Witch',
      power: 'it',
      targets: ['Ada', 'Abe'],
    });
    expect(witchWith({ damage: 'd2-1', targets: 'one' }, cast).do).toBe('attack');
  });

  test('a power in an item is used while there is one left, and after a power of one’s own', () => {
    const charm = (count: number, powers: string[]) =>
      witchWith(
        { damage: much },
        { Ada: {}, Witch: { powers, items: [{ name: 'Charm', power: 'it', count }] } },
      );
    expect(charm(1, [])).toMatchObject({ do: 'use-power', item: 'Charm' });
    expect(charm(0, []).do).toBe('attack');
    expect(charm(1, ['it'])).toEqual({ do: 'use-power', by: 'Witch', power: 'it', targets: ['Ada'] });
  });

  test('a condition is not put on one who has it, who is attacked instead', () => {
    const numbing = { condition: 'numb', targets: 'one' };
    expect(witchWith(numbing, { Ada: { has: 'numb' }, Abe: {} }).targets).toEqual(['Abe']);
    expect(witchWith(numbing, { Ada: { has: 'numb' } })).toMatchObject({ do: 'attack', target: 'Ada' });
  });

  test('healing goes to the fallen, then to the worst hurt, and not to a scratch', () => {
    const healed = (friends: Members) =>
      witchWith({ healing: much, targets: 'one' }, { Ada: {}, ...friends }).targets;
    expect(healed({ Imp: { hurt: 0.9 }, Orc: { hurt: 1.05 }, Elf: { hurt: 0.6 } })).toEqual(['Orc']);
    expect(healed({ Elf: { hurt: 0.6 }, Imp: { hurt: 0.9 } })).toEqual(['Imp']);
    expect(healed({ Imp: { hurt: 0.1 } })).toBeUndefined();
    expect(healed({ Imp: { hurt: 3 }, Abe: { hurt: 0.9 } })).toBeUndefined();
  });

  test('the reckless neither heal nor ward, and the cautious leave before they cast', () => {
    const deed = (power: object, Witch: object) =>
      witchWith(power, { Ada: {}, Imp: { hurt: 0.9 }, Witch: { ...Witch } }).do;
    for (const power of [{ healing: much }, { condition: 'walled' }]) {
      expect(deed(power, {})).toBe('use-power');
      expect(deed(power, { tactics: 'reckless' })).toBe('attack');
    }
    expect(deed({ damage: much }, { tactics: 'reckless' })).toBe('use-power');
    expect(deed({ damage: much }, { tactics: 'cautious', hurt: 0.6 })).toBe('run-away');
  });

  test('nobody fells themselves with a power', () => {
    const costly = { targets: 'self', condition: 'walled', damage: String(limit) };
    expect(witchWith(costly, { Ada: {}, Abe: {} }).do).toBe('attack');
  });

  test('an area is aimed at the most enemies that it can catch without a friend', () => {
    const cast = {
      Ada: { at: [30, 10] },
      Abe: { at: [32, 10] },
      Ann: { at: [30, 30] },
      Amy: { at: [32, 30] },
      Art: { at: [31, 32] },
      Witch: { at: [10, 20] },
    };
    const blast = { targets: 'area', radius: 2, damage: much };
    const northing = (more: Members) => (witchWith(blast, { ...cast, ...more }, {}).at as number[])[1];
    expect(northing({})).toBeGreaterThan(28);
    expect(northing({ Imp: { at: [31, 30.7] } })).toBeLessThan(12);
  });

  test('on a board they move into range or touch, and go to a friend who has fallen far off', () => {
    const Witch = { at: [10, 20] };
    const touch = { targets: 'one', range: 0, damage: much };
    expect(witchWith(touch, { Ada: { at: [14, 20] }, Witch }, {})).toMatchObject({
      targets: ['Ada'],
      to: [12, 20],
    });
    expect(witchWith({ ...touch, range: 10 }, { Ada: { at: [23, 20] }, Witch }, {})).toMatchObject({
      targets: ['Ada'],
      to: [12, 20],
    });
    const errand = witchWith(
      { targets: 'one', range: 0, healing: much },
      { Ada: { at: [2, 2] }, Imp: { at: [80, 20], hurt: 1.05 }, Witch },
      {},
    );
    expect(errand.do).not.toBe('use-power');
    expect((errand.to as number[])[0]).toBeGreaterThan(14);
  });

  test('a power passes no wall', () => {
    const walls = [
      [
        [20, 0],
        [20, 40],
      ],
    ];
    const cast = { Ada: { at: [22, 20] }, Abe: { at: [5, 5] }, Witch: { at: [18, 20] } };
    expect(witchWith({ damage: much }, cast, { walls }).targets).toEqual(['Abe']);
  });

  test('with no power, they go for one who can’t defend, and not for one who is warded', () => {
    const target = (cast: Members) => witchWith({}, { ...cast, Witch: { powers: [] } }).target;
    for (const [one, other] of [
      ['Ada', 'Abe'],
      ['Abe', 'Ada'],
    ] as const) {
      expect(target({ Ada: {}, Abe: {}, [one]: { has: 'open' } })).toBe(one);
      expect(target({ Ada: {}, Abe: {}, [one]: { has: 'walled' } })).toBe(other);
    }
  });

  test('they turn from the one whom they are in melee with, to one who can’t defend', () => {
    let state = newState(game, {
      cast: ['Ada', 'Abe', 'Orc'].map((name) => ({
        id: name,
        name,
        sheet,
        side: name === 'Orc' ? 'foes' : 'heroes',
      })),
    });
    state.tables = tablesWith({});
    const die = seededDie(1);
    const play = (command) => void (state = playScripted(game, state, command, {}, die).state);
    const target = () => rules.decide(state, characterOf(state, 'Orc')).target;
    play({ do: 'start-fight' });
    while (!rules.acting(state).includes('Orc')) play({ do: 'end-turn', by: rules.acting(state)[0] });
    play({ do: 'attack', by: 'Orc', target: 'Ada' });
    while (rules.acting(state).length > 0) play({ do: 'end-turn', by: rules.acting(state)[0] });
    play({ do: 'next-round' });
    expect([target(), rules.morale.isInMelee(state, characterOf(state, 'Orc'))]).toEqual(['Ada', true]);
    play({ do: 'add-condition', who: ['Abe'], condition: 'open' });
    expect(target()).toBe('Abe');
  });

  test.each([
    ['healing', { targets: 'self', healing: '999' }],
    ['wards', { targets: 'self', condition: 'walled' }],
    ['freezing', { condition: 'numb', rounds: 1 }],
  ])('free %s on both sides holds no fight up for ever', (_name, power) => {
    for (let seed = 0; seed < 3; seed++) {
      const state = newState(game, {
        cast: ['heroes', 'foes'].map((side) => ({ name: side, side, sheet, powers: ['it'] })),
      });
      state.tables = tablesWith(power);
      expect(fightItOut(rules, state, new SimulatingHost(seededDie(seed))).rounds).toBeLessThan(MOST_ROUNDS);
    }
  });

  test.each(['one', 'area'])('a power on %s falls evenly on identical heroes', (targets) => {
    const state = lineUp(game, { heroes: 4, foes: 7, arms: 'melee' });
    state.tables = tablesWith({ targets, damage: id === 'tassar' ? '12' : '30' });
    for (const each of state.cast) if (!isHero(each)) each.powers = ['it'];
    const harms = simulate(rules, state, { seed: 1, fights: 50 })
      .cast.slice(0, 4)
      .map(({ harm }) => harm);
    expect(Math.max(...harms) / Math.min(...harms)).toBeLessThan(1.25);
  });

  test('every ready foe with powers does better with them than without', () => {
    const armed = game.content.foes.filter(({ powers }) => powers).map((foe) => foe.id);
    expect(Object.keys(WITH_POWERS[id]!)).toEqual(armed);
    for (const [foe, count] of Object.entries(WITH_POWERS[id]!)) {
      const harm = (powerless: boolean) =>
        meet(game, { foe, count, onBoard: false, powerless }, 0, 60).cast.reduce(
          (sum, hero) => sum + hero.meanHarm,
          0,
        );
      expect(harm(false), foe).toBeGreaterThan(harm(true));
    }
  });
});
