import { describe, expect, test } from 'vitest';
import {
  barOf,
  chancesIn,
  foe,
  hero,
  inOrder,
  MISS,
  nextRound,
  PASS,
  stage,
  startFight,
  statusOf,
  woundsOf,
} from '../../../../test/tassar.ts';
import { attempt } from '../../../engine/hosts/table-host.ts';
import { oddsOf } from '../../../engine/odds/odds.ts';
import { seededDie } from '../../../engine/random.ts';
import { fightItOut, startingPoint } from '../../../engine/simulation/fight.ts';
import { SimulatingHost } from '../../../engine/simulation/simulating-host.ts';
import { playSteps } from '../../../files/play.ts';
import { loadScenario } from '../../../files/scenario.ts';
import { tassar } from '../index.ts';

const rider = (carrier: string, status = {}) => hero({}, { status: { carrier, ...status } });
const bird = (wounds: number) =>
  hero({ fly: 6 }, { flies: true, size: 2, status: { wounds }, overrides: { deathLimit: 40 } });

describe('tassar/wounds: a flyer that goes down falls with its passengers', () => {
  const sky = () =>
    startFight(
      stage({ Bird: bird(11), A: rider('Bird'), B: foe({ ranged: 10 }, { weapons: ['bow'] }) }),
      'B',
      'Bird',
    );
  const SHOT = { do: 'attack', by: 'B', target: 'Bird', defence: 'none' } as const;
  const HIT = { speed: PASS, attack: [4, 5] };

  test('from the height that the GM gives, with a speed check for the rider alone', () => {
    const dice = { speed: { B: PASS, A: MISS }, attack: [4, 5, 4, 6, 3, 6], faint: PASS };
    const table = sky().play({ ...SHOT, choose: { height: ['6'] }, dice });
    expect([woundsOf(table, 'Bird'), woundsOf(table, 'A')]).toEqual([11 + 3 + (2 + 2), 3 + 2]);
    expect([statusOf(table, 'Bird').flying, statusOf(table, 'A').carrier]).toEqual([false, null]);
  });

  test('at the table the GM is asked', () => {
    const answers = { 'roll/speed/B/1': PASS, 'roll/attack/B/1': HIT.attack, 'roll/faint/Bird/1': PASS };
    expect(attempt(tassar, sky().state, { command: SHOT, answers })).toMatchObject({
      questions: [{ purpose: 'height', by: undefined, suggested: '6' }],
    });
  });

  test('the odds count the fall, at 6 dm unless a height is given', () => {
    const harmToRider = (choose = {}) =>
      oddsOf(tassar.rules, sky().state, SHOT, { dice: HIT, choose }).cast[1]!.meanHarm;
    expect(harmToRider({ height: ['0'] })).toBe(0);
    expect(harmToRider()).toBe(harmToRider({ height: ['6'] }));
    expect(harmToRider()).toBeGreaterThan(5);
  });

  test('so does the simulator', () => {
    const told = Array.from({ length: 20 }, (_, seed) => {
      const fallen: unknown[] = [];
      const host = new SimulatingHost(
        seededDie(seed),
        ({ key, who }) => key === 'event.fall' && fallen.push(who),
      );
      fightItOut(tassar.rules, startingPoint(tassar.rules, sky().state), host);
      return fallen;
    });
    expect(told).toContainEqual(['Bird', 'A']);
  });

  test('a scenario file gives the height as a choice', async () => {
    const scenario = await loadScenario(`
      game: tassar
      cast: [{ name: Wasp, strength: 6, speed: 6, knowledge: 6, toughness: 6, flies: true }]
      steps: [{ do: damage, who: Wasp, amount: 12, choose: { height: 3 }, dice: { attack: [5, 6] } }]
    `);
    expect(playSteps(scenario, seededDie(1)).state.cast[0]).toMatchObject({ status: { wounds: 12 + 1 + 1 } });
  });

  test('just after a swoop it is too low to be hurt, and a dead one with nobody on board asks nothing', () => {
    const table = startFight(stage({ Bird: bird(11), B: foe(), C: hero() }), 'Bird', 'B', 'C');
    const killed = attempt(tassar, table.state, {
      command: { do: 'damage', who: 'Bird', amount: 40 },
      answers: {},
    });
    expect(killed.status).toBe('done');
    table.play({ do: 'swoop', by: 'Bird', target: 'B', dice: { fly: PASS } });
    expect(
      woundsOf(table.play({ do: 'damage', who: 'Bird', amount: 1, dice: { faint: PASS } }), 'Bird'),
    ).toBe(12);
  });

  test('tassar/fall: passengers fall with a carrier whom the GM drops', () => {
    const table = stage({ Hare: hero(), A: rider('Hare') });
    table.play({
      do: 'fall',
      who: 'Hare',
      height: 3,
      dice: { speed: { Hare: PASS, A: MISS }, attack: MISS },
    });
    expect([woundsOf(table, 'Hare'), woundsOf(table, 'A')]).toEqual([0, 2]);
  });
});

