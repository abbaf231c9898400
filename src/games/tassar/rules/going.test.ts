import { describe, expect, test } from 'vitest';
import {
  barOf,
  foe,
  hero,
  MISS,
  nextRound,
  PASS,
  startFight,
  statusOf,
  swing,
  turnOf,
} from '../../../../test/tassar.ts';
import { at, box, fightOn, line, onBoard, placeOf, river } from '../../../../test/tassar-board.ts';

const cast = (sheet = {}, other = {}) => ({
  A: hero({ swim: 8 }, { at: at(0, 0), ...sheet }),
  B: foe({}, { at: at(-20, 0), ...other }),
});
const move = (x: number, y: number, more = {}) => ({ do: 'move', by: 'A', to: at(x, y), ...more });

describe('board/move', () => {
  test('speed 6 walks to [6, 0], but not to [6, 1]', () => {
    const table = fightOn(cast()).play(move(6, 0));
    expect(table.get('A')).toMatchObject({ at: at(6, 0), status: { moved: true, acted: false } });
    expect(table.events).toMatchObject([{ key: 'event.went.walk', values: { distance: 6 }, measured: true }]);
    expect(barOf(fightOn(cast()), move(6, 1, { run: false }))).toBe('bar.too-far');
    expect(barOf(fightOn(cast()), { do: 'hide', by: 'A', to: at(6, 1) })).toBe('bar.too-far');
  });

  test('round a wall from [3, −4] to [3, 4], [6, 0] is 10 away and takes a run', () => {
    const table = fightOn(cast(), { walls: [line(3, -4, 3, 4)] }).play(move(6, 0));
    expect(table.events[0]?.key).toBe('event.went.run');
    expect(table.events[0]?.values?.['distance']).toSatisfy(
      (length: number) => length >= 10 && length <= 10.5,
    );
    expect([statusOf(table, 'A').acted, turnOf(table)]).toEqual([true, 'B']);
  });

  test('it is the rounded length that counts, and a run is twice as long', () => {
    expect(statusOf(fightOn(cast()).play(move(6.04, 0)), 'A').acted).toBe(false);
    expect(fightOn(cast()).refusal(move(12, 0))).toBeUndefined();
    expect(fightOn(cast()).refusal(move(12.1, 0))).toMatchObject({ rule: 'board/move', forcible: true });
  });

  test('a second move takes the action, and a double tap takes nothing', () => {
    const table = fightOn(cast()).play(move(1, 0));
    expect(barOf(table, move(1, 0))).toBe('refusal.there-already');
    expect(barOf(table, move(7.5, 0))).toBe('bar.too-far');
    expect(turnOf(table.play(move(7, 0)))).toBe('B');
  });

  test('after the action there is a walk left', () => {
    const table = fightOn(cast()).play({ do: 'other-action', by: 'A', keepTurn: true });
    expect(barOf(table, move(7, 0))).toBe('bar.too-far');
    expect(turnOf(table.play(move(6, 0)))).toBe('B');
  });

  test('others don’t block the way, but nobody ends on someone who is up and in view', () => {
    const table = fightOn({ ...cast({}, { at: at(3, 0) }), C: foe() });
    expect(table.refusal(move(6, 0))).toBeUndefined();
    expect(barOf(table, move(3.9, 0))).toBe('bar.occupied');
    expect(
      table.play({ do: 'edit', who: 'B', profile: { hidden: true } }).refusal(move(3, 0)),
    ).toBeUndefined();
    table.play({ do: 'edit', who: 'B', profile: { hidden: false } });
    expect(table.play({ do: 'set-status', who: 'B', unconscious: true }).refusal(move(3, 0))).toBeUndefined();
  });

  test('outside a fight there is no limit, but walls count unless the GM forces it', () => {
    const table = onBoard(cast(), { walls: [box(20, 20, 24, 24)] })
      .play(move(29, 0))
      .play(move(-29, 0));
    expect(barOf(table, move(22, 22))).toBe('bar.no-way');
    expect(barOf(table, move(31, 0))).toBe('refusal.off-board');
    expect(placeOf(table.play(move(22, 22, { force: true })), 'A')).toEqual(at(22, 22));
  });

  test('a beast of size 3 goes as far as it likes and across a current, but not through a wall', () => {
    const table = fightOn(cast({ size: 3 }), { water: [river(8, 12)] }).play(move(28, 0));
    expect(table.get('A')).toMatchObject({ at: at(28, 0), status: { acted: false, water: null } });
    expect(barOf(fightOn(cast({ size: 3 }), { walls: [line(3, -30, 3, 30)] }), move(28, 0))).toBe(
      'bar.no-way',
    );
  });

  test('board/water: a giant stands in a current, unless it has a movement of its own', () => {
    const waterOf = (sheet: object) =>
      fightOn(cast(sheet), { water: [river(2, 12)] })
        .play(move(4, 0))
        .get('A').status.water;
    expect(waterOf({ size: 3 })).toBeNull();
    expect(waterOf({ size: 3, overrides: { movement: 6 } })).toBe('struggling');
  });

  test('board/water: a giant who faints in a current is drowning', () => {
    const table = onBoard(cast({ size: 3 }), { water: [river(-2, 2)] });
    table.play({ do: 'set-status', who: 'A', unconscious: true });
    expect(table.get('A').status.water).toBe('drowning');
  });

  test('board/water: a current that is drawn over someone catches them, until it is erased', () => {
    const table = onBoard(cast());
    const water = [river(-2, 2)];
    const swimmers = (edit: object) =>
      table
        .play({ do: 'edit-board', ...edit })
        .state.cast.flatMap(({ id, status }) => (status.water ? id : []));
    expect(swimmers({ add: { water } })).toEqual(['A']);
    expect(swimmers({ erase: { water } })).toEqual([]);
  });

  test('the prone get up first, and may then walk', () => {
    const table = fightOn(cast({ status: { posture: 'prone' } }));
    expect(barOf(table, move(1, 0))).toBe('bar.prone');
    expect(placeOf(table.play({ do: 'stand', by: 'A', to: at(4, 0) }), 'A')).toEqual(at(4, 0));
  });

  test.each([
    { do: 'draw', weapon: 'sword' },
    { do: 'pick-up' },
    { do: 'other-action' },
    { do: 'hide', dice: { check: MISS } },
    { do: 'first-aid', target: 'A', dice: { 'first-aid': MISS } },
  ])('$do moves first, and stays the headline', (command) => {
    const table = fightOn(cast({ weapons: ['club', 'sword'], status: { wounds: 1 } })).play({
      ...command,
      by: 'A',
      to: at(0, 5),
    });
    expect([placeOf(table, 'A'), table.events[1]?.key]).toEqual([at(0, 5), 'event.went.first']);
  });

  test('tassar/delay: an interrupted attack has gone nowhere and cost nothing', () => {
    const { A, B } = cast({}, { at: at(6, 0) });
    const table = fightOn({ B, A }).play({ do: 'wait', by: 'B' });
    table.play({ ...swing('A', 'B'), to: at(4, 0), dice: {}, choose: { interrupt: ['interrupt'] } });
    expect(table.get('A')).toMatchObject({ at: at(0, 0), status: { moved: false, acted: false } });
  });

  test('passengers go with their carrier, however it gets there, and get off beside it', () => {
    const table = onBoard({ ...cast({ size: 2 }), Rider: hero({}, { at: at(0, 2) }) });
    table.play({ do: 'mount', by: 'Rider', carrier: 'A' }).play(move(1, 0));
    expect(placeOf(table, 'Rider')).toEqual(at(1, 0));
    expect(barOf(table, move(9, 9, { by: 'Rider' }))).toBe('bar.carried');
    expect(placeOf(table.play({ do: 'place', who: 'A', at: at(5, 5) }), 'Rider')).toEqual(at(5, 5));
    expect(placeOf(table.play({ do: 'dismount', by: 'Rider' }), 'Rider')).toEqual(at(6.8, 5));
    table
      .play({ do: 'mount', by: 'Rider', carrier: 'A' })
      .play({ do: 'dismount', by: 'Rider', to: at(5, 9) });
    expect([placeOf(table, 'A'), placeOf(table, 'Rider')]).toEqual([at(5, 5), at(5, 9)]);
  });
});

