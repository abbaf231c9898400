import { describe, expect, test } from 'vitest';
import {
  chancesIn,
  foe,
  hero,
  inOrder,
  MISS,
  nextRound,
  stage,
  type Stage,
  startFight,
  statusOf,
  swing,
  turnOf,
} from '../../../../test/tassar.ts';
import { fillForm } from '../../../engine/fill-form.ts';
import { attempt } from '../../../engine/hosts/table-host.ts';
import type { Command } from '../../../engine/perform.ts';
import { tassar } from '../index.ts';

const four = () => startFight(stage({ A: hero(), B: foe(), C: hero(), D: foe() }), 'A', 'B', 'C', 'D');

function restOfRound(table: Stage) {
  const turns: string[] = [];
  for (let by = turnOf(table); by !== null; by = turnOf(table.play({ do: 'end-turn', by }))) turns.push(by);
  return turns;
}

test('tassar/initiative: speed 6 rolling 3 goes before speed 5 rolling 4', () => {
  const table = stage({ Slow: foe({}, { speed: 5 }), Quick: hero() });
  table.play({ do: 'start-fight', dice: { initiative: { Slow: [4], Quick: [3] } } });
  expect(table.state.scene.order).toEqual(['Quick', 'Slow']);
});

test('tassar/initiative: equal speeds roll a die each, until they differ, and every round is rolled anew', () => {
  const table = stage({ A: hero(), B: foe(), C: foe() });
  table.play({ do: 'start-fight', dice: { initiative: [3, 3, 3], tie: { A: [2, 1], B: [5], C: [2, 4] } } });
  expect(restOfRound(table)).toEqual(['B', 'C', 'A']);
  expect(restOfRound(nextRound(table, ['A', 'C', 'B']))).toEqual(['A', 'C', 'B']);
});

test('tassar/initiative: a fight needs two sides, and ends when only one is up', () => {
  expect(stage({ A: hero() }).refusal({ do: 'start-fight' })?.reason).toBe('bar.one-side');
  const table = four().play({ do: 'damage', who: 'B', amount: 18 });
  expect(table.state.scene.round).toBe(1);
  expect(table.play({ do: 'set-status', who: 'D', absent: 'surrendered' }).state.scene.round).toBeNull();
});

test('a foe who has given up stays out of the next fight on screen, but not of one that names nobody', () => {
  const table = four().play({ do: 'set-status', who: 'D', absent: 'surrendered' }).play({ do: 'end-fight' });
  expect(fillForm(tassar.display.sceneOffers(table.state)[0]!).command).toEqual({
    do: 'start-fight',
    fighters: ['A', 'B', 'C'],
  });
  expect(startFight(table, 'A', 'B', 'C', 'D').state.scene.order).toContain('D');
});

describe('tassar/turn', () => {
  test('an action ends the turn, and there is no acting out of turn or twice', () => {
    const table = four();
    expect(table.refusal({ do: 'attack', by: 'B', target: 'A' })).toMatchObject({
      rule: 'tassar/turn',
      forcible: true,
    });
    expect(table.refusal({ do: 'next-round' })?.forcible).toBe(true);
    table.play({ ...swing('A', 'B'), keepTurn: true });
    expect(table.refusal({ do: 'attack', by: 'A', target: 'B' })?.reason).toMatchObject({
      key: 'bar.no-action',
    });
    expect(turnOf(table.play({ do: 'move', by: 'A' }))).toBe('B');
    expect(turnOf(table.play(swing('B', 'A')))).toBe('C');
  });

  test('the GM can force what is barred, which the log says, and the turn stays where it was', () => {
    const table = four().play({ ...swing('C', 'B'), force: true });
    expect(table.log[1]).toBe('The GM allows it anyway. C has to wait for their turn.');
    expect(turnOf(table)).toBe('A');
  });

  test('the move is never split, and running takes the action', () => {
    const table = four().play({ do: 'move', by: 'A' });
    expect(table.refusal({ do: 'move', by: 'A' })?.reason).toMatchObject({ key: 'bar.no-move' });
    expect(table.play({ do: 'move', by: 'A', run: true }).log).toEqual(['A runs up to 6 dm.']);
    expect(table.play({ do: 'move', by: 'B', run: true }).log).toEqual(['B runs up to 12 dm.']);
    expect(turnOf(table)).toBe('C');
  });

  test('dropping prone and dropping a weapon are free, but standing and picking up are actions', () => {
    const table = startFight(stage({ A: hero({}, { weapons: ['sword'] }), B: foe() }), 'A', 'B');
    table.play({ do: 'drop-prone', by: 'A' }).play({ do: 'drop-weapon', by: 'A' });
    expect(table.get('A').status).toMatchObject({ acted: false, posture: 'prone', inHand: null });
    expect(table.refusal({ do: 'attack', by: 'A', target: 'B', weapon: 'sword' })?.reason).toMatchObject({
      key: 'bar.dropped',
    });
    expect(turnOf(table.play({ do: 'stand', by: 'A' }))).toBe('B');
    nextRound(table, ['A', 'B']).play({ do: 'pick-up', by: 'A', weapon: 'sword' });
    expect([table.get('A').status.inHand, turnOf(table)]).toEqual(['sword', 'B']);
  });

  test('in a fight a weapon has to be drawn, and outside one it is simply used', () => {
    const table = stage({ A: hero({}, { weapons: ['sword', 'axe'] }), B: foe() });
    startFight(table.play({ ...swing('A', 'B'), weapon: 'axe' }), 'A', 'B');
    expect(table.refusal({ do: 'attack', by: 'A', target: 'B', weapon: 'sword' })?.reason).toMatchObject({
      key: 'bar.not-drawn',
    });
    expect(table.play({ do: 'draw', by: 'A', weapon: 'sword' }).get('A').status).toMatchObject({
      inHand: 'sword',
      acted: true,
    });
  });

  test('hiding and whatever the GM names are actions, and attacking gives a hiding place away', () => {
    const table = four().play({ do: 'hide', by: 'A', dice: { check: [1, 2] } });
    expect(table.play({ do: 'other-action', by: 'B', what: 'climbs a stalk' }).log).toEqual([
      'B: climbs a stalk',
    ]);
    expect([table.get('A').status.hiding, turnOf(table)]).toEqual([true, 'C']);
    expect(nextRound(table, ['A', 'B', 'C', 'D']).play(swing('A', 'B')).get('A').status.hiding).toBe(false);
  });
});

