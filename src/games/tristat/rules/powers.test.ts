import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { teach } from '../../../../test/powers.ts';
import { duel, MISS, onBoard } from '../../../../test/tristat-stage.ts';
import { hasCondition } from '../../../engine/conditions/borne.ts';
import { fillForm } from '../../../engine/fill-form.ts';
import { attempt } from '../../../engine/hosts/table-host.ts';
import { loadScenario } from '../../../index.ts';
import { tristat } from '../index.ts';

const [PASS, FAIL] = [[1, 2], MISS];
const SCREAM = { id: 'scream', cost: 10, resist: 'soul', damage: '2d6', condition: 'frightened', rounds: 2 };
const HERO = { side: 'heroes' };
const scream = { do: 'use-power', by: 'Boris', power: 'scream', targets: ['Aino'] };

function haunted(cells = {}, table = duel({ Veikko: HERO })) {
  teach(tristat, table.state, 'Boris', { ...SCREAM, ...cells });
  return table;
}

test('a file’s power does its damage once for all, with no ACV, and only to those who fail', async () => {
  const sixes = { body: 6, mind: 6, soul: 6 };
  const scenario = await loadScenario({
    game: 'tristat',
    tables: {
      conditions: [{ id: 'frozen', name: 'Frozen', noAction: true }],
      powers: [{ ...SCREAM, name: 'Scream', condition: 'frozen' }],
    },
    cast: [
      { name: 'Aino', ...sixes },
      { name: 'Veikko', ...sixes },
      { name: 'Hiisi', side: 'foes', body: 9, mind: 6, soul: 10, powers: ['scream'] },
    ],
    steps: [
      {
        ...scream,
        by: 'Hiisi',
        targets: ['Aino', 'Veikko'],
        dice: { resist: { Aino: FAIL, Veikko: PASS }, damage: [3, 4] },
      },
    ],
  });
  expect(scenario.odds().cast[0]).toMatchObject({ getsCondition: '1', damage: { 7: '1' } });
  scenario.play();
  expect(scenario.story()).toMatch(/Aino is now Frozen for 2 rounds/i);
  expect(scenario.cast).toMatchObject([{ hp: 53 }, { hp: 60 }, { ep: 70 }]);
});

test('the example does what its comments say', async () => {
  const scenario = await loadScenario(readFileSync('examples/tristat-haunting.yaml', 'utf8'));
  scenario.play({ steps: 2 });
  expect(scenario.cast).toMatchObject([{ hp: 52 }, { hp: 75, ep: 45 }, { ep: 50 }]);
});

describe('power/use', () => {
  test('is the turn’s action, and a failed roll to use it still costs', () => {
    const table = haunted({ roll: 'mind' });
    table.start({ Aino: 2, Boris: 6, Veikko: 1 });
    table.play({
      ...scream,
      modifiers: [{ name: 'Wind', amount: 2 }],
      keepTurn: true,
      dice: { power: [2, 3] },
    });
    expect([table.needs('power'), table.report('Boris').ep, table.lost('Aino')]).toEqual([[4], 50, 0]);
    expect(table.barred(scream)).toBe('tristat/turn');
  });

  test('whoever falls in a tie still uses theirs', () => {
    const table = haunted({ damage: '70', resist: undefined });
    teach(tristat, table.state, 'Aino', 'scream');
    table.start({ Aino: 6, Boris: 6, Veikko: 1 });
    table.play(scream).play({ ...scream, by: 'Aino', targets: ['Boris'] });
    expect([table.hp('Aino'), table.hp('Boris')]).toEqual([-10, -10]);
  });

  test('the held can use one, and the pinned can’t', () => {
    const table = haunted();
    table.play({ do: 'set-status', who: 'Boris', heldBy: 'Aino' });
    expect(table.barred(scream)).toBeUndefined();
    table.play({ do: 'set-status', who: 'Boris', pinned: true });
    expect(table.barred(scream)).toBe('tristat/pin');
  });

  test('another’s power is barred, and a deleted one is impossible and no button', () => {
    const table = haunted();
    expect(table.barred({ ...scream, by: 'Veikko' })).toBe('power/cost');
    table.state.tables = tristat.tables;
    expect(table.barred(scream)).toBe('impossible');
    expect(tristat.display.offers(table.state, table.get('Boris')).map(({ id }) => id)).not.toContain(
      'power:scream',
    );
  });
});

