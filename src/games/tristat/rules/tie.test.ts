import { expect, test } from 'vitest';
import { duel, MISS } from '../../../../test/tristat-stage.ts';

const BY_AINO = { by: 'Aino', target: 'Boris' };
const BY_BORIS = { by: 'Boris', target: 'Aino' };
const HIT = { defence: 'none', dice: { attack: [2, 3] } };
const PARRIED = { do: 'attack', ...BY_BORIS, dice: { attack: [2, 3], defence: [1, 1] } };

function tie(members = {}, ...before: object[]) {
  const fight = duel(members);
  for (const step of before) fight.play(step);
  fight.start({ Aino: 3, Boris: 3 });
  return fight;
}

const bothOrders = <T>(one: T, other: T) => [
  [one, other],
  [other, one],
];

test.each([
  { do: 'attack', ...BY_AINO, total: true },
  { do: 'grab', ...BY_AINO, total: true },
  { do: 'aim', ...BY_AINO },
])('tristat/initiative: in a tie nobody gets both a defence and %j', (command) => {
  expect(tie().play(PARRIED).barred(command)).toBe('tristat/initiative');
  const first = tie().play({ ...command, dice: command.total ? { attack: MISS } : {} });
  expect(first.barred({ ...BY_BORIS, defence: 'unarmed-defence' })).toMatch(/aim|total-attack/);
});

test.each([
  { do: 'full-defence', by: 'Aino' },
  { do: 'tackle', ...BY_AINO, dice: { attack: MISS } },
  { do: 'drop-prone', by: 'Aino' },
])('tristat/initiative: %j leaves the defence in the same tie as it was', (command) => {
  expect(tie().play(command).play(PARRIED).needs('defence')).toEqual([4]);
});

test('tristat/shock: its last round lasts through the whole tie', () => {
  const fight = tie({ Aino: { status: { shockRounds: 1 } } });
  fight.pass('Aino');
  expect([fight.play(PARRIED).needs('defence'), fight.get('Aino').status.shockRounds]).toEqual([[3], 0]);
});

test.each([
  ['incapacitated', { attack: [1, 1], critical: [1], damage: [1, 1], shock: [5, 6] }],
  ['hurt for SV', { attack: [2, 3], damage: [1, 1], shock: [1, 2] }],
])('tristat/grab: a holder who is %s in the same tie holds nobody after it', (_, dice) => {
  const shot = { do: 'attack', ...BY_BORIS, defence: 'none', dice };
  for (const steps of bothOrders<object>(shot, { do: 'grab', ...BY_AINO, ...HIT })) {
    const fight = tie({ Boris: { weapons: ['sniper-rifle'] } });
    for (const step of steps) fight.play(step);
    expect(fight.state.scene.holds).toEqual([]);
  }
});

test('tristat/pin: it doesn’t catch someone who breaks free in the same tie', () => {
  const escape = { do: 'escape', by: 'Boris', dice: { escape: [3, 3], hold: [3, 3] } };
  for (const steps of bothOrders<object>(escape, { do: 'pin', ...BY_AINO, ...HIT })) {
    const fight = tie({}, { do: 'grab', ...BY_AINO, ...HIT });
    for (const step of steps) fight.play(step);
    expect(fight.state.scene.holds).toEqual([]);
  }
});

test('tristat/escape: a holder who has fallen in the tie doesn’t roll', () => {
  const fight = duel({ Carl: {}, Dina: { side: 'heroes' } }).play({ do: 'grab', ...BY_AINO, ...HIT });
  fight.start({ Boris: 6, Carl: 6, Aino: 2, Dina: 1 });
  fight.play({ do: 'other-action', by: 'Carl' });
  fight.play({ do: 'damage', who: 'Aino', amount: 61 }).play({ do: 'escape', by: 'Boris' });
  expect([fight.conditions('Boris'), fight.acting()]).toEqual([[], ['Boris']]);
});

test('tristat/wait: a foe who joins while the last fighter waits gets a turn, whatever its initiative', () => {
  for (const face of [1, 3, 6]) {
    const fight = duel();
    fight.start({ Boris: 4, Aino: 3 });
    fight.pass('Boris');
    const cast = [{ id: 'Late', name: 'Late', side: 'foes', sheet: fight.get('Boris').sheet }];
    fight.play({ do: 'wait', by: 'Aino' }).play({ do: 'add', cast, dice: { initiative: [face] } });
    expect([fight.barred({ by: 'Late', target: 'Aino' }), fight.barred()]).toEqual([undefined, undefined]);
  }
});
