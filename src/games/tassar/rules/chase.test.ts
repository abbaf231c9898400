import { describe, expect, test } from 'vitest';
import {
  barOf,
  chancesIn,
  foe,
  hero,
  inOrder,
  MISS,
  PASS,
  nextRound,
  stage,
  startFight,
  turnOf,
  woundsOf,
} from '../../../../test/tassar.ts';

const ORDER = ['Tilda', 'A', 'B'];
/** A passive 6 that rolls 6 leaves the active chance as it is. */
const EVEN = [2, 4];
const CRASH = [4, 5];

const chase = (options?: Record<string, string>) =>
  stage(
    { Tilda: hero({ hide: 8, melee: 7 }), A: foe({ melee: 8 }, { weapons: ['club'] }), B: foe() },
    options,
  ).play({
    do: 'start-chase',
    by: 'Tilda',
    dice: inOrder(...ORDER),
  });

const manoeuvre = (by: string, kind: string, target?: string, faces = PASS, dice = {}) => ({
  do: 'manoeuvre',
  by,
  manoeuvre: kind,
  target,
  dice: { resist: EVEN, manoeuvre: faces, ...dice },
});

describe('tassar/chase-start', () => {
  test('in a fight only the one with the highest initiative may start it, and wounds come along', () => {
    const table = startFight(stage({ Tilda: hero({}, { status: { wounds: 4 } }), A: foe() }), 'Tilda', 'A');
    expect(table.refusal({ do: 'start-chase', by: 'A' })).toMatchObject({
      rule: 'tassar/chase-start',
      forcible: true,
    });
    table.play({ do: 'start-chase', by: 'Tilda', dice: inOrder('A', 'Tilda') });
    expect(table.state.scene).toMatchObject({
      round: 1,
      current: 'A',
      chase: { runners: [{ role: 'fleeing' }, { role: 'pursuing' }] },
    });
    expect(woundsOf(table, 'Tilda')).toBe(4);
  });

  test('initiative is 1d6 + the chase value, and a passenger has an ordinary action on the carrier’s turn', () => {
    const table = stage({
      Tilda: hero(),
      Kid: hero(),
      Bird: foe({ fly: 9 }, { flies: true }),
      Fish: foe({ swim: 3 }),
    });
    table.play({
      do: 'start-chase',
      by: 'Tilda',
      travel: [
        { who: 'Tilda', mode: 'vehicle' },
        { who: 'Fish', mode: 'swimming' },
      ],
      passengers: [{ who: 'Kid', carrier: 'Tilda' }],
      dice: { initiative: [1, 1, 1] },
    });
    expect(table.state.scene.order.map((id) => [id, table.get(id).status.initiative])).toEqual([
      ['Bird', 10],
      ['Tilda', 7],
      ['Kid', 7],
      ['Fish', 4],
    ]);
    table.play({ do: 'end-turn', by: 'Bird' }).play({ do: 'end-turn', by: 'Tilda' });
    expect(table.refusal({ do: 'manoeuvre', by: 'Kid', manoeuvre: 'escape' })?.reason).toBe(
      'refusal.not-in-chase',
    );
    expect(
      chancesIn(table.play({ do: 'attack', by: 'Kid', target: 'Fish', dice: { attack: MISS } })),
    ).toEqual([4]);
  });

  test('a swimmer with a serious injury has to check each round', () => {
    const table = stage({
      Tilda: hero({ swim: 6 }, { status: { injuries: [{ part: 'body', healsAt: null }] } }),
      A: foe(),
    });
    table.play({
      do: 'start-chase',
      by: 'Tilda',
      travel: [{ who: 'Tilda', mode: 'swimming' }],
      dice: inOrder('Tilda', 'A'),
    });
    expect(woundsOf(nextRound(table, ['Tilda', 'A'], { swim: MISS }), 'Tilda')).toBe(1);
  });

  test('a foe who joins pursues with its side, and gets a turn', () => {
    const { side, ...sheet } = foe();
    const table = chase().play({
      do: 'add',
      cast: [{ id: 'C', name: 'C', side, sheet }],
      dice: { initiative: [1] },
    });
    expect(table.state.scene).toMatchObject({ current: 'Tilda', upcoming: ['A', 'B', 'C'] });
    expect(table.state.scene.chase?.runners.at(-1)?.role).toBe('pursuing');
  });
});