describe('tassar/crash: a participant who goes down crashes, as if it had failed by 1', () => {
  const chase = (cast: Parameters<typeof stage>[0], ...order: string[]) =>
    stage({ ...cast, C: hero(), B: foe({ melee: 7 }, { weapons: ['dagger'] }) }).play({
      do: 'start-chase',
      by: 'C',
      dice: inOrder(...order),
    });
  const FIGHT = { faint: PASS, ...inOrder('C', 'B', 'A') };

  test('a size 2 flyer that is knocked out takes (1 + 4) × 2 on top of the hit, once', () => {
    const table = chase({ Bird: bird(11) }, 'B', 'Bird', 'C');
    table.play({
      do: 'attack',
      by: 'B',
      target: 'Bird',
      dice: { resist: [2, 4], attack: [3, 4], faint: PASS, ...inOrder('C', 'B') },
    });
    expect(woundsOf(table, 'Bird')).toBe(11 + 2 + 10);
  });

  test.each([
    [
      { do: 'poison', potency: 8, damage: 12 },
      { potency: PASS, toughness: MISS, ...FIGHT },
    ],
    [{ do: 'damage', amount: 12 }, FIGHT],
    [{ do: 'set-status', wounds: 12 }, inOrder('C', 'B', 'A')],
  ])('by any cause: %j', (command, dice) => {
    const table = chase({ Bird: bird(0), A: rider('Bird') }, 'Bird', 'C', 'B');
    table.play({ ...command, who: 'Bird', dice: { ...dice, 'hold-on': PASS } });
    expect(table.state.scene).toMatchObject({ chase: null, round: 1, order: ['C', 'B', 'A'] });
    expect(statusOf(table, 'Bird')).toMatchObject({ wounds: 22, flying: false });
    expect(statusOf(table, 'A')).toMatchObject({ wounds: 0, carrier: null });
  });

  test.each([
    [{ wounds: 12 }, 14],
    [{ surprised: true }, 2],
  ])('a passenger who is %j can’t hold on', (status, wounds) => {
    const table = chase({ Hare: hero(), A: rider('Hare', status) }, 'C', 'B', 'Hare');
    const fighters = 'surprised' in status ? ['C', 'B', 'Hare', 'A'] : ['C', 'B', 'Hare'];
    table.play({ do: 'crash-check', who: 'Hare', dice: { crash: [3, 4], ...inOrder(...fighters) } });
    expect(woundsOf(table, 'A')).toBe(wounds);
  });

  test('a frozen participant neither resists nor keeps her feet', () => {
    const table = chase({ A: hero({}, { status: { surprised: true } }) }, 'B', 'C', 'A');
    table.play({ do: 'attack', by: 'B', target: 'A', dice: { attack: [3, 4], ...inOrder('C', 'B', 'A') } });
    expect([chancesIn(table), woundsOf(table, 'A')]).toEqual([[7], 2 + 2]);
  });

  test('the odds take the initiative dice of the fight that follows', () => {
    const { state } = chase({ A: hero() }, 'B', 'C', 'A');
    const dice = { crash: [3, 4], ...inOrder('C', 'B', 'A') };
    expect(oddsOf(tassar.rules, state, { do: 'crash-check', who: 'A' }, { dice }).cast[0]?.meanHarm).toBe(2);
  });
});