describe('board/water', () => {
  const STREAM = { water: [river(3, 6)] };
  const swimming = () => fightOn(cast(), STREAM).play(move(10, 0));

  test('a move that enters a current ends there, swimming, and is as long as it got', () => {
    const table = swimming();
    expect(table.get('A')).toMatchObject({ at: at(3.5, 0), status: { water: 'struggling', acted: false } });
    expect(table.events.map(({ key }) => key)).toEqual(['event.went.walk', 'event.in-current']);
  });

  test('a swimmer moves only in a round with a passed check, and stops swimming on the bank', () => {
    const table = swimming();
    expect(table.refusal(move(8, 0))?.rule).toBe('board/water');
    expect(nextRound(table, ['A', 'B'], { swim: MISS }).refusal(move(8, 0))?.rule).toBe('board/water');
    nextRound(table, ['A', 'B'], { swim: PASS }).play(move(5, 0));
    expect(statusOf(table, 'A').water).toBe('struggling');
    expect(statusOf(table.play(move(8, 0)), 'A').water).toBeNull();
  });

  test('an attack is measured from where the current stops them', () => {
    expect(
      fightOn(cast({}, { at: at(7, 0) }), STREAM).refusal({
        do: 'attack',
        by: 'A',
        target: 'B',
        to: at(5.5, 0),
      })?.rule,
    ).toBe('board/reach');
  });

  test('outside a fight one success gets them across, and so does staying afloat to a fight’s end', () => {
    const table = onBoard(cast(), STREAM).play(move(10, 0));
    expect(table.refusal(move(10, 0))?.rule).toBe('board/water');
    for (const each of [
      table.play({ do: 'swim', who: 'A', dice: { swim: PASS } }),
      swimming().play({ do: 'end-fight' }),
    ])
      expect(each.play(move(10, 0)).get('A')).toMatchObject({ at: at(10, 0), status: { water: null } });
  });

  test('calm water stops nobody', () => {
    const table = fightOn(cast(), { water: [{ ...river(3, 6), current: false }] }).play(move(5, 0));
    expect(table.get('A')).toMatchObject({ at: at(5, 0), status: { water: null } });
  });

  test('a flyer passes over, and swims if it lands', () => {
    const table = onBoard(cast({ flies: true }), STREAM)
      .play(move(10, 0))
      .play(move(5, 0));
    expect(table.get('A')).toMatchObject({ at: at(5, 0), status: { water: null } });
    expect(statusOf(table.play({ do: 'land', by: 'A' }), 'A').water).toBe('struggling');
  });

  test('the passenger of a swimmer who faints is in the water too', () => {
    const table = onBoard({ ...cast(), Rider: hero({}, { status: { carrier: 'A' } }) }, STREAM).play(
      move(10, 0),
    );
    expect(statusOf(table, 'Rider').water).toBeNull();
    table.play({ do: 'set-status', who: 'A', unconscious: true });
    expect([statusOf(table, 'A').water, statusOf(table, 'Rider').water]).toEqual(['drowning', 'struggling']);
  });

  test('the GM puts someone in and takes them out, and a fight that begins in it begins swimming', () => {
    const table = onBoard(cast({ at: at(5, 0) }), STREAM);
    expect(statusOf(table, 'A').water).toBe('struggling');
    expect(statusOf(startFight(table.play({ do: 'rescue', who: 'A' }), 'A', 'B'), 'A').water).toBe(
      'struggling',
    );
    expect(statusOf(table.play({ do: 'place', who: 'A', at: at(9, 0) }), 'A').water).toBeNull();
  });
});

test('board/veil: a hero who steps under one lifts it, riding too, and a foe who does is hidden', () => {
  const veiled = (members = cast()) => onBoard(members, { veils: [box(-25, -5, -10, 5)] });
  const table = veiled();
  expect(table.get('B').hidden).toBe(true);
  expect(table.play(move(-5, 5, { by: 'B' })).get('B').hidden).toBe(false);
  expect(table.play(move(-20, 0, { by: 'B' })).get('B').hidden).toBe(true);
  expect(table.play(move(-11, 0)).get('B').hidden).toBe(false);
  const ridden = veiled({ ...cast({ status: { carrier: 'Dog' } }), Dog: foe({}, { at: at(0, 0) }) } as never);
  expect(ridden.play(move(-11, 0, { by: 'Dog' })).state.board?.veils).toEqual([]);
});
