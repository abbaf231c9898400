import { describe, expect, test } from 'vitest';
import { teach } from '../../../../test/powers.ts';
import { at, fightOn } from '../../../../test/tassar-board.ts';
import { stage, type Stage, startFight } from '../../../../test/tassar.ts';
import { hasCondition } from '../../../engine/conditions/borne.ts';
import { fillForm } from '../../../engine/fill-form.ts';
import { tassar } from '../index.ts';

const MOUSE = {
  strength: 6,
  speed: 6,
  knowledge: 6,
  toughness: 6,
  skills: { melee: { level: 1, chance: 7 } },
};
const FOE = { ...MOUSE, side: 'foes' };
const bite = { do: 'use-power', by: 'Viper', power: 'viper-bite', targets: ['Tilda'] };
const BITTEN = { power: [2, 3], resist: [5, 6] };

function withPower(table: Stage, power: string | object = 'viper-bite', who = 'Viper') {
  teach(tassar, table.state, who, power);
  return table;
}

const meeting = (viper = {}) => withPower(stage({ Viper: { ...FOE, ...viper }, Tilda: MOUSE }));
const offerOf = (table: Stage, who: string, id: string) =>
  tassar.display.offers(table.state, table.get(who)).find((offer) => offer.id === id)!;

describe('power/use', () => {
  test('a bite is a check on the skill and one to resist, and ends hiding and the turn in melee', () => {
    const table = startFight(meeting(), 'Viper', 'Tilda');
    table.play({ do: 'set-status', who: 'Viper', hiding: true }).play({ ...bite, dice: BITTEN });
    expect(table.events.flatMap(({ roll, sums }) => (roll ? sums![0]!.total : [])).slice(0, 2)).toEqual([
      7, 6,
    ]);
    expect(table.get('Viper').status).toMatchObject({
      hiding: false,
      engaged: ['Tilda'],
      powersUsed: { 'viper-bite': 1 },
    });
    expect([hasCondition(table.get('Tilda'), 'poisoned'), table.state.scene.current]).toEqual([
      true,
      'Tilda',
    ]);
  });

  test('a waiting enemy may break in, and then nothing is spent', () => {
    const table = startFight(meeting(), 'Tilda', 'Viper').play({ do: 'wait', by: 'Tilda' });
    table.play({ ...bite, choose: { interrupt: ['interrupt'] } });
    expect(table.state.scene.current).toBe('Tilda');
    expect(table.get('Viper').status).toMatchObject({ acted: false, engaged: [] });
    expect(table.get('Viper').status.powersUsed).toBeUndefined();
  });

  test('a flyer must swoop before it can touch', () => {
    const table = startFight(meeting({ flies: true }), 'Viper', 'Tilda');
    expect(table.refusal(bite)?.rule).toBe('tassar/flying-attack');
    table.play({ do: 'swoop', by: 'Viper', target: 'Tilda', dice: { fly: [1, 1] } });
    expect(table.refusal(bite)).toBeUndefined();
  });

  test('in a chase a special failure forces a crash check', () => {
    const table = meeting().play({
      do: 'start-chase',
      by: 'Tilda',
      dice: { initiative: { Viper: [6], Tilda: [1] } },
    });
    table.play({ ...bite, dice: { power: [5, 5], crash: [1, 2] } });
    expect(table.events.map(({ key }) => key)).toContain('event.crash.success');
  });

  test('on a board its form makes the move that the touch needs', () => {
    const table = withPower(fightOn({ Viper: { ...FOE, at: at(0, 0) }, Tilda: { ...MOUSE, at: at(4, 0) } }));
    expect(table.refusal(bite)?.rule).toBe('board/reach');
    const { command } = fillForm(offerOf(table, 'Viper', 'power:viper-bite'));
    expect(tassar.display.board.plan(table.state, command)).toMatchObject({
      aims: [{ target: 'Tilda', kind: 'blow' }],
    });
    expect(hasCondition(table.play({ ...command, dice: BITTEN }).get('Tilda'), 'poisoned')).toBe(true);
  });
});

test('power/resist: the surprised don’t, and protection doesn’t count unless the row says so', () => {
  const table = withPower(stage({ Viper: FOE, Tilda: { ...MOUSE, armour: 'medium' } }), {
    id: 'sting',
    damage: '4',
    resist: 'speed',
    armour: true,
  });
  withPower(table, { id: 'burn', damage: '4' });
  table.play({ do: 'set-status', who: 'Tilda', surprised: true });
  expect(table.play({ ...bite, power: 'sting' }).get('Tilda').status.wounds).toBe(1);
  expect(table.play({ ...bite, power: 'burn' }).get('Tilda').status.wounds).toBe(5);
});

test('power/cost: a night in camp brings uses back, and the card counts them', () => {
  const table = withPower(stage({ Tilda: MOUSE }), 'cheer', 'Tilda');
  const cheer = { do: 'use-power', by: 'Tilda', power: 'cheer', targets: ['Tilda'] };
  table.play({ ...cheer, dice: { power: [1, 2] } });
  expect(table.refusal(cheer)).toMatchObject({ rule: 'power/cost', forcible: true });
  expect(tassar.display.card(table.state, table.get('Tilda')).facts).toContainEqual(
    expect.objectContaining({ values: expect.objectContaining({ left: 0, uses: 1 }) }),
  );
  expect(table.play({ do: 'camp' }).refusal(cheer)).toBeUndefined();
});

test('power/effects: a herb is in view once a friend is hurt, and starts on the worst hurt', () => {
  const table = stage({ Tilda: MOUSE, Bo: MOUSE, Ulla: MOUSE });
  table.get('Tilda').items = [{ kind: 'healing-herb', count: 2 }];
  const herb = () => offerOf(table, 'Tilda', 'power:herb-cure:0');
  expect(herb().rank).toBe('more');
  table.play({ do: 'damage', who: 'Bo', amount: 1 }).play({ do: 'damage', who: 'Ulla', amount: 5 });
  expect(herb().rank).toBe('main');
  table.play({ ...fillForm(herb()).command, dice: { healing: [3] } });
  expect([table.get('Ulla').status.wounds, table.get('Tilda').items![0]!.count]).toEqual([2, 1]);
});