describe('power/cost', () => {
  const free = { resist: undefined, damage: '1' };

  test('too few EP bar it, and forcing it takes what there is', () => {
    const table = haunted(free);
    table.play({ do: 'set-status', who: 'Boris', ep: 9 });
    expect(table.barred(scream)).toBe('power/cost');
    table.play({ ...scream, force: true });
    expect(table.get('Boris').status.epSpent).toBe(60);
  });

  test('uses come back after an hour of rest in one go, or by the GM’s hand', () => {
    const table = haunted({ ...free, cost: 0, uses: 1 });
    table
      .play(scream)
      .play({ do: 'pass-time', hours: 0.5 })
      .play({ do: 'pass-time', hours: 8, resting: false });
    expect(table.barred(scream)).toBe('power/cost');
    table.play({ do: 'pass-time', hours: 1 });
    expect(table.get('Boris').status).not.toHaveProperty('powersUsed');
    table.play({ do: 'set-uses', who: 'Boris', power: 'scream', left: 0 });
    expect(table.barred(scream)).toBe('power/cost');
    expect(table.barred({ do: 'set-uses', who: 'Boris', power: 'scream', left: 2 })).toBe('impossible');
  });

  test('one in an item takes the item and no EP', () => {
    const table = haunted(free);
    table.get('Aino').items = [{ name: 'Whistle', count: 1, power: 'scream' }];
    const blow = { ...scream, by: 'Aino', item: 'whistle', targets: ['Boris'] };
    table.play(blow);
    expect([table.get('Aino').items![0]!.count, table.report('Aino').ep, table.lost('Boris')]).toEqual([
      0, 60, 1,
    ]);
    expect(table.barred(blow)).toBe('impossible');
  });
});

describe('power/resist', () => {
  test('everyone is asked at once, each once, with the scene’s and the GM’s modifiers', () => {
    const table = haunted({ damage: undefined });
    table.play({ do: 'add-modifier', name: 'Dread', amount: 1, on: 'all' });
    const command = {
      ...scream,
      targets: ['Aino', 'Veikko', 'Aino'],
      resistModifiers: [{ name: 'Earplugs', amount: -3 }],
    };
    expect(attempt(tristat, table.state, { command, answers: {} })).toMatchObject({
      questions: ['Aino', 'Veikko'].map((by) => ({ by, purpose: 'resist', need: { total: 8 } })),
    });
  });

  test('a feature counts for the target who has it', () => {
    const table = haunted(
      { damage: undefined },
      duel({ Veikko: { ...HERO, features: [{ name: 'Iron will', modifier: -2 }] } }),
    );
    table.play({
      ...scream,
      targets: ['Aino', 'Veikko'],
      resistFeatures: ['Iron will'],
      dice: { resist: [...PASS, ...PASS] },
    });
    expect(table.needs('resist')).toEqual([6, 8]);
  });

  test('the unconscious don’t, the dead are passed over, and a fumble adds nothing', () => {
    const table = haunted({}, duel({ Veikko: HERO, Saara: HERO }));
    table
      .play({ do: 'set-status', who: 'Veikko', knockedOut: 5 })
      .play({ do: 'set-status', who: 'Saara', dead: true });
    table.play({ ...scream, targets: ['Aino', 'Veikko', 'Saara'], dice: { damage: [3, 4], resist: [6, 6] } });
    expect(['Aino', 'Veikko', 'Saara'].map(table.lost)).toEqual([7, 7, 0]);
    expect(table.barred({ ...scream, targets: ['Saara'] })).toBe('power/targets');
  });

  test('friends don’t resist what only helps, but enemies do', () => {
    const table = haunted({ damage: undefined, condition: 'inspired' }, duel({ Ivan: {} }));
    table.play({ ...scream, targets: ['Aino', 'Ivan'], dice: { resist: { Aino: PASS } } });
    expect(['Aino', 'Ivan'].map((name) => hasCondition(table.get(name), 'inspired'))).toEqual([false, true]);
  });
});

describe('power/effects', () => {
  test.each([
    [false, 7],
    [true, 4],
  ])('with armour: %s, 7 damage against armour 3 does %i', (armour, lost) => {
    const table = haunted({ armour }, duel({ Aino: { armour: [{ value: 3 }] } }));
    table.play({ ...scream, dice: { damage: [3, 4], resist: FAIL } });
    expect(table.lost('Aino')).toBe(lost);
  });

  test('healing wakes the fallen, and stops at whole', () => {
    const table = duel({ Veikko: HERO });
    teach(tristat, table.state, 'Aino', 'mend');
    const mend = {
      do: 'use-power',
      by: 'Aino',
      power: 'mend',
      targets: ['Veikko'],
      dice: { healing: [6, 6, 6] },
    };
    table.play({ do: 'set-status', who: 'Veikko', hp: -5 }).play(mend);
    expect([table.hp('Veikko'), table.log.at(-1)]).toEqual([
      13,
      expect.stringMatching(/Veikko (wakes|comes)/),
    ]);
    table.play({ do: 'set-status', who: 'Veikko', hp: 58 }).play(mend);
    expect(table.hp('Veikko')).toBe(60);
  });
});