describe('tassar/manoeuvres', () => {
  test('an attack sets the weapon skill against the chase value, and the one hit checks for a crash', () => {
    const table = chase().play({ do: 'end-turn', by: 'Tilda' });
    table.play({
      do: 'attack',
      by: 'A',
      target: 'Tilda',
      dice: { resist: [1, 3], attack: [1, 3], crash: PASS },
    });
    expect([chancesIn(table), woundsOf(table, 'Tilda'), turnOf(table)]).toEqual([[6, 6, 6], 4, 'B']);
  });

  test('another action is a plain check, and resisting costs nothing', () => {
    const table = chase().play(manoeuvre('Tilda', 'disrupt', 'A', MISS));
    expect(
      chancesIn(table.play({ do: 'other-action', by: 'A', attribute: 'strength', dice: { check: PASS } })),
    ).toEqual([6]);
  });

  test('a position gives +2 on the next action against that enemy only, and is then used up', () => {
    const table = chase().play(manoeuvre('Tilda', 'position', 'A'));
    const next = (target: string) =>
      chancesIn(nextRound(table, ORDER).play(manoeuvre('Tilda', 'escape', target, MISS)))[1];
    expect([next('B'), next('A'), next('A')]).toEqual([6, 8, 6]);
  });

  test('disrupting gives −2 on the enemy’s next action, and doesn’t stack with itself', () => {
    const table = chase()
      .play({ do: 'end-turn', by: 'Tilda' })
      .play(manoeuvre('A', 'disrupt', 'Tilda'))
      .play(manoeuvre('B', 'disrupt', 'Tilda'));
    nextRound(table, ORDER).play(manoeuvre('Tilda', 'escape', 'A', MISS));
    expect(table.log.at(-1)).toBe('Chance: 6 (Speed) − 2 (Disrupted, Stand-in) = 4');
    expect(table.state.scene.chase?.bonuses).toEqual([]);
  });

  test('a trick gives +4 to oneself or −4 to the enemy, and any failure means a crash check', () => {
    const own = nextRound(chase().play({ ...manoeuvre('Tilda', 'trick', 'A'), trick: 'self' }), ORDER);
    expect(chancesIn(own.play(manoeuvre('Tilda', 'escape', 'B', MISS)))).toEqual([6, 10]);
    const theirs = chase().play({ ...manoeuvre('Tilda', 'trick', 'A'), trick: 'enemy' });
    expect(chancesIn(theirs.play(manoeuvre('A', 'position', 'Tilda', MISS)))).toEqual([6, 2]);
    expect(chase().play(manoeuvre('Tilda', 'trick', 'A', MISS, { crash: PASS })).log).toContain(
      'Tilda just avoids a crash. [1, 2]',
    );
  });

  test('friends can’t be acted against, and only those who flee can escape', () => {
    const table = chase().play({ do: 'end-turn', by: 'Tilda' });
    expect(table.refusal({ do: 'attack', by: 'A', target: 'B' })?.rule).toBe('tassar/manoeuvres');
    expect(table.refusal({ do: 'manoeuvre', by: 'A', manoeuvre: 'escape' })?.reason).toMatchObject({
      key: 'bar.not-fleeing',
    });
  });
});

describe('tassar/chase-end', () => {
  const hide = (faces: number[], dice = {}) =>
    manoeuvre('Tilda', 'hide', undefined, faces, { resist: [...EVEN, ...EVEN], ...dice });

  test('hiding takes a check against each pursuer, and beating them all ends the chase', () => {
    expect(chase().play(hide([...PASS, ...MISS])).state.scene.round).toBe(1);
    const table = chase().play(hide([...PASS, ...PASS]));
    expect([chancesIn(table), table.state.scene.round]).toEqual([[6, 8, 6, 8], null]);
  });

  test('two special failures in one try at hiding make one crash check', () => {
    expect(chancesIn(chase().play(hide([5, 5, 6, 6], { crash: PASS })))).toEqual([6, 8, 6, 8, 6]);
  });

  test('with escapeEnds "one-pursuit" the one shaken off drops out, and the chase ends with the last', () => {
    const table = chase({ escapeEnds: 'one-pursuit' }).play(manoeuvre('Tilda', 'escape', 'A'));
    expect(turnOf(table)).toBe('B');
    expect(
      nextRound(table, ['Tilda', 'B']).play(manoeuvre('Tilda', 'escape', 'B')).state.scene.round,
    ).toBeNull();
  });

  test('with escapeEnds "chase" one escape ends it all', () => {
    expect(
      chase({ escapeEnds: 'chase' }).play(manoeuvre('Tilda', 'escape', 'A')).state.scene.round,
    ).toBeNull();
  });

  test('a crash starts a fight among those still in the chase', () => {
    const table = nextRound(chase().play(manoeuvre('Tilda', 'escape', 'A')), ['Tilda', 'B']);
    table.play(manoeuvre('Tilda', 'escape', 'B', [5, 5], { crash: CRASH, ...inOrder('B', 'Tilda') }));
    expect(table.state.scene).toMatchObject({ chase: null, round: 1, order: ['B', 'Tilda'] });
    expect(woundsOf(table, 'Tilda')).toBe(4);
    expect(table.play({ do: 'end-fight' }).get('A').status.absent).toBeNull();
  });
});

