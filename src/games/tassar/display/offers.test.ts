import { expect, test } from 'vitest';
import {
  foe,
  hero,
  inOrder,
  MISS,
  nextRound,
  stage,
  type Stage,
  startFight,
} from '../../../../test/tassar.ts';
import { fillForm, type Picks } from '../../../engine/fill-form.ts';
import { chaseLanes } from './chase-lanes.ts';
import { display } from './index.ts';

const offersOf = (table: Stage, name: string) => display.offers(table.state, table.get(name));
const inView = (table: Stage, name: string) =>
  offersOf(table, name).flatMap(({ id, rank }) => (rank === 'main' ? id : []));
const fill = (table: Stage, name: string, id: string, picks?: Picks) =>
  fillForm(
    offersOf(table, name).find((each) => each.id === id)!,
    picks,
  );

const skirmish = (weapons: string[]) =>
  startFight(stage({ Tilda: hero({}, { weapons }), A: foe(), B: foe() }), 'Tilda', 'A', 'B');

test('outside a fight a check comes first, and a failed one can be tried again in one tap', () => {
  const table = stage({ Tilda: hero() });
  expect(inView(table, 'Tilda')).toEqual(['check']);
  table.play({ do: 'check', by: 'Tilda', skill: 'swim', dice: { check: MISS } });
  expect(fill(table, 'Tilda', 'retry')).toEqual({
    fields: [],
    command: { do: 'check', by: 'Tilda', skill: 'swim', retry: 1 },
  });
});

test('an attack shows only its target, and remembers it', () => {
  const table = skirmish(['sword']);
  const { fields, command } = fill(table, 'Tilda', 'attack', { target: 'B' });
  expect(fields.flatMap(({ name, extra }) => (extra ? [] : name))).toEqual(['target']);
  nextRound(table.play({ ...command, dice: { attack: MISS } }), ['Tilda', 'A', 'B']);
  expect(fill(table, 'Tilda', 'attack').command).toEqual({
    do: 'attack',
    by: 'Tilda',
    target: 'B',
    weapon: 'sword',
  });
});

test('an archer is offered reloading first, and then the same distance again', () => {
  const order = ['Tilda', 'A', 'B'];
  const table = skirmish(['bow']);
  nextRound(
    table.play({ ...fill(table, 'Tilda', 'attack', { distance: 33 }).command, dice: { attack: MISS } }),
    order,
  );
  expect(inView(table, 'Tilda')).toEqual(['reload', 'attack', 'end-turn']);
  nextRound(table.play(fill(table, 'Tilda', 'reload').command), order);
  expect(fill(table, 'Tilda', 'attack').command).toMatchObject({ weapon: 'bow', distance: 33 });
});

test('setting by hand sends only what was changed', () => {
  expect(fill(skirmish([]), 'A', 'set-status', { posture: 'prone' }).command).toEqual({
    do: 'set-status',
    who: 'A',
    posture: 'prone',
  });
});

test('camp starts with the best helper for each job', () => {
  const table = stage({
    Tilda: hero({ medicine: 9 }, { status: { wounds: 3 } }),
    Cook: hero({ cooking: 5, 'first-aid': 8 }),
  });
  expect(fillForm(display.campOffers(table.state)[0]!).command).toMatchObject({
    do: 'camp',
    hours: 8,
    firstAid: 'Cook',
    cook: 'Cook',
    carer: 'Tilda',
  });
});

test('in a chase every manoeuvre is on offer, and the board shows who has been shaken off', () => {
  const table = skirmish(['sword']).play({
    do: 'start-chase',
    by: 'Tilda',
    dice: inOrder('Tilda', 'A', 'B'),
  });
  expect(inView(table, 'Tilda')).toEqual(['escape', 'hide', 'disrupt', 'trick']);
  expect(offersOf(table, 'Tilda').map(({ id }) => id)).toEqual(
    expect.arrayContaining(['position', 'attack', 'other-action']),
  );
  table.play({ ...fill(table, 'Tilda', 'escape').command, dice: { resist: MISS, manoeuvre: [1, 2] } });
  expect(chaseLanes(table.state)).toMatchObject({
    fleeing: [{ rivals: ['B'] }],
    pursuing: [
      { rivals: [], standing: 'board.left-behind' },
      { rivals: ['Tilda'], acting: true },
    ],
  });
});
