import { expect, test } from 'vitest';
import { barOf, foe, hero, type Stage, swing } from '../../../../test/tassar.ts';
import { game } from '../../../../test/tassar-at-random.ts';
import { at, box, fightOn, line, onBoard, river } from '../../../../test/tassar-board.ts';
import { playersForm } from '../../../engine/authority.ts';
import { fillForm, type Picks } from '../../../engine/fill-form.ts';
import { display } from './index.ts';

const mouse = (...weapons: string[]) => hero({}, { weapons, at: at(0, 0) });
const rat = (x: number, y = 0) => foe({}, { at: at(x, y) });
const offersOf = (table: Stage) => display.offers(table.state, table.get('A'));
const fill = (table: Stage, id: string, picks?: Picks) =>
  fillForm(
    offersOf(table).find((each) => each.id === id)!,
    picks,
  );
const plan = (table: Stage, command: object) =>
  display.board.plan(table.state, { by: 'A', ...command } as never);

test('board/reach: the open offer is an attack on someone who can be got at, with the move that it needs', () => {
  const table = fightOn(
    { A: mouse('sword'), Walled: rat(-3), B: rat(6), C: rat(0, 7) },
    { walls: [box(-5, -2, -1, 2)] },
  );
  expect(offersOf(table)[0]?.id).toBe('attack');
  expect(fill(table, 'attack').command).toEqual({
    do: 'attack',
    by: 'A',
    target: 'B',
    weapon: 'sword',
    to: at(4, 0),
  });
  expect(fill(table, 'attack', { target: 'C' }).command).toMatchObject({ to: at(0, 5) });
  expect(fill(table, 'attack', { target: 'C', to: at(1, 6) }).command).toMatchObject({ to: at(1, 6) });
  expect(fill(table, 'tackle', { target: 'C' }).command).toMatchObject({ to: at(0, 5) });
});

test('board/sight: a shot begins with a step round the corner, and a foe beyond a blow gets a stone', () => {
  const table = fightOn({ A: mouse('bow'), B: rat(10) }, { walls: [line(2, -9, 2, 1)] });
  expect(fill(table, 'attack').command).toHaveProperty('to.length', 2);
  expect(table.refusal(fill(table, 'attack').command)).toBeUndefined();
  expect(
    fill(fightOn({ A: mouse('sword', 'stone'), B: rat(2), C: rat(0, 15) }), 'attack', { target: 'C' })
      .command,
  ).toMatchObject({ weapon: 'stone' });
});

test('board/optional: typed figures are the GM’s extras, and stay out of the command unless set', () => {
  const table = fightOn({ A: mouse('bow'), B: rat(10), C: rat(5, 5) });
  const filled = fill(table, 'attack', { target: 'B' });
  expect(filled.command).toEqual({ do: 'attack', by: 'A', target: 'B', weapon: 'bow' });
  expect(filled.fields.flatMap(({ name, extra }) => (extra ? [] : name))).toEqual(['target', 'to']);
  const set = fill(table, 'attack', { distance: 3, cover: 'none', ownLineOfFire: true });
  expect(set.command).toMatchObject({ distance: 3, cover: 'none', lineOfFire: [] });
  expect(
    playersForm(game, table.state, set).fields.filter(({ name }) => /distance|cover|ineOfFire/.test(name)),
  ).toEqual([]);
  table.play({ do: 'place', who: 'B', at: null });
  expect(fill(table, 'attack', { target: 'B' }).command).toMatchObject({ distance: 10 });
});

test('board/move: a move asks where to, in a fight and out of one', () => {
  for (const table of [fightOn({ A: mouse(), B: rat(9) }), onBoard({ A: mouse() })]) {
    expect(offersOf(table).map(({ id }) => id)).not.toContain('run');
    expect(fill(table, 'move', { to: at(0, 9) }).command).toEqual({ do: 'move', by: 'A', to: at(0, 9) });
    expect(barOf(table, fill(table, 'move').command)).toBe('refusal.there-already');
  }
});

test('board/sight: a door in reach is one tap, once a turn', () => {
  const table = fightOn(
    { A: mouse(), B: rat(9) },
    { doors: [{ line: line(1, -1, 1, 1) }, { line: line(5, -1, 5, 1) }] },
  );
  const doors = () => offersOf(table).flatMap(({ id, icon }) => (icon === 'door' ? id : []));
  expect(doors()).toEqual(['open-door']);
  table.play(fill(table, 'open-door').command);
  expect([table.state.board?.doors[0]?.open, doors()]).toEqual([true, []]);
});

test('paces are what is left of the turn', () => {
  const table = fightOn({ A: mouse(), B: rat(9) });
  const paces = (name = 'A') => display.board.paces(table.state, table.get(name));
  expect([paces(), paces('B')]).toMatchObject([
    { walk: 6, run: 12 },
    { walk: 0, run: 0 },
  ]);
  table.play({ do: 'move', by: 'A', to: at(1, 0) });
  expect(paces()).toMatchObject({ walk: 0, run: 6 });
  table.play({ do: 'end-fight' });
  expect(paces().walk).toBe(Infinity);
});

test('board/leaving-melee: a plan tells the pace, the free attacks and the current before the move is made', () => {
  const table = fightOn({ B: rat(2), A: mouse('bow') }, { water: [river(-9, -4)] }).play(swing('B', 'A'));
  const moveTo = (x: number, y: number, more = {}) =>
    plan(table, { do: 'move', to: at(x, y), ...more })?.move;
  expect(moveTo(2, 2)).toMatchObject({ pace: 'walk', provokes: [], endsInCurrent: false });
  expect(moveTo(0, 7)).toMatchObject({ pace: 'run', provokes: ['B'], length: 7 });
  expect(moveTo(-20, 0)).toMatchObject({ pace: 'walk', length: 4.5, endsInCurrent: true });
  expect([moveTo(0, 13), moveTo(99, 0), moveTo(0, 7, { do: 'reload' })].map((move) => move?.pace)).toEqual([
    'too-far',
    'too-far',
    'too-far',
  ]);
  expect(plan(table, { do: 'attack', target: 'B', to: at(2, 5) })?.aims).toEqual([
    { target: 'B', kind: 'shot', distance: 4, covered: false, endangered: [] },
  ]);
  for (const odd of [
    { do: 'wait' },
    { do: 'attack', target: '?' },
    { do: 'attack', target: 'B', weapon: '?' },
    { do: 'move', by: '?' },
  ])
    expect(plan(table, odd)).toBeUndefined();
});
