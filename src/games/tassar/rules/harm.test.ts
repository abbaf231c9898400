import { describe, expect, test } from 'vitest';
import {
  chancesIn,
  foe,
  hero,
  MISS,
  nextRound,
  PASS,
  stage,
  startFight,
  woundsOf,
} from '../../../../test/tassar.ts';
import { attempt } from '../../../engine/hosts/table-host.ts';
import { tassar } from '../index.ts';

const tilda = (sheet = {}, options?: Record<string, string>) =>
  stage(
    { Tilda: hero({ swim: 7 }, { toughness: 5, ...sheet }), Rat: foe({ melee: 5 }, { weapons: ['sword'] }) },
    options,
  );
const hurt = (amount: number, dice = {}) => ({ do: 'damage', who: 'Tilda', amount, dice });
const minutes = (count: number) => ({ do: 'pass-time', minutes: count });
const GENTLE = { do: 'configure', settings: { gentle: true } };

describe('tassar/wounds', () => {
  test('with limits of 11 and 16, 10 wounds stands, 11 faints and 16 dies', () => {
    expect(tilda().play(hurt(10)).get('Tilda').status).toMatchObject({ unconscious: false, dead: false });
    expect(
      tilda()
        .play(hurt(11, { faint: [1, 2] }))
        .get('Tilda').status,
    ).toMatchObject({ unconscious: true, dead: false });
    expect(tilda().play(hurt(16)).get('Tilda').status).toMatchObject({ unconscious: false, dead: true });
  });

  test('at 14, rolling 7, she wakes after 7 minutes with 11, and stays up until she is hurt again', () => {
    const table = tilda().play(hurt(14, { faint: [3, 4] }));
    expect(table.play(minutes(6)).get('Tilda').status).toMatchObject({ unconscious: true, wounds: 14 });
    expect(table.play(minutes(1)).get('Tilda').status).toMatchObject({ unconscious: false, wounds: 11 });
    expect(table.play(hurt(0)).get('Tilda').status.unconscious).toBe(false);
    expect(table.play(hurt(1, { faint: [1, 1] })).get('Tilda').status.unconscious).toBe(true);
  });

  test('more harm doesn’t restart the timer, rounds don’t move it, and she can neither act nor defend', () => {
    const table = tilda()
      .play(hurt(11, { faint: [3, 4] }))
      .play(minutes(5))
      .play(hurt(2));
    expect(table.get('Tilda').status.wakesAt).toBe(7);
    expect(table.refusal({ do: 'attack', by: 'Tilda', target: 'Rat' })?.rule).toBe('tassar/wounds');
    table.play({ do: 'attack', by: 'Rat', target: 'Tilda', defence: 'dodge', dice: { attack: MISS } });
    expect(chancesIn(table)).toEqual([5]);
  });

  test('healing to below the limit wakes her at once', () => {
    const table = tilda().play(hurt(13, { faint: [3, 4] }));
    table.play({ do: 'first-aid', by: 'Rat', target: 'Tilda', dice: { 'first-aid': [1, 2], healing: [3] } });
    expect(table.get('Tilda').status).toMatchObject({ unconscious: false, wounds: 10, wakesAt: null });
  });

  test('someone who arrives with wounds is in the state that they put her in', () => {
    expect(tilda({ status: { wounds: 16 } }).get('Tilda').status.dead).toBe(true);
    const table = tilda({ status: { wounds: 13 } });
    expect(table.get('Tilda').status.unconscious).toBe(true);
    expect(woundsOf(table.play({ do: 'pass-time', hours: 2, dice: { faint: [6, 6] } }), 'Tilda')).toBe(9);
  });

  test('with the gentle switch the GM is asked before a hero’s death is told, and may soften it', () => {
    const table = tilda().play(GENTLE);
    const asked = attempt(tassar, table.state, {
      command: { do: 'damage', who: 'Tilda', amount: 20 },
      answers: {},
    });
    expect(asked).toMatchObject({ events: [], questions: [{ purpose: 'death', by: undefined }] });
    table.play({ ...hurt(20, { faint: [1, 2] }), choose: { death: ['soften'] } });
    expect(table.get('Tilda').status).toMatchObject({ wounds: 15, unconscious: true, dead: false });
    expect(table.play({ ...hurt(1), choose: { death: ['let-stand'] } }).get('Tilda').status.dead).toBe(true);
    expect(
      attempt(tassar, table.state, { command: { do: 'damage', who: 'Rat', amount: 20 }, answers: {} }).status,
    ).toBe('done');
  });
});

