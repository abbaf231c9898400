import { expect, test } from 'vitest';
import { foe, hero, MISS, stage, startFight, statusOf, swing } from '../../../../test/tassar.ts';
import { fillForm } from '../../../engine/fill-form.ts';
import { tassar } from '../index.ts';

const ARMED = { weapons: ['sword'] };
const FLEE = { do: 'morale', side: 'foes', choose: { morale: ['flee'] } };

/** Tilda has come to blows with Rat. */
function melee(rat: object = {}) {
  const table = stage(
    { Tilda: hero({ melee: 9 }, ARMED), Rat: foe({}, rat), Shrew: foe() },
    { morale: 'on' },
  );
  return startFight(table, 'Tilda', 'Rat', 'Shrew').play(swing('Tilda', 'Rat'));
}

const absences = (table: ReturnType<typeof stage>) =>
  ['Rat', 'Shrew'].map((id) => statusOf(table, id).absent);

test('morale/withdrawal: whoever flees from a melee gets its free attack, as in tassar/flee', () => {
  const table = melee().play({
    ...FLEE,
    choose: { ...FLEE.choose, defence: ['none'] },
    dice: { attack: MISS },
  });
  expect(table.events.filter(({ key }) => key === 'event.free-attack')).toMatchObject([
    { who: 'Tilda', target: 'Rat' },
  ]);
  expect([absences(table), table.state.scene.round]).toEqual([['fled', 'fled'], null]);
});

test('morale/withdrawal: one who is struck down by it stays where they fell', () => {
  const table = melee({ status: { wounds: 11 }, overrides: { injuryThreshold: 99 } });
  table.play({
    ...FLEE,
    choose: { ...FLEE.choose, defence: ['none'] },
    dice: { attack: [4, 4], faint: [3, 3], injury: [3, 3] },
  });
  expect([statusOf(table, 'Rat').unconscious, absences(table)]).toEqual([true, [null, 'fled']]);
});

test('morale/losing-heart: those who are mostly in melee would rather give up, which draws no blow', () => {
  const table = melee().play({ do: 'set-status', who: 'Shrew', unconscious: true });
  table.play({ do: 'morale', side: 'foes' });
  expect([statusOf(table, 'Rat').absent, statusOf(table, 'Tilda').engaged]).toEqual(['surrendered', []]);
});

test.each([
  ['a passenger goes with the carrier', { carrier: 'Rat' }, ['fled', 'fled']],
  ['even a frozen one', { carrier: 'Rat', surprised: true }, ['fled', 'fled']],
  ['the frozen give up instead', { surprised: true }, ['fled', 'surrendered']],
])('morale/withdrawal: %s', (_, status, expected) => {
  const table = startFight(
    stage({ Tilda: hero(), Rat: foe({}, { size: 3 }), Shrew: foe() }),
    'Tilda',
    'Rat',
    'Shrew',
  );
  expect(absences(table.play({ do: 'set-status', who: 'Shrew', ...status }).play(FLEE))).toEqual(expected);
});

test('morale/withdrawal: the chase that is offered next is after those who fled, and nobody is asked in it', () => {
  const table = stage({ Tilda: hero(), Rat: foe(), Shrew: foe() }, { morale: 'on' });
  startFight(table, 'Tilda', 'Rat', 'Shrew').play(FLEE);
  const { command } = fillForm(
    tassar.display.sceneOffers(table.state).find(({ id }) => id === 'start-chase')!,
  );
  expect(command).toMatchObject({ by: 'Rat', fleeing: ['Shrew'], pursuers: ['Tilda'] });
  table.play({ ...command, dice: { initiative: [1, 2, 3] } }).play({ do: 'give-up', who: ['Rat'] });
  expect(tassar.rules.decide(table.state, table.get('Shrew')).do).toBe('manoeuvre');
  expect(table.play({ do: 'run-away', who: ['Shrew'] }).state.scene.chase).toBeNull();
});
