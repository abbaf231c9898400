import { describe, expect, test } from 'vitest';
import { barOf, foe, hero, MISS, PASS, statusOf, swing, turnOf, woundsOf } from '../../../../test/tassar.ts';
import { at, box, fightOn, line, onBoard, placeOf } from '../../../../test/tassar-board.ts';

const mouse = (weapon = 'sword', x = 0) => hero({ melee: 8 }, { weapons: [weapon], at: at(x, 0) });
const rat = (x: number, y = 0, sheet = {}) =>
  foe({ melee: 8 }, { weapons: ['sword'], at: at(x, y), ...sheet });
const BLOW = { do: 'attack', by: 'A', target: 'B' };

describe('board/reach', () => {
  test.each([
    ['sword', 2, undefined],
    ['sword', 3, 'board/reach'],
    ['pike', 3, undefined],
    ['pike', 3.1, 'board/reach'],
  ])('a %s at [%d, 0]', (weapon, x, rule) => {
    expect(fightOn({ A: mouse(weapon), B: rat(x) }).refusal(BLOW)?.rule).toBe(rule);
  });

  test('never through a wall', () => {
    expect(barOf(fightOn({ A: mouse(), B: rat(2) }, { walls: [line(1, -1, 1, 1)] }), BLOW)).toBe(
      'bar.out-of-sight',
    );
  });

  test.each([
    { do: 'tackle', target: 'B' },
    { do: 'first-aid', target: 'B' },
    { do: 'mount', carrier: 'B' },
  ])('$do reaches 1 dm, from where the move ends', (command) => {
    const table = fightOn({ A: mouse('pike'), B: rat(3, 0, { status: { wounds: 2 } }) });
    expect(table.refusal({ ...command, by: 'A' })).toMatchObject({ rule: 'board/reach', forcible: true });
    expect(table.refusal({ ...command, by: 'A', to: at(1, 0) })).toBeUndefined();
  });

  const DOOR = { line: line(1, -1, 1, 1), open: true };
  const atBlows = (weapon?: string, x = 2) =>
    fightOn({ A: mouse(weapon), B: rat(x) }, { doors: [DOOR] }).play({ ...swing('A', 'B'), keepTurn: true });

  test.each([
    ['a closed door', { do: 'door', by: 'A' }],
    ['a new wall', { do: 'edit-board', add: { walls: [line(0.5, -1, 0.5, 1)] } }],
    ['being placed apart', { do: 'place', who: 'B', at: at(3, 0) }],
  ])('a melee ends with %s', (_what, command) => {
    const table = atBlows();
    expect(statusOf(table, 'B').engaged).toEqual(['A']);
    table.play(command);
    expect([statusOf(table, 'A').engaged, statusOf(table, 'B').engaged]).toEqual([[], []]);
  });

  test('it lasts while one of them reaches the other', () => {
    const table = atBlows('pike', 3);
    expect(statusOf(table, 'B').engaged).toEqual(['A']);
    expect(statusOf(table.play({ do: 'drop-weapon', by: 'A' }), 'B').engaged).toEqual([]);
  });

  test('the GM can force a blow from afar, but there is no melee at that distance', () => {
    const table = fightOn({ A: mouse(), B: rat(9) }).play({ ...swing('A', 'B'), force: true });
    expect(statusOf(table, 'A').engaged).toEqual([]);
    expect(table.refusal({ do: 'set-status', who: 'A', engaged: ['B'] })?.rule).toBe('board/reach');
  });

  test('a rider reaches, and is reached, from the edge of the mount', () => {
    const table = onBoard({ A: mouse(), B: rat(3.5), Dog: hero({}, { size: 4, at: at(0, 0) }) });
    expect(table.refusal(BLOW)?.rule).toBe('board/reach');
    table.play({ do: 'set-status', who: 'A', carrier: 'Dog' });
    expect([table.refusal(BLOW), table.refusal({ ...BLOW, by: 'B', target: 'A' })]).toEqual([
      undefined,
      undefined,
    ]);
  });
});