describe('tassar/serious-injury', () => {
  const special = (dice: object) => ({
    do: 'attack',
    by: 'Rat',
    target: 'Tilda',
    defence: 'none',
    dice: { attack: [2, 2], ...dice },
  });
  const TEMPORARY = { injury: [4, 5], toughness: [1, 3], weeks: [2], 'body-part': [3] };

  test('threshold 5 in medium armour checks against 8; 9 fails, and toughness 5 rolling 4 makes it temporary', () => {
    const table = tilda({ armour: 'medium' }).play(special(TEMPORARY));
    expect([woundsOf(table, 'Tilda'), chancesIn(table)]).toEqual([2, [5, 8, 5]]);
    expect(table.log.at(-1)).toBe('Out of use: Left arm. [3] (Stand-in)');
    expect(table.play({ do: 'pass-time', hours: 2 * 7 * 24 - 1 }).get('Tilda').status.injuries).toHaveLength(
      1,
    );
    expect(table.play({ do: 'pass-time', hours: 1 }).get('Tilda').status.injuries).toEqual([]);
  });

  test('a shield and fur don’t help the check, and with no wounds through there is no risk', () => {
    expect(chancesIn(tilda({ shield: 'buckler', fur: 1 }).play(special({ injury: [1, 2] })))).toEqual([5, 5]);
    expect(chancesIn(tilda({ armour: 'very-heavy' }).play(special({})))).toEqual([5]);
  });

  test('a failed toughness check makes it permanent, unless the GM is gentle', () => {
    const dice = { injury: MISS, toughness: MISS, 'body-part': [6] };
    const table = tilda().play(special(dice)).play({ do: 'pass-time', hours: 9999 });
    expect(table.get('Tilda').status.injuries).toEqual([{ part: 'right-leg', healsAt: null }]);
    const spared = tilda()
      .play(GENTLE)
      .play({ ...special({ ...dice, weeks: [1] }), choose: { 'lasting-injury': ['soften'] } });
    expect(spared.get('Tilda').status.injuries).toEqual([{ part: 'right-leg', healsAt: 7 * 24 * 60 }]);
  });

  test('a group’s own table may use 2d6, and its modifier follows the injured', () => {
    const rows = [
      { id: 'Ear', upTo: 6 },
      { id: 'Tail', upTo: 12, modifier: -2 },
    ];
    const table = tilda()
      .play({ do: 'set-table', table: 'injuries', rows })
      .play(special({ ...TEMPORARY, 'body-part': [3, 4] }));
    table.play({ do: 'check', by: 'Tilda', skill: 'swim', dice: { check: MISS } });
    expect(table.log.at(-1)).toBe('Chance: 7 (Swim) − 2 (injured: Tail) = 5');
  });
});

describe('tassar/fall', () => {
  const fall = (height: number, dice: object) => ({ do: 'fall', who: 'Tilda', height, dice });
  const STURDY = { strength: 30 };

  test('8 dm with the speed check failed, rolling 7, gives 5 + 2 = 7 wounds, less protection', () => {
    expect(woundsOf(tilda().play(fall(8, { speed: MISS, attack: [3, 4] })), 'Tilda')).toBe(7);
    expect(
      woundsOf(tilda({ armour: 'medium' }).play(fall(8, { speed: MISS, attack: [3, 4] })), 'Tilda'),
    ).toBe(4);
  });

  test('25 dm with the check passed is 12.5 dm: attack value 4, and one risk', () => {
    const table = tilda().play(fall(25, { speed: PASS, attack: MISS, injury: PASS }));
    expect([woundsOf(table, 'Tilda'), chancesIn(table)]).toEqual([1 + 4, [6, 12, 5]]);
  });

  test('5 dm with the check passed is nothing, a double adds no risk, and double sixes miss', () => {
    expect(woundsOf(tilda().play(fall(5, { speed: PASS })), 'Tilda')).toBe(0);
    expect(woundsOf(tilda().play(fall(3, { speed: MISS, attack: [5, 5] })), 'Tilda')).toBe(3);
    expect(woundsOf(tilda().play(fall(50, { speed: MISS, attack: [6, 6] })), 'Tilda')).toBe(0);
  });

  test('the unconscious get no speed check', () => {
    expect(chancesIn(tilda({ status: { wounds: 11 } }).play(fall(3, { attack: MISS })))).toEqual([12]);
  });

  test.each([
    ['per-metre', 9, 0],
    ['per-metre', 10, 1],
    ['per-metre', 31, 3],
    ['table', 12, 0],
    ['table', 31, 1],
  ])('with fallInjuries "%s", %i dm gives %i risks', (fallInjuries, height, risks) => {
    const injury = Array.from({ length: risks }, () => PASS).flat();
    const table = tilda(STURDY, { fallInjuries }).play(fall(height, { speed: MISS, attack: MISS, injury }));
    expect(table.events.filter(({ key }) => key === 'event.injury.success')).toHaveLength(risks);
  });
});

describe('tassar/drowning', () => {
  const swim = (faces: number[]) => ({ do: 'swim', who: 'Tilda', dice: { swim: faces } });

  test('each failed round costs a wound whatever the armour, and a later success ends it', () => {
    const table = tilda({ armour: 'light' }).play(swim(MISS)).play(swim(MISS));
    expect(table.get('Tilda').status).toMatchObject({ water: 'drowning', wounds: 2 });
    expect(table.refusal(minutes(5))?.rule).toBe('tassar/drowning');
    expect(table.play(swim([1, 2])).get('Tilda').status).toMatchObject({ water: null, wounds: 2 });
  });

  test('in a fight it goes on by itself each round, until a rescue', () => {
    const order = ['Tilda', 'Rat'];
    const table = startFight(tilda(), ...order).play({ do: 'hold-under', who: 'Tilda' });
    expect(woundsOf(nextRound(table, order), 'Tilda')).toBe(2);
    expect(woundsOf(nextRound(table.play(swim([1, 2])), order, { swim: MISS }), 'Tilda')).toBe(3);
    expect(woundsOf(nextRound(table.play({ do: 'rescue', who: 'Tilda' }), order), 'Tilda')).toBe(3);
  });
});

test.each([
  [[2, 4], 5],
  [[2, 3], 0],
])(
  'tassar/poison: potency 8 rolling 6 lowers toughness 7 to 5, and rolling %j she takes %i past armour',
  (toughness, wounds) => {
    const table = tilda({ toughness: 7, armour: 'heavy' });
    table.play({ do: 'poison', who: 'Tilda', potency: 8, damage: 5, dice: { potency: [2, 4], toughness } });
    expect([chancesIn(table), woundsOf(table, 'Tilda')]).toEqual([[8, 5], wounds]);
  },
);
