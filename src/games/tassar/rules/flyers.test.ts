import { describe, expect, test } from 'vitest';
import {
  chancesIn,
  foe,
  hero,
  MISS,
  PASS,
  nextRound,
  stage,
  startFight,
  turnOf,
  woundsOf,
} from '../../../../test/tassar.ts';

const bird = foe({ fly: 8, melee: 7 }, { flies: true, weapons: ['peck'] });
const attack = (by: string, target: string, more = {}) => ({
  do: 'attack',
  by,
  target,
  defence: 'none',
  ...more,
});

describe('tassar/flying-attack', () => {
  const sky = () => startFight(stage({ Bird: bird, Tilda: hero() }), 'Bird', 'Tilda');

  test('a flyer attacks only if it passes a fly check, and isn’t drawn into melee', () => {
    const passed = sky().play(attack('Bird', 'Tilda', { dice: { fly: PASS, attack: [2, 3] } }));
    expect([chancesIn(passed), woundsOf(passed, 'Tilda'), passed.get('Tilda').status.engaged]).toEqual([
      [8, 7],
      3,
      [],
    ]);
    const failed = sky().play(attack('Bird', 'Tilda', { dice: { fly: MISS } }));
    expect([chancesIn(failed), turnOf(failed)]).toEqual([[8], 'Tilda']);
  });

  test('the target must be open to the sky, and a flyer that has landed needs no check', () => {
    expect(sky().refusal(attack('Bird', 'Tilda', { cover: 'full' }))?.forcible).toBe(true);
    const landed = sky().play({ do: 'land', by: 'Bird' });
    expect(chancesIn(landed.play(attack('Bird', 'Tilda', { dice: { attack: MISS } })))).toEqual([7]);
  });
});

describe('tassar/passengers', () => {
  function flight(fly: number[]) {
    const rider = (speed: number, weapons: string[], seat = 'on-top') =>
      foe({ melee: 7, ranged: 8 }, { speed, weapons, status: { carrier: 'Bird', seat } });
    const riders = {
      Archer: rider(3, ['bow']),
      Pike: rider(9, ['pike']),
      Claws: rider(5, ['sword'], 'underneath'),
    };
    const table = startFight(
      stage({ ...riders, Bird: bird, Tilda: hero(), Other: hero() }),
      'Bird',
      'Tilda',
      'Other',
    );
    return table
      .play({ do: 'swoop', by: 'Bird', target: 'Tilda', dice: { fly } })
      .play({ do: 'end-turn', by: 'Bird' });
  }

  test('they act on the beast’s initiative, highest speed first', () => {
    expect(flight(PASS).state.scene.order).toEqual(['Bird', 'Pike', 'Claws', 'Archer', 'Tilda', 'Other']);
  });

  test('on top it takes a long weapon, underneath any, and only the beast’s target or those near it are reached', () => {
    const table = flight(PASS);
    expect(table.refusal(attack('Pike', 'Tilda', { weapon: 'kick' }))?.reason).toMatchObject({
      key: 'bar.needs-long-weapon',
    });
    expect(table.refusal(attack('Pike', 'Other'))?.reason).toMatchObject({ key: 'bar.far-from-prey' });
    table.play(attack('Pike', 'Other', { near: true, dice: { attack: MISS } }));
    expect(table.refusal(attack('Claws', 'Tilda'))).toBeUndefined();
  });

  test('after a failed fly check they can’t strike but can shoot, at range step 1 and riding', () => {
    const table = flight(MISS);
    expect(table.refusal(attack('Pike', 'Tilda'))?.rule).toBe('tassar/passengers');
    table.play({ do: 'end-turn', by: 'Pike' }).play({ do: 'end-turn', by: 'Claws' });
    expect(chancesIn(table.play(attack('Archer', 'Tilda', { distance: 3, dice: { attack: MISS } })))).toEqual(
      [6],
    );
  });

  test('a bird that is carried isn’t in the air, until the GM puts it there', () => {
    const table = startFight(
      stage({ Hare: hero(), Bird: { ...bird, status: { carrier: 'Hare' } } }),
      'Hare',
      'Bird',
    );
    expect(table.get('Bird').status).toMatchObject({ carrier: 'Hare', flying: false });
    table.play({ do: 'set-status', who: 'Bird', flying: true });
    expect(table.get('Bird').status).toMatchObject({ carrier: null, flying: true });
  });

  test('climbing on is an action, and a beast that faints carries nobody', () => {
    const table = startFight(stage({ Rat: foe(), Bird: bird, Tilda: hero() }), 'Rat', 'Bird', 'Tilda');
    expect(table.play({ do: 'mount', by: 'Rat', carrier: 'Bird' }).get('Rat').status).toMatchObject({
      carrier: 'Bird',
      acted: true,
    });
    table.play({ do: 'damage', who: 'Bird', amount: 12, choose: { height: ['0'] }, dice: { faint: [1, 2] } });
    expect([table.get('Rat').status.carrier, table.get('Bird').status.flying]).toEqual([null, false]);
  });
});