describe('board/leaving-melee', () => {
  /** B has struck at A from the right, and C from the left. */
  const beset = (weapon = 'sword', wounds = 0) =>
    fightOn({
      B: rat(2, 0, { weapons: [weapon] }),
      C: rat(-2),
      A: { ...mouse(), status: { wounds } },
      D: mouse('sword', 20),
    })
      .play(swing('B', 'A'))
      .play(swing('C', 'A'));
  const undefended = (...attack: number[]) => ({
    choose: { defence: attack.flatMap((_, n) => (n % 2 ? [] : 'none')) },
    dice: { attack },
  });
  const strikers = ({ events }: ReturnType<typeof beset>) =>
    events.flatMap(({ key, who }) => (key === 'event.free-attack' ? who : []));

  test('a move out of reach is fleeing', () => {
    const table = beset().play({ do: 'move', by: 'A', to: at(0, 5), ...undefended(...MISS, ...MISS) });
    expect(table.events[0]).toMatchObject({ key: 'event.flee', rule: 'board/leaving-melee' });
    expect(strikers(table)).toEqual(['B', 'C']);
    expect(table.events.filter(({ motion }) => motion === 'blow')).toHaveLength(2);
    expect(table.get('A')).toMatchObject({ at: at(0, 5), status: { engaged: [], acted: false } });
  });

  test.each(['move', 'flee'])('in a %s, only those whose reach is left strike', (name) => {
    const table = beset('pike').play({ do: name, by: 'A', to: at(0, 2), ...undefended(...MISS) });
    expect(strikers(table)).toEqual(['C']);
    expect(statusOf(table, 'A').engaged).toEqual(['B']);
  });

  test('an attack that moves first draws them too, and is lost if they go down', () => {
    const attack = { do: 'attack', by: 'A', target: 'B', defence: 'none', to: at(2, 2) };
    const table = beset().play({ ...attack, ...undefended(...MISS), dice: { attack: [...MISS, ...PASS] } });
    expect([table.events[0]?.key, strikers(table), woundsOf(table, 'B')]).toEqual([
      'event.attack.melee',
      ['C'],
      9,
    ]);
    const felled = beset('sword', 5).play({
      ...attack,
      ...undefended(...PASS),
      dice: { attack: PASS, faint: [3, 4] },
    });
    expect([placeOf(felled, 'A'), woundsOf(felled, 'B'), turnOf(felled)]).toEqual([at(0, 0), 0, 'D']);
  });

  test('what bars the action is found before any free attack is rolled', () => {
    expect(beset().refusal({ ...BLOW, to: at(0, 5) })?.rule).toBe('board/reach');
    expect(barOf(beset(), { do: 'reload', by: 'A', to: at(0, 5) })).toBe('refusal.ready');
  });

  test('hiding is for those who have got clear', () => {
    expect(barOf(beset(), { do: 'hide', by: 'A', to: at(2, 2) })).toBe('bar.engaged');
    expect(beset().refusal({ do: 'hide', by: 'A', to: at(0, 5) })).toBeUndefined();
  });

  test('leaving the fight leaves every reach, and then they are in nobody’s way', () => {
    const table = beset('pike').play({
      do: 'flee',
      by: 'A',
      to: at(0, 2),
      leave: true,
      ...undefended(...MISS, ...MISS),
    });
    expect([strikers(table), statusOf(table, 'A').absent]).toEqual([['B', 'C'], 'fled']);
    expect(
      table.play({ do: 'place', who: 'D', at: at(0, 5) }).refusal({ do: 'move', by: 'D', to: at(0, 2) }),
    ).toBeUndefined();
  });

  test('a free attack is made with a weapon that reaches', () => {
    const table = fightOn({ B: rat(3, 0, { weapons: ['pike', 'predator-bite'] }), A: mouse() }).play(
      swing('B', 'A'),
    );
    const weapons = table.state.tables.weapons.map((row) =>
      row.id === 'pike' ? { ...row, attackValue: 0 } : row,
    );
    table.play({ do: 'set-table', table: 'weapons', rows: weapons });
    expect(table.play({ do: 'move', by: 'A', to: at(-3, 0), ...undefended(...MISS) }).log[1]).toMatch(
      /pike/i,
    );
  });

  test('climbing onto a mount is no way out', () => {
    const table = fightOn({ B: rat(2), A: mouse(), Dog: hero({}, { size: 2, at: at(-2, 0) }) }).play(
      swing('B', 'A'),
    );
    expect(barOf(table, { do: 'mount', by: 'A', carrier: 'Dog' })).toBe('bar.engaged');
  });
});

describe('board/water: a swoop takes a flyer to its prey', () => {
  const owl = foe({ fly: 8, melee: 8 }, { size: 2, flies: true, weapons: ['peck'], at: at(25, 0) });
  const sky = (terrain = {}) => fightOn({ Owl: owl, A: mouse(), Far: mouse('sword', -8) }, terrain);
  const DIVE = { do: 'attack', by: 'Owl', target: 'A', defence: 'none' };

  test('from any distance, and there it can be struck by whoever gets within reach', () => {
    const table = sky().play({ ...DIVE, dice: { fly: PASS, attack: MISS } });
    expect(placeOf(table, 'Owl')).toEqual(at(1.8, 0));
    expect(table.refusal({ ...BLOW, target: 'Owl' })).toBeUndefined();
    table.play({ do: 'end-turn', by: 'A' });
    expect(table.refusal({ ...BLOW, by: 'Far', target: 'Owl' })?.rule).toBe('board/reach');
    table.play({ do: 'place', who: 'Far', at: at(1.8, 2) });
    expect(table.refusal({ ...BLOW, by: 'Far', target: 'Owl' })).toBeUndefined();
  });

  test('a step aside afterwards doesn’t take it out of reach', () => {
    const table = sky().play({ ...DIVE, keepTurn: true, dice: { fly: PASS, attack: MISS } });
    table.play({ do: 'move', by: 'Owl', to: at(2, 0) });
    expect(table.refusal({ ...BLOW, target: 'Owl' })).toBeUndefined();
  });

  test('not on a failed check, and not through a wall', () => {
    expect(placeOf(sky().play({ ...DIVE, dice: { fly: MISS } }), 'Owl')).toEqual(at(25, 0));
    const table = sky({ walls: [box(-3, -3, 3, 3)] });
    for (const command of [DIVE, { do: 'swoop', by: 'Owl', target: 'A' }])
      expect(table.refusal(command)?.rule).toBe('board/sight');
  });

  test('its passenger goes along, and strikes those within reach', () => {
    const rider = foe({}, { weapons: ['sword'], status: { carrier: 'Owl', seat: 'underneath' } });
    const table = onBoard({ Owl: owl, Rider: rider, A: mouse(), Far: mouse('sword', -8) });
    table.play({ do: 'start-fight', dice: { initiative: { Owl: [6], A: [2], Far: [1] } } });
    table
      .play({ do: 'swoop', by: 'Owl', target: 'A', dice: { fly: PASS } })
      .play({ do: 'end-turn', by: 'Owl' });
    expect(placeOf(table, 'Rider')).toEqual(at(1.8, 0));
    expect(table.refusal({ ...BLOW, by: 'Rider', target: 'A' })).toBeUndefined();
    expect(table.refusal({ ...BLOW, by: 'Rider', target: 'Far' })?.rule).toBe('board/reach');
    expect(table.refusal({ ...BLOW, by: 'Rider', target: 'Far', near: true })).toBeUndefined();
  });
});