describe('on a board', () => {
  const wall = [
    [8, 12],
    [14, 12],
  ];
  const yard = (cells: object) =>
    haunted(
      { damage: '5', resist: undefined, ...cells },
      onBoard(
        {
          Boris: { at: [2, 10] },
          Aino: { at: [10, 10] },
          Veikko: { ...HERO, at: [10, 13] },
          Ivan: { at: [12, 10] },
          Saara: HERO,
        },
        { walls: [wall] },
      ),
    );
  const burst = { ...scream, targets: undefined };
  const losses = (table: ReturnType<typeof yard>) =>
    ['Boris', 'Aino', 'Veikko', 'Ivan', 'Saara'].map(table.lost);
  const formOf = (table: ReturnType<typeof yard>) =>
    fillForm(tristat.display.offers(table.state, table.get('Boris')).find(({ id }) => id === 'power:scream')!)
      .command;

  test('power/targets: range and sight hold from where the move ends, and not for those off the board', () => {
    const table = yard({ range: 5 });
    expect(table.barred(scream)).toBe('board/distance');
    expect(table.barred({ ...scream, to: [5, 10] })).toBeUndefined();
    expect(table.barred({ ...scream, to: [9, 8], targets: ['Veikko'] })).toBe('board/sight');
    expect(table.barred({ ...scream, targets: ['Saara'] })).toBeUndefined();
  });

  test('power/targets: a touch needs reach, its form makes the move, and it ends in melee', () => {
    const table = yard({ range: 0, targets: 'one' });
    table.play({ do: 'place', who: 'Boris', at: [6, 10] });
    table.start({ Boris: 6, Aino: 4, Veikko: 3, Ivan: 2, Saara: 1 });
    table.play({ do: 'run-away', who: ['Saara'] });
    expect(table.barred(scream)).toBe('board/reach');
    expect(table.barred({ ...scream, targets: ['Saara'] })).toBe('morale/withdrawal');
    table.play(formOf(table));
    expect([table.lost('Aino'), table.get('Aino').status.combat.inMeleeWith]).toEqual([5, 'Boris']);
  });

  test('power/area: it catches friends too and stops at walls, as its plan shows', () => {
    const table = yard({ targets: 'area', radius: 3 });
    const command = { ...burst, at: [10, 10] };
    expect(tristat.display.board.plan(table.state, command)?.area).toMatchObject({
      radius: 3,
      caught: ['Aino', 'Ivan'],
    });
    expect(losses(table.play(command))).toEqual([0, 5, 0, 5, 0]);
    expect(losses(table.play({ ...scream, targets: ['Aino', 'Saara'], spared: ['Ivan'] }))).toEqual([
      0, 10, 0, 5, 5,
    ]);
    expect(table.barred({ ...command, targets: ['Veikko'] })).toBe('power/area');
    expect(table.barred({ ...burst, at: [13, 13] })).toBe('board/sight');
    expect(table.barred(burst)).toBe('impossible');
  });

  test('power/area: the form starts on a spot that spares friends', () => {
    const table = yard({ targets: 'area', radius: 3 });
    expect(losses(table.play(formOf(table))).slice(0, 4)).toMatchObject({ 0: 0, 1: 5, 3: 0 });
  });

  test('power/area: with a range of 0 it spreads from its user, who is unharmed', () => {
    expect(losses(yard({ targets: 'area', range: 0, radius: 8 }).play(burst) as never)).toEqual([
      0, 5, 0, 0, 0,
    ]);
  });
});

test('a power is in view after the attack, with every enemy who is up already picked', () => {
  const table = haunted({}, duel({ Veikko: HERO, Saara: HERO, Ivan: {} }));
  for (const id of ['mend', 'gaze', 'ward']) teach(tristat, table.state, 'Boris', id);
  table.start({ Boris: 6, Aino: 4, Veikko: 3, Ivan: 2, Saara: 1 });
  table.play({ do: 'set-status', who: 'Saara', hp: -1 });
  const main = tristat.display.offers(table.state, table.get('Boris')).filter(({ rank }) => rank === 'main');
  expect(main.map(({ id }) => id).slice(0, 3)).toEqual(['attack', 'power:scream', 'power:gaze']);
  expect(fillForm(main[1]!).command).toMatchObject({ targets: ['Aino', 'Veikko'] });
});
