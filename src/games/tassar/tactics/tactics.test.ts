import { expect, test } from 'vitest';
import { exampleCast } from '../../../../test/open-table.ts';
import { foe, hero, MISS, nextRound, stage, type Stage, startFight } from '../../../../test/tassar.ts';
import { fillForm } from '../../../engine/fill-form.ts';
import { playScripted } from '../../../engine/hosts/script-host.ts';
import { newState } from '../../../engine/new-state.ts';
import { seededDie } from '../../../engine/random.ts';
import { simulate } from '../../../engine/simulation/simulate.ts';
import { TACTICS } from '../../../engine/terms.ts';
import { tassar } from '../index.ts';

const decision = (table: Stage, name: string) => tassar.rules.decide(table.state, table.get(name));

function defends(rat: ReturnType<typeof foe>, options?: Record<string, string>) {
  const { state } = startFight(stage({ Tilda: hero(), Rat: rat }, options), 'Tilda', 'Rat');
  const { events } = playScripted(
    tassar,
    state,
    { do: 'attack', by: 'Tilda', target: 'Rat' },
    {},
    seededDie(1),
  );
  return events.some(({ key }) => /^event\.(parry|dodge)/.test(key));
}

test.each([
  ['reckless', 'a good free parry', { boxing: 11 }, 0, false],
  ['sensible', 'a good free parry', { boxing: 8 }, 0, true],
  ['sensible', 'a weak free parry', { boxing: 6 }, 0, false],
  ['sensible', 'a good parry that costs its attack', { melee: 9 }, 0, false],
  ['sensible', 'the same when badly hurt', { melee: 9 }, 6, true],
  ['sensible', 'a fair dodge when badly hurt', { dodge: 8 }, 6, false],
  ['cautious', 'a fair dodge when badly hurt', { dodge: 8 }, 6, true],
  ['cautious', 'the same when unhurt', { dodge: 8 }, 0, false],
  ['cautious', 'a weak dodge', { dodge: 5 }, 9, false],
])('%s with %s', (tactics, _what, chances, wounds, expected) => {
  expect(defends(foe(chances, { tactics, status: { wounds } }))).toBe(expected);
});

test('a weak free parry is taken when failing it does no harm', () => {
  expect(defends(foe({ boxing: 4 }), { failedDefence: 'no-effect' })).toBe(true);
});

test.each([
  ['sensible', { do: 'draw', weapon: 'dagger' }],
  ['reckless', { do: 'attack', weapon: 'bow', distance: undefined }],
])('a %s archer who is caught in melee', (tactics, command) => {
  const table = startFight(
    stage({ Rat: foe(), Tilda: hero({}, { tactics, weapons: ['bow', 'dagger'] }) }),
    'Rat',
    'Tilda',
  );
  table.play({ do: 'attack', by: 'Rat', target: 'Tilda', dice: { attack: MISS } });
  expect(decision(table, 'Tilda')).toMatchObject(command);
});

test('an injury’s modifier counts in what a tactic dares, and in the chances on offer', () => {
  const status = { injuries: [{ part: 'head', healsAt: null }] };
  const played = (modifier: number) => {
    const table = stage({
      Tilda: hero({ 'first-aid': 7 }, { tactics: 'cautious', status }),
      Rat: foe({ boxing: 8 }, { status }),
      Fallen: hero({}, { status: { wounds: 12 } }),
    });
    table.play({ do: 'set-table', table: 'injuries', rows: [{ id: 'head', modifier }] });
    startFight(table, 'Tilda', 'Rat');
    const attack = { do: 'attack', by: 'Tilda', target: 'Rat' };
    const { events } = playScripted(tassar, table.state, attack, {}, seededDie(1));
    const check = tassar.display.offers(table.state, table.get('Tilda')).find(({ id }) => id === 'check')!;
    const traits = fillForm(check).fields.flatMap((field) => (field.kind === 'one' ? field.options : []));
    return {
      tilda: decision(table, 'Tilda').do,
      parries: events.some(({ key }) => key.startsWith('event.parry')),
      offered: traits.find(({ id }) => id === 'skill:first-aid')?.label,
    };
  };
  expect(played(0)).toMatchObject({ tilda: 'first-aid', parries: true, offered: { values: { chance: 7 } } });
  expect(played(-2)).toMatchObject({ tilda: 'attack', parries: false, offered: { values: { chance: 5 } } });
});

test('fighters pair off, and keep to their enemy', () => {
  const table = startFight(stage({ A: hero(), B: hero(), X: foe(), Y: foe() }), 'A', 'B', 'X', 'Y');
  const targets = ['A', 'B', 'X', 'Y'].map(
    (name) => table.play({ ...decision(table, name), dice: { attack: MISS } }).get(name).status.lastTarget,
  );
  expect(targets).toEqual(['Y', 'X', 'B', 'A']);
  expect(decision(nextRound(table, ['B', 'A', 'X', 'Y']), 'B')).toMatchObject({ target: 'X' });
});

test('someone who is hiding is passed over while another is in view', () => {
  const Shy = hero({}, { status: { hiding: true } });
  const targetAmong = (heroes: object) =>
    decision(startFight(stage({ Rat: foe(), ...heroes }), 'Rat', ...Object.keys(heroes)), 'Rat');
  expect(targetAmong({ Shy, Bold: hero() })).toMatchObject({ target: 'Bold' });
  expect(targetAmong({ Bold: hero(), Shy })).toMatchObject({ target: 'Bold' });
  expect(targetAmong({ Shy })).toMatchObject({ target: 'Shy' });
});

test('a stone is thrown at a flyer that a sword can’t reach', () => {
  const table = startFight(
    stage({ Tilda: hero({}, { weapons: ['sword', 'stone'] }), Bird: foe({}, { flies: true }) }),
    'Tilda',
    'Bird',
  );
  expect(decision(table, 'Tilda')).toMatchObject({ do: 'attack', weapon: 'stone' });
});

test('a cautious medic brings a fallen friend round', () => {
  const cast = {
    Medic: hero({ 'first-aid': 8 }, { tactics: 'cautious' }),
    Friend: hero({}, { status: { wounds: 13 } }),
    Rat: foe(),
  };
  expect(decision(startFight(stage(cast), 'Medic', 'Rat'), 'Medic')).toEqual({
    do: 'first-aid',
    by: 'Medic',
    target: 'Friend',
  });
});

test.each(TACTICS)(
  '%s fights every ready foe without being barred, even with every table emptied',
  (tactics) => {
    const heroes = exampleCast(tassar).filter(({ side }) => side === undefined);
    const emptied = Object.fromEntries(Object.keys(tassar.tables).map((table) => [table, []]));
    for (const { id, sheet } of tassar.content.foes) {
      const cast = [...heroes, { name: id, side: 'foes', count: 2, sheet }].map((each) => ({
        ...each,
        tactics,
      }));
      expect(
        simulate(tassar.rules, newState(tassar, { cast }), { seed: id, fights: 8 }).attacks,
      ).toBeGreaterThan(8);
      expect(
        simulate(tassar.rules, newState(tassar, { cast, tables: emptied }), { seed: id, fights: 1 }).attacks,
      ).toBe(0);
    }
  },
);