describe('tassar/attack-flyer', () => {
  const ground = (...order: string[]) =>
    startFight(
      stage({ Tilda: hero({ ranged: 8, melee: 7 }, { weapons: ['bow'] }), Other: hero(), Bird: bird }),
      ...order,
    );
  const kick = { weapon: 'kick' };

  test('a shot at a size 1 flyer within range is at −2, after a speed check', () => {
    const table = ground('Tilda', 'Bird', 'Other').play(
      attack('Tilda', 'Bird', { distance: 5, dice: { speed: PASS, attack: MISS } }),
    );
    expect(chancesIn(table)).toEqual([6, 6]);
  });

  test('a failed speed check costs the action but not the missile', () => {
    const table = ground('Tilda', 'Bird', 'Other').play(attack('Tilda', 'Bird', { dice: { speed: MISS } }));
    expect(table.get('Tilda').status).toMatchObject({ acted: true, unready: [] });
  });

  test('a blow needs the flyer to have come down on the attacker or nearby, and that holds until its next turn', () => {
    expect(ground('Tilda', 'Bird', 'Other').refusal(attack('Tilda', 'Bird', kick))?.rule).toBe(
      'tassar/attack-flyer',
    );
    const table = ground('Bird', 'Other', 'Tilda').play(
      attack('Bird', 'Tilda', { dice: { fly: PASS, attack: MISS } }),
    );
    expect(table.refusal(attack('Other', 'Bird'))?.rule).toBe('tassar/attack-flyer');
    expect(table.refusal(attack('Other', 'Bird', { near: true }))).toBeUndefined();
    nextRound(table, ['Tilda', 'Bird', 'Other']).play(
      attack('Tilda', 'Bird', { ...kick, dice: { speed: PASS, attack: MISS } }),
    );
    expect(chancesIn(table)).toEqual([6, 7]);
    expect(
      table.play({ do: 'end-turn', by: 'Bird' }).refusal(attack('Other', 'Bird', { near: true }))?.rule,
    ).toBe('tassar/attack-flyer');
  });
});

describe('tassar/giant-injury', () => {
  const hunt = (cat = {}, tilda = {}) =>
    stage({
      Tilda: hero({ melee: 9 }, { weapons: ['sword'], ...tilda }),
      Cat: foe({}, { size: 4, fur: 2, strength: 20, ...cat }),
    });
  const special = (dice: object) => attack('Tilda', 'Cat', { dice: { attack: [2, 2], ...dice } });

  test.each([
    [PASS, 7],
    [MISS, 14],
  ])(
    'chance 9 with a sword and a double 2, against size 4 with fur 2 that rolls %j, gives %i wounds',
    (injury, wounds) => {
      expect(hunt().play(special({ injury })).get('Cat').status).toMatchObject({ wounds, injuries: [] });
    },
  );

  test('worn armour adds to the check, and there is none if no wounds got through', () => {
    expect(chancesIn(hunt({ armour: 'medium' }).play(special({ injury: PASS })))).toEqual([9, 9]);
    expect(chancesIn(hunt({ fur: 9 }).play(special({})))).toEqual([9]);
  });

  test('another giant injures it as usual', () => {
    const table = hunt({}, { size: 3 }).play(special({ injury: MISS, toughness: MISS, 'body-part': [1] }));
    expect(table.get('Cat').status).toMatchObject({ wounds: 7, injuries: [{ part: 'head', healsAt: null }] });
  });
});