describe('tassar/crash', () => {
  function ride(runner: object, travel: object, kid = {}) {
    const table = stage({
      Runner: hero({ fly: 7 }, runner),
      Kid: hero({}, kid),
      Rat: foe({ melee: 7 }, { speed: 20 }),
    });
    const passengers = [{ who: 'Kid', carrier: 'Runner' }];
    return table.play({
      do: 'start-chase',
      by: 'Runner',
      travel: [{ who: 'Runner', ...travel }],
      passengers,
      dice: { initiative: [1, 1] },
    });
  }
  const crash = (holdOn: number[], dice = {}) => ({
    do: 'crash-check',
    who: 'Runner',
    dice: { crash: CRASH, 'hold-on': holdOn, initiative: [1, 3, 6], ...dice },
  });

  test('on foot, speed 6 rolling 9 takes 3 + 1 = 4 wounds, and a passenger who holds on takes none', () => {
    const table = ride({}, { mode: 'on-foot' }).play(crash(PASS));
    expect([woundsOf(table, 'Runner'), woundsOf(table, 'Kid'), table.get('Kid').status.carrier]).toEqual([
      4,
      0,
      null,
    ]);
  });

  test('a size 2 flyer with fly 7 rolling 9 takes (2 + 4) × 2 = 12; a passenger uses her own best, margin and size', () => {
    const table = ride({ size: 2, strength: 9 }, { mode: 'flying' }, { strength: 8 }).play(crash(CRASH));
    expect([woundsOf(table, 'Runner'), woundsOf(table, 'Kid'), table.get('Runner').status.flying]).toEqual([
      12,
      1 + 4,
      false,
    ]);
  });

  test('protection comes off last', () => {
    expect(woundsOf(ride({ size: 2, fur: 3 }, { mode: 'flying' }).play(crash(PASS)), 'Runner')).toBe(9);
  });

  test('a vehicle’s damage is only recorded, and its driver checks as a passenger', () => {
    const table = ride({}, { mode: 'vehicle', vehicleSize: 2 }).play(crash([3, 4, ...PASS]));
    expect(table.log).toContain('The vehicle takes 12 damage.');
    expect([woundsOf(table, 'Runner'), woundsOf(table, 'Kid')]).toEqual([1 + 3, 0]);
  });

  test.each([
    ['vehicle', null],
    ['flying', 'Runner'],
  ])('after a chase without a crash (%s), the passenger’s carrier is %s', (mode, carrier) => {
    expect(ride({}, { mode }).play({ do: 'end-fight' }).get('Kid').status.carrier).toBe(carrier);
  });

  test('a hit on a passenger forces no check', () => {
    const table = ride({}, { mode: 'on-foot' }).play({
      do: 'attack',
      by: 'Rat',
      target: 'Kid',
      dice: { resist: EVEN, attack: [2, 3] },
    });
    expect([woundsOf(table, 'Kid'), chancesIn(table)]).toEqual([2, [6, 7]]);
  });

  test('a carrier who is struck down crashes with no check, and the passenger fights on', () => {
    const table = ride({ status: { wounds: 11 } }, { mode: 'on-foot' });
    const dice = { resist: EVEN, attack: [2, 3], faint: PASS, 'hold-on': PASS, initiative: [1, 1] };
    expect(table.play({ do: 'attack', by: 'Rat', target: 'Runner', dice }).state.scene).toMatchObject({
      chase: null,
      order: ['Rat', 'Kid'],
    });
  });
});

test('tassar/manoeuvres: resisting a passenger’s attack is free', () => {
  const table = stage({
    Hare: hero(),
    A: hero({}, { weapons: ['bow'], status: { carrier: 'Hare' } }),
    B: foe(),
  });
  table
    .play({ do: 'start-chase', by: 'Hare', dice: inOrder('Hare', 'B') })
    .play({ do: 'end-turn', by: 'Hare' });
  table.play({ do: 'attack', by: 'A', target: 'B', defence: 'dodge', dice: { defence: PASS, attack: MISS } });
  table.play({ do: 'manoeuvre', by: 'B', manoeuvre: 'disrupt', dice: { resist: EVEN, manoeuvre: PASS } });
  expect(table.state.scene.chase?.bonuses).toMatchObject([{ kind: 'disrupt', who: 'Hare' }]);
});

test('tassar/chase-start: from a fight it starts between rounds, or on her own turn before her action', () => {
  const RUN = { do: 'start-chase', by: 'A' };
  const swing = {
    do: 'attack',
    by: 'A',
    target: 'B',
    defence: 'none',
    keepTurn: true,
    dice: { attack: MISS },
  };
  const table = startFight(stage({ A: hero(), B: foe() }), 'A', 'B');
  expect(barOf(table, RUN)).toBeUndefined();
  expect(barOf(table.play(swing), RUN)).toBe('bar.too-late-to-run');
  expect(barOf(table.play({ do: 'end-turn', by: 'A' }), RUN)).toBe('bar.too-late-to-run');
  expect(barOf(table.play({ do: 'end-turn', by: 'B' }), RUN)).toBeUndefined();
});

test('tassar/chase-start: a passenger who falls off goes on by foot', () => {
  const table = stage({ Hare: hero(), A: hero({}, { status: { carrier: 'Hare' } }), B: foe() });
  table
    .play({ do: 'start-chase', by: 'Hare', dice: inOrder('Hare', 'B') })
    .play({ do: 'fall', who: 'A', height: 1 });
  expect(nextRound(table, ['A', 'B', 'Hare']).state.scene.order).toEqual(['A', 'B', 'Hare']);
});
