import { describe, expect, test } from 'vitest';
import { barOf, chancesIn, foe, hero, MISS, statusOf, swing, woundsOf } from '../../../../test/tassar.ts';
import { at, fightOn, line, onBoard } from '../../../../test/tassar-board.ts';
import { game } from '../../../../test/tassar-at-random.ts';
import { actorsOf } from '../../../engine/authority.ts';

const archer = (place = at(0, 0), sheet = {}) =>
  hero({ ranged: 8, throwing: 8 }, { weapons: ['bow', 'stone'], at: place, ...sheet });
const rat = (x: number, y: number, sheet = {}) => foe({ ranged: 8 }, { at: at(x, y), ...sheet });
const SHOT = { do: 'attack', by: 'A', target: 'B', defence: 'none' };
const shot = (more = {}) => ({ ...SHOT, dice: { attack: MISS }, ...more });

describe('board/optional', () => {
  const duel = (terrain = {}) => onBoard({ A: archer(), B: rat(13, 0) }, terrain);

  test('two stand 12 dm apart, and a distance of 3 wins', () => {
    expect(chancesIn(duel().play(shot({ weapon: 'stone' })))).toEqual([6]);
    const table = duel().play(shot({ weapon: 'stone', distance: 3 }));
    expect(chancesIn(table)).toEqual([8]);
    expect(table.log.join()).not.toContain('distance is');
  });

  test('so do a cover and a line of fire that are given', () => {
    const table = onBoard(
      { A: archer(), B: rat(10, 0), C: hero({}, { at: at(4, 0) }) },
      { cover: [line(9, -1, 9, 1)] },
    );
    expect(chancesIn(table.play(shot({ cover: 'none', lineOfFire: [] })))).toEqual([8]);
  });

  test('only the GM may give one, unless the target has no position', () => {
    const table = duel();
    for (const given of [{ distance: 3 }, { cover: 'none' }, { lineOfFire: [] }, { near: true }])
      expect(actorsOf(game, table.state, { do: 'attack', by: 'A', target: 'B', ...given })).toEqual([]);
    table.play({ do: 'place', who: 'B', at: null });
    expect(actorsOf(game, table.state, { do: 'attack', by: 'A', target: 'B', distance: 3 })).toEqual(['A']);
  });

  test('someone with no position is treated as if there were no board', () => {
    const table = onBoard({ A: archer(), B: foe() });
    expect(table.play(shot({ weapon: 'fist' })).events.some((event) => event.motion ?? event.measured)).toBe(
      false,
    );
    expect(barOf(table, { do: 'move', by: 'B', to: at(1, 1) })).toBe('refusal.no-position');
  });

  test('being placed is no move, and draws no free attack', () => {
    const table = fightOn({ B: rat(2, 0), A: archer() }).play(swing('B', 'A'));
    table.play({ do: 'place', who: 'A', at: at(-20, 0) });
    expect(statusOf(table, 'A')).toMatchObject({ moved: false, wounds: 0, engaged: [] });
  });

  test('a chase has no board, and the fight after it is on the same one', () => {
    const dice = { initiative: { A: [6], B: [1] } };
    const table = duel({ walls: [line(5, -1, 5, 1)] }).play({ do: 'start-chase', by: 'B', dice });
    expect(table.refusal({ do: 'attack', by: 'A', target: 'B', weapon: 'fist' })).toBeUndefined();
    expect(barOf(table, { do: 'move', by: 'A', to: at(1, 0) })).toBe('refusal.no-board');
    expect(table.play({ do: 'start-fight', dice }).refusal(SHOT)?.rule).toBe('board/sight');
  });
});

describe('board/distance', () => {
  test.each([
    [1, 9],
    [0, 9],
    [4, 7.5],
  ])('from [0, 0] to one of size %d at [6, 8] is %d dm', (size, distance) => {
    const table = onBoard({ A: archer(), B: rat(6, 8, { size }) }).play(shot());
    expect(table.events[1]).toMatchObject({ measured: true, values: { distance } });
    expect(table.log[1]).toContain(`The distance is ${distance} dm.`);
  });

  test.each([
    [6.04, 8],
    [6.06, 7],
    [2.04, 4],
  ])('the rounded figure is the one used: a stone at [%d, 0] has chance %d', (x, chance) => {
    expect(chancesIn(onBoard({ A: archer(), B: rat(x, 0) }).play(shot({ weapon: 'stone' })))).toEqual([
      chance,
    ]);
  });

  test('a shot after a move is measured from there, and is at −1', () => {
    const table = fightOn({ A: archer(), B: rat(12, 0) }).play(shot({ weapon: 'stone', to: at(6, 0) }));
    expect(chancesIn(table)).toEqual([7]);
    expect(table.events.map(({ key, motion }) => [key, motion])).toEqual([
      ['event.attack.throwing', undefined],
      ['event.went.first', undefined],
      ['event.shot.distance', undefined],
      ['event.attack.failure', 'shot'],
    ]);
  });
});