describe('tassar/delay', () => {
  test('the interruption resolves first, and the one interrupted then goes on', () => {
    const table = four().play({ do: 'wait', by: 'A' }).play({ do: 'end-turn', by: 'B' });
    expect(restOfRound(table.play(swing('A', 'B')))).toEqual(['C', 'D']);
  });

  test('rival interruptions go in initiative order, whoever speaks first', () => {
    for (const rivals of [
      ['A', 'B'],
      ['B', 'A'],
    ]) {
      const table = four().play({ do: 'wait', by: 'A' }).play({ do: 'wait', by: 'B' });
      for (const by of rivals) table.play({ do: 'interrupt', by });
      expect(restOfRound(table)).toEqual(['A', 'B', 'C', 'D']);
    }
  });

  test('the last in the order can’t wait, and a wait lapses with the round', () => {
    const table = four()
      .play({ do: 'wait', by: 'A' })
      .play({ do: 'end-turn', by: 'B' })
      .play({ do: 'end-turn', by: 'C' });
    expect(table.refusal({ do: 'wait', by: 'D' })?.rule).toBe('tassar/delay');
    expect(nextRound(table, ['B', 'A', 'C', 'D']).refusal({ do: 'attack', by: 'A', target: 'B' })?.rule).toBe(
      'tassar/turn',
    );
  });
});

describe('tassar/surprise', () => {
  const ambush = (chances: Record<string, number>, ...order: string[]) =>
    stage({ A: hero(chances, { weapons: ['sword'] }), B: foe() }).play({
      do: 'start-fight',
      surprised: ['A'],
      dice: inOrder(...order),
    });

  test.each([
    [5, 6],
    [9, 9],
  ])('with a best fighting skill of %i the check is against %i', (throwing, chance) => {
    const table = ambush({ throwing }, 'A', 'B').play({
      do: 'snap-out',
      by: 'A',
      dice: { surprise: [1, 2] },
    });
    expect(chancesIn(table)).toEqual([chance]);
    expect(table.refusal({ do: 'attack', by: 'A', target: 'B' })).toBeUndefined();
  });

  test('the frozen can neither act nor defend, and try again next round at the same chance', () => {
    const table = ambush({ fencing: 9 }, 'A', 'B');
    expect(table.refusal({ do: 'attack', by: 'A', target: 'B' })?.rule).toBe('tassar/surprise');
    table.play({ do: 'snap-out', by: 'A', dice: { surprise: MISS } });
    expect(table.refusal({ do: 'attack', by: 'B', target: 'A', defence: 'fencing' })?.rule).toBe(
      'tassar/surprise',
    );
    table.play({ do: 'attack', by: 'B', target: 'A', dice: { attack: MISS } });
    expect(
      chancesIn(nextRound(table, ['A', 'B']).play({ do: 'snap-out', by: 'A', dice: { surprise: MISS } })),
    ).toEqual([9]);
  });
});