describe('tassar/wounds: the helpless', () => {
  const fainted = () =>
    stage({
      A: hero({}, { status: { wounds: 12, wakesAt: 7 } }),
      M: hero(),
      B: foe({ ranged: 8 }, { weapons: ['bow'] }),
    });

  test('she wakes prone, and has to get up before she runs', () => {
    const table = startFight(fainted(), 'M', 'B');
    table.play({
      do: 'first-aid',
      by: 'M',
      target: 'A',
      dice: { 'first-aid': PASS, healing: [3], initiative: [6] },
    });
    expect(barOf(table, { do: 'move', by: 'A', run: true })).toBe('bar.prone');
  });

  test.each([
    [7, 'prone'],
    [60, 'standing'],
  ])('after %i minutes she is %s', (minutes, posture) => {
    expect(statusOf(fainted().play({ do: 'pass-time', minutes }), 'A').posture).toBe(posture);
  });

  test('when the clock wakes her in a fight, she gets a turn', () => {
    const table = startFight(fainted(), 'M', 'B').play({
      do: 'pass-time',
      minutes: 7,
      dice: { initiative: [1] },
    });
    expect(table.state.scene.upcoming).toEqual(['B', 'A']);
  });

  test('tassar/ranged-modifiers: while she is out, she is a prone target', () => {
    expect(chancesIn(fainted().play({ do: 'attack', by: 'B', target: 'A', dice: { attack: MISS } }))).toEqual(
      [6],
    );
  });

  test('tassar/surprise: the frozen neither break a fall nor swim', () => {
    const frozen = () => stage({ A: hero({}, { status: { surprised: true } }) });
    expect(woundsOf(frozen().play({ do: 'fall', who: 'A', height: 3, dice: { attack: MISS } }), 'A')).toBe(2);
    expect(statusOf(frozen().play({ do: 'swim', who: 'A' }), 'A')).toMatchObject({
      wounds: 1,
      water: 'drowning',
    });
  });
});

describe('tassar/drowning', () => {
  const river = () => {
    const travel = ['A', 'B'].map((who) => ({ who, mode: 'swimming' }));
    const cast = { A: hero({ swim: 7 }), B: foe({ melee: 7, swim: 7 }, { weapons: ['dagger'] }) };
    return stage(cast).play({ do: 'start-chase', by: 'A', travel, dice: inOrder('B', 'A') });
  };

  test('the checks begin as soon as a swimmer is injured, and end when she is pulled out', () => {
    const injury = { injury: MISS, toughness: PASS, weeks: [2], 'body-part': [5] };
    const table = river().play({
      do: 'attack',
      by: 'B',
      target: 'A',
      dice: { resist: [3, 4], attack: [3, 3], ...injury, crash: PASS },
    });
    expect(statusOf(nextRound(table, ['A', 'B'], { swim: MISS }), 'A')).toMatchObject({
      water: 'drowning',
      wounds: 4,
    });
    table.play({ do: 'rescue', who: 'A' }).play({ do: 'note', text: 'Ashore' });
    expect(statusOf(nextRound(table, ['B', 'A']), 'A').water).toBeNull();
  });

  test('who faints in water drowns', () => {
    const table = river().play({ do: 'damage', who: 'A', amount: 12, dice: { faint: PASS } });
    expect(statusOf(table, 'A').water).toBe('drowning');
    expect(barOf(table, { do: 'camp' })).toBe('bar.drowning');
  });

  test('whoever has crossed, outside a fight or by its end, makes no check in the next', () => {
    const table = stage({ A: hero(), C: hero(), B: foe() }).play({
      do: 'swim',
      who: 'A',
      dice: { swim: PASS },
    });
    startFight(table, 'A', 'B', 'C')
      .play({ do: 'swim', who: 'C', dice: { swim: PASS } })
      .play({ do: 'end-fight' });
    expect(chancesIn(nextRound(startFight(table, 'A', 'B', 'C'), ['A', 'B', 'C']))).toEqual([]);
  });
});