describe('board/sight', () => {
  test.each([
    [-1, 'board/sight'],
    [0, 'board/sight'],
    [0.1, undefined],
  ])('a shot past a wall from [5, %d] to [5, 1]', (y, rule) => {
    expect(onBoard({ A: archer(), B: rat(10, 0) }, { walls: [line(5, y, 5, 1)] }).refusal(SHOT)?.rule).toBe(
      rule,
    );
  });

  const atDoor = (door = {}) =>
    fightOn({ A: archer(), B: rat(10, 0) }, { doors: [{ line: line(1, -1, 1, 1), ...door }] });

  test('a door is opened for free, once a turn', () => {
    const table = atDoor();
    expect(table.refusal(SHOT)?.rule).toBe('board/sight');
    table.play({ do: 'door', by: 'A' });
    expect(statusOf(table, 'A')).toMatchObject({ acted: false, moved: false });
    expect(barOf(table, { do: 'door', by: 'A' })).toBe('bar.door-once');
    table.play(shot()).play({ do: 'end-turn', by: 'B' });
    table.play({ do: 'next-round', dice: { initiative: { A: [6], B: [1] } } }).play({ do: 'door', by: 'A' });
    expect(table.state.board?.doors[0]?.open).toBe(false);
  });

  test('but not out of turn, out of reach or locked, and outside a fight as often as they like', () => {
    expect(barOf(atDoor(), { do: 'door', by: 'B' })).toBe('bar.not-their-turn');
    expect(barOf(atDoor().play({ do: 'end-turn', by: 'A' }), { do: 'door', by: 'B' })).toBe(
      'bar.door-out-of-reach',
    );
    expect(barOf(atDoor({ locked: true }), { do: 'door', by: 'A' })).toBe('bar.door-locked');
    const calm = atDoor()
      .play({ do: 'door', by: 'A' })
      .play({ do: 'end-fight' })
      .play({ do: 'door', by: 'A' });
    expect(calm.refusal({ do: 'door', by: 'A' })).toBeUndefined();
  });
});

describe('board/cover', () => {
  const atLog = (sheet = {}) =>
    onBoard({ A: archer(), B: rat(10, 0, { weapons: ['bow'], ...sheet }) }, { cover: [line(9, -1, 9, 1)] });

  test('a log at [9, 0] covers [10, 0] from [0, 0], but not the other way', () => {
    const table = atLog().play(shot());
    expect(chancesIn(table)).toEqual([7]);
    expect(table.log[2]).toContain('B is half in cover.');
    expect(chancesIn(table.play(shot({ by: 'B', target: 'A' })))).toEqual([8]);
  });

  test('it covers no flyer', () => {
    const table = atLog({ flies: true }).play(shot({ dice: { speed: [1, 2], attack: MISS } }));
    expect(chancesIn(table)).toEqual([6, 6]);
  });
});

describe('board/line-of-fire', () => {
  const past = (friend: object) => onBoard({ A: archer(), B: rat(10, 0), C: hero({}, friend) });
  const HITS = shot({ dice: { attack: MISS, stray: [1, 2] } });

  test('someone at [4, 0.4] is in the line', () => {
    const table = past({ at: at(4, 0.4) }).play(HITS);
    expect(woundsOf(table, 'C')).toBe(5);
    expect(table.log[2]).toContain('In the line of fire: C.');
  });

  test.each([
    ['at [4, 0.6]', { at: at(4, 0.6) }],
    ['at [12, 0]', { at: at(12, 0) }],
    ['prone', { at: at(4, 0), status: { posture: 'prone' } }],
    ['unconscious', { at: at(4, 0), status: { wounds: 12 } }],
    ['in the air', { at: at(4, 0), flies: true }],
    ['gone', { at: at(4, 0), status: { absent: 'fled' } }],
  ])('someone %s is not', (_how, friend) => {
    expect(chancesIn(past(friend).play(shot()))).toEqual([8]);
  });

  test('the nearest is first', () => {
    const table = onBoard({ A: archer(), B: rat(10, 0), Far: rat(7, 0), Near: rat(3, 0) }).play(HITS);
    expect([woundsOf(table, 'Near'), woundsOf(table, 'Far')]).toEqual([5, 0]);
  });

  test('someone hidden can be hit, and is not announced', () => {
    const table = past({ at: at(4, 0) }).play({ do: 'edit', who: 'C', profile: { hidden: true } });
    expect(table.play(HITS).events.map(({ key }) => key)).not.toContain('event.shot.line-of-fire');
    expect(woundsOf(table, 'C')).toBe(5);
  });
});