describe('a change to the cast in the middle of a round skips and repeats nobody', () => {
  const atB = () => four().play({ do: 'end-turn', by: 'A' });
  const { side, ...sheet } = foe({}, { speed: 7 });

  test.each([
    [6, ['B', 'E', 'C', 'D']],
    [3, ['B', 'E', 'C', 'D']],
    [2, ['B', 'C', 'E', 'D']],
    [1, ['B', 'C', 'D', 'E']],
  ])('a foe who joins and rolls %i', (face, turns) => {
    const table = atB().play({
      do: 'add',
      cast: [{ id: 'E', name: 'E', side, sheet }],
      dice: { initiative: [face] },
    });
    expect(restOfRound(table)).toEqual(turns);
  });

  test.each([
    ['A', ['B', 'C', 'D']],
    ['B', ['C', 'D']],
    ['C', ['B', 'D']],
    ['D', ['B', 'C']],
  ])('%s falling, being removed or being archived', (who, turns) => {
    expect(restOfRound(atB().play({ do: 'damage', who, amount: 18 }))).toEqual(turns);
    expect(restOfRound(atB().play({ do: 'remove', who: [who] }))).toEqual(turns);
    expect(restOfRound(atB().play({ do: 'archive', who }))).toEqual(turns);
  });

  test('someone who has acted, faints and is healed gets no second turn', () => {
    const table = atB().play({ do: 'damage', who: 'A', amount: 12, dice: { faint: [1, 1] } });
    expect(restOfRound(table.play({ do: 'set-status', who: 'A', wounds: 3 }))).toEqual(['B', 'C', 'D']);
  });
});

describe('tassar/delay: an attack that has been declared', () => {
  const waiting = () => four().play({ do: 'wait', by: 'A' });
  const ATTACK = { do: 'attack', by: 'B', target: 'C', move: true } as const;

  test.each([ATTACK, { ...ATTACK, do: 'tackle' }])(
    'a waiting enemy may break in before $do, which then costs nothing',
    (command) => {
      const table = waiting().play({ ...command, choose: { interrupt: ['interrupt'] } });
      expect(table.log.at(-1)).toBe('A breaks in.');
      expect(statusOf(table, 'B')).toMatchObject({
        acted: false,
        moved: false,
        engaged: [],
        lastTarget: 'C',
      });
      expect(restOfRound(table)).toEqual(['A', 'B', 'C', 'D']);
    },
  );

  test('she is asked at the table, but not about a friend’s attack or one that nobody sees coming', () => {
    const firstAsked = (table: Stage, command: Command) => {
      const result = attempt(tassar, table.state, { command, answers: {} });
      return result.status === 'waiting' && result.questions.map(({ purpose, by }) => `${purpose} ${by}`);
    };
    expect(firstAsked(waiting(), ATTACK)).toEqual(['interrupt A']);
    expect(firstAsked(waiting(), { ...ATTACK, unaware: true })).toEqual(['attack B']);
    const friend = waiting().play({ do: 'end-turn', by: 'B' });
    expect(firstAsked(friend, { do: 'attack', by: 'C', target: 'B' })).toEqual(['attack C']);
  });

  test('if she lets it pass, she goes on waiting', () => {
    expect(waiting().play(swing('B', 'C')).state.scene).toMatchObject({ current: 'C', waiting: ['A'] });
  });
});

test('tassar/initiative: a foe who joins while the last fighter waits gets a turn', () => {
  const { side, ...sheet } = foe();
  const table = four().play({ do: 'wait', by: 'A' });
  restOfRound(table);
  table.play({ do: 'add', cast: [{ id: 'E', name: 'E', side, sheet }], dice: { initiative: [1] } });
  expect(table.state.scene).toMatchObject({ current: 'E', waiting: ['A'] });
});

test('tassar/turn: lying down and an unloaded bow don’t last into the next fight', () => {
  const table = startFight(stage({ A: hero({}, { weapons: ['bow'] }), B: foe() }), 'A', 'B');
  table.play({ do: 'drop-prone', by: 'A' }).play(swing('A', 'B')).play({ do: 'end-fight' });
  expect(statusOf(startFight(table, 'A', 'B'), 'A')).toMatchObject({ posture: 'standing', unready: [] });
});

test('tassar/reload: after a throw, any thrown weapon needs readying', () => {
  const table = startFight(
    stage({ A: hero({}, { weapons: ['stone', 'thrown-dagger'] }), B: foe() }),
    'A',
    'B',
  );
  const again = { do: 'attack', by: 'A', target: 'B', weapon: 'thrown-dagger' };
  nextRound(table.play(swing('A', 'B')), ['A', 'B']);
  expect(table.refusal(again)?.rule).toBe('tassar/reload');
  expect(nextRound(table.play({ do: 'reload', by: 'A' }), ['A', 'B']).refusal(again)).toBeUndefined();
});

test('tassar/reload: the fight after a crash begins with every weapon ready too', () => {
  const table = startFight(stage({ A: hero({}, { weapons: ['crossbow'] }), B: foe() }), 'A', 'B');
  restOfRound(table.play(swing('A', 'B')));
  table.play({ do: 'start-chase', by: 'A', dice: inOrder('A', 'B') });
  table.play({ do: 'crash-check', who: 'B', dice: { crash: [3, 4], ...inOrder('A', 'B') } });
  expect(statusOf(table, 'A').unready).toEqual([]);
});
