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
import { attempt, preview } from '../../../engine/hosts/table-host.ts';
import { oddsOf } from '../../../engine/odds/odds.ts';
import { ownSumBefore } from '../../../engine/own-sum.ts';
import { optionFigure } from '../../../text/chances/option-figure.ts';
import { createTranslator } from '../../../text/translator.ts';
import { tassar } from '../index.ts';
import type { CommandOf } from '../types.ts';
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

test('tassar/retry: a new try keeps the helpers who still can help', () => {
  const table = stage({ Tilda: hero(), A: hero(), B: hero(), C: hero() });
  const dice = { support: [...MISS, ...MISS, ...MISS], check: MISS };
  table.play({ do: 'check', by: 'Tilda', attribute: 'strength', helpers: ['A', 'B', 'C'], dice });
  table.play({ do: 'damage', who: 'B', amount: 18 }).play({ do: 'remove', who: ['C'] });
  expect(fill(table, 'Tilda', 'retry').command).toMatchObject({ retry: 1, helpers: ['A'] });
});

test('a distance of 1 dm isn’t kept for the next shot, nor any distance for the next fight', () => {
  const order = ['Tilda', 'A', 'B'];
  const shot = (distance: number) =>
    skirmish(['bow']).play({ do: 'attack', by: 'Tilda', target: 'A', distance, dice: { attack: MISS } });
  const offered = (table: Stage) =>
    fill(table, 'Tilda', 'attack', { anyWeapon: true, weapon: 'bow' }).command;
  expect(offered(nextRound(shot(1), order))).toMatchObject({ distance: 10 });
  expect(offered(startFight(shot(33).play({ do: 'end-fight' }), ...order))).toMatchObject({ distance: 10 });
});

test('“Start a fight” takes in foes who gave up, when there are no others', () => {
  const table = skirmish([]);
  for (const who of ['A', 'B']) table.play({ do: 'set-status', who, absent: 'surrendered' });
  const { command } = fillForm(display.sceneOffers(table.state)[0]!);
  expect(table.play({ ...command, dice: inOrder('Tilda', 'A', 'B') }).state.scene.order).toHaveLength(3);
});

test('tassar/delay: the likeliest next step gives a lone waiter her turn, and only then begins a new round', () => {
  const table = skirmish([]).play({ do: 'wait', by: 'Tilda' });
  const next = () => fillForm(display.sceneOffers(table.state)[0]!).command;
  for (const by of ['A', 'B']) table.play({ do: 'end-turn', by });
  expect(table.play(next()).state.scene).toMatchObject({ round: 1, current: 'Tilda' });
  table.play({ do: 'end-turn', by: 'Tilda' });
  expect(next()).toEqual({ do: 'next-round' });
});

test('the big number of a tackle, a manoeuvre and an attack in a chase is the actor’s own', () => {
  const table = startFight(stage({ Tilda: hero({ brawling: 9 }, { speed: 7 }), A: foe() }), 'Tilda', 'A');
  const shown = (id: string) => {
    const { command } = fill(table, 'Tilda', id);
    return ownSumBefore(tassar, table.state, command, preview(tassar, table.state, command).roll!)?.total;
  };
  expect(shown('tackle')).toBe(9);
  table.play({ do: 'start-chase', by: 'Tilda', dice: inOrder('Tilda', 'A') });
  expect([shown('escape'), shown('attack')]).toEqual([7, 9]);
});

test('a defence’s percentage is the defender’s risk, whether she stands or flees', () => {
  const table = startFight(
    stage({ Tilda: hero(), A: foe({ melee: 7 }, { weapons: ['club'] }) }),
    'A',
    'Tilda',
  );
  const figure = (command: CommandOf<'attack' | 'flee'>) => {
    const asked = attempt(tassar, table.state, { command, answers: {} });
    const [question] = asked.status === 'waiting' ? asked.questions : [];
    const odds = oddsOf(tassar.rules, table.state, command, { choose: { defence: ['none'] } });
    return question?.kind === 'choice' && optionFigure(odds, question, command.by === question.by);
  };
  const blow = { do: 'attack', by: 'A', target: 'Tilda' } as const;
  expect(figure(blow)).toEqual({ of: 'gets-through', chance: '7/12', good: false });
  table.play({ ...blow, dice: { attack: MISS } });
  expect(figure({ do: 'flee', by: 'Tilda' })).toEqual({ of: 'gets-hurt', chance: '7/12', good: false });
});

test('tassar/skills: with the book’s matrix, a chance says which guess still makes it a stand-in', () => {
  const table = stage({ Tilda: hero() }).play({
    do: 'set-table',
    table: 'matrix',
    rows: [{ id: 'six', attribute: 6, level0: 5 }],
  });
  const sum = () => table.play({ do: 'check', by: 'Tilda', skill: 'swim', dice: { check: MISS } }).log.at(-1);
  expect(sum()).toBe('Chance: 5 (Swim, which we guess is based on Strength, Stand-in)');
  table.play({ do: 'set-table', table: 'skills', rows: [{ id: 'swim', attribute: 'strength' }] });
  expect(sum()).toBe('Chance: 5 (Swim)');
});

test.each([
  [0, '12 of 12 left', 12],
  [4, '8 of 12 left', 8],
  [12, '0 of 12 left', 0],
  [15, '3 wounds too many', -3],
])('tassar/wounds: with %i wounds the bar has "%s" beside it', async (wounds, said, value) => {
  const table = stage({ Tilda: hero() });
  table.get('Tilda').status.wounds = wounds;
  const { gauge } = display.card(table.state, table.get('Tilda'));
  const t = createTranslator('en', [await tassar.messages.en()]);
  expect([t.text(gauge.left), gauge.value, t.text(gauge.label)]).toEqual([
    said,
    value,
    `${wounds} of 12 wounds`,
  ]);
});
