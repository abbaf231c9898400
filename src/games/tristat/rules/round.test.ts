import { expect, test } from 'vitest';
import { duel, MISS } from '../../../../test/tristat-stage.ts';
import { tristat } from '../index.ts';

const ON_ONE_HP = { status: { wounds: [{ points: 59 }] } };
const HIT_FOR_8 = { defence: 'none', dice: { attack: [2, 3], damage: [4] } };
const BY_BORIS = { by: 'Boris', target: 'Aino' };
const PISTOL = { weapons: ['medium-pistol'] };

test('tristat/initiative: ACV + d6, highest first, rolled again every round', () => {
  const fight = duel({ Boris: { overrides: { acv: 8 } } });
  fight.start({ Aino: 4, Boris: 1 });
  expect(fight.needs('initiative')).toEqual([10, 9]);
  expect(fight.acting()).toEqual(['Aino']);
  expect(fight.barred(BY_BORIS)).toBe('tristat/initiative');
  expect(fight.barred({ do: 'next-round' })).toBe('tristat/wait');
  fight.pass('Aino', 'Boris');
  expect(fight.acting()).toEqual([]);
  fight.next({ Aino: 2, Boris: 1 });
  expect(fight.acting()).toEqual(['Boris']);
});

test('tristat/initiative: two tied fighters on 1 HP each hit for 8, and both fall', () => {
  const fight = duel({ Aino: ON_ONE_HP, Boris: ON_ONE_HP });
  fight.start({ Aino: 3, Boris: 3 });
  expect(tristat.display.scene(fight.state).order).toEqual([
    { who: ['Aino', 'Boris'], initiative: 9, phase: 'now' },
  ]);
  fight.attack(HIT_FOR_8);
  expect(fight.acting()).toEqual(['Boris']);
  fight.attack({ ...BY_BORIS, ...HIT_FOR_8 });
  expect([fight.hp('Aino'), fight.hp('Boris')]).toEqual([-7, -7]);
  expect(fight.state.scene.fight).toBeNull();
});

test('tristat/initiative: shock in a tie costs the next turn, not the tied one, whoever is entered first', () => {
  for (const borisFirst of [true, false]) {
    const fight = duel({ Boris: { overrides: { sv: 3 } } });
    fight.start({ Aino: 3, Boris: 3 });
    const borisNeeds = () => (fight.attack({ ...BY_BORIS, dice: { attack: MISS } }), fight.needs('attack'));
    const before = borisFirst ? borisNeeds() : [];
    fight.attack({ defence: 'none', dice: { ...HIT_FOR_8.dice, shock: [4, 4] } });
    expect(borisFirst ? before : borisNeeds()).toEqual([6]);
    expect(fight.get('Boris').status).toMatchObject({ shockRounds: 2, incapacitated: true });
  }
});

test('tristat/initiative: being grabbed or disarmed in a tie leaves the tied action as it was', () => {
  const fight = duel({ Boris: PISTOL, Carl: { side: 'heroes', ...PISTOL } });
  fight.start({ Aino: 3, Boris: 3, Carl: 3 });
  fight.play({ do: 'grab', by: 'Aino', target: 'Boris', defence: 'none', dice: { attack: [2, 3] } });
  fight.attack({ by: 'Carl', called: 'disarm', friend: null, defence: 'none', dice: { attack: [1, 1] } });
  fight.attack({ ...BY_BORIS, dice: { attack: MISS } });
  expect(fight.log[0]).toBe('Boris attacks Aino (Medium pistol).');
  expect(fight.needs('attack')).toEqual([6]);
  expect(fight.get('Boris').status.hand).toBe('unarmed');
});

test('tristat/initiative: joining or leaving mid-round moves nobody’s turn', () => {
  const fight = duel({ Carl: {} });
  const join = (name: string, face: number) =>
    fight.play({
      do: 'add',
      cast: [{ id: name, name, side: 'foes', sheet: { body: 6, mind: 6, soul: 6 } }],
      dice: { initiative: [face] },
    });
  fight.start({ Aino: 4, Boris: 3, Carl: 2 });
  join('Early', 6);
  join('Late', 1);
  fight.play({ do: 'remove', who: ['Boris'] });
  expect(fight.acting()).toEqual(['Aino']);
  fight.pass('Aino', 'Early');
  expect(fight.acting()).toEqual(['Carl']);
  fight.play({ do: 'remove', who: ['Carl'] });
  expect(fight.acting()).toEqual(['Late']);
});

test('tristat/wait: a waiter acts at a later gap, but interrupts nothing and carries nothing over', () => {
  const fight = duel({ Carl: {} });
  fight.start({ Aino: 6, Boris: 3, Carl: 3 });
  fight.play({ do: 'wait', by: 'Aino' });
  expect(fight.barred()).toBeUndefined();
  fight.pass('Carl');
  fight.play({ do: 'move', by: 'Boris', pace: 'walk' });
  expect(fight.barred()).toBe('tristat/wait');
  fight.pass('Boris');
  expect(fight.barred()).toBeUndefined();
  fight.next({ Aino: 1, Boris: 3, Carl: 2 });
  expect(fight.barred()).toBe('tristat/initiative');
});

test('tristat/wait: a waiter who strikes before a tie begins does take away an action in it', () => {
  const fight = duel({ Boris: ON_ONE_HP, Carl: {} });
  fight.start({ Aino: 6, Boris: 3, Carl: 3 });
  fight.play({ do: 'wait', by: 'Aino' });
  fight.attack(HIT_FOR_8);
  expect(fight.acting()).toEqual(['Carl']);
});

test.each([
  ['full-defence', { do: 'full-defence', by: 'Aino' }],
  ['undefended', { do: 'aim', by: 'Aino', target: 'Boris' }],
  ['undefended', { do: 'attack', by: 'Aino', target: 'Boris', total: true, dice: { attack: MISS } }],
])(
  'tristat/wait: %s from %o ends at its owner’s next turn, through ties, waiting and a new initiative',
  (id, step) => {
    const fight = duel({ Carl: {} });
    fight.start({ Aino: 4, Boris: 4, Carl: 1 });
    fight.play({ do: 'wait', by: 'Aino' }).pass('Boris');
    fight.play(step).pass('Carl');
    fight.next({ Aino: 2, Boris: 6, Carl: 2 });
    expect(fight.conditions('Aino')).toContain(id);
    fight.play({ do: 'wait', by: 'Boris' });
    expect(fight.acting()).toEqual(['Aino', 'Carl']);
    expect(fight.conditions('Aino')).not.toContain(id);
    fight.play({ do: 'wait', by: 'Aino' });
    expect(fight.conditions('Aino')).not.toContain(id);
  },
);

test('tristat/turn: one action and one move, and running is +1 on the attack', () => {
  const fight = duel();
  fight.start({ Aino: 6, Boris: 1 });
  fight.play({ do: 'move', by: 'Aino', pace: 'run' });
  expect(fight.barred({ move: 'walk' })).toBe('tristat/turn');
  fight.attack({ dice: { attack: MISS } });
  expect(fight.needs('attack')).toEqual([5]);

  fight.attack({ ...BY_BORIS, keepTurn: true, dice: { attack: MISS } });
  expect(fight.barred(BY_BORIS)).toBe('tristat/turn');
  expect(fight.barred({ do: 'move', by: 'Boris', pace: 'run' })).toBe('tristat/turn');
  fight.play({ do: 'move', by: 'Boris', pace: 'walk' });
  expect(fight.acting()).toEqual([]);
});

test('tristat/turn: changing weapons is an action in a fight, and free outside one', () => {
  const fight = duel({ Aino: { weapons: ['knife', 'shotgun'] } });
  expect(fight.barred({ weapon: 'shotgun' })).toBeUndefined();
  fight.start({ Aino: 6, Boris: 1 });
  expect(fight.barred({ weapon: 'shotgun' })).toBe('tristat/fast-draw');
  fight.play({ do: 'draw', by: 'Aino', weapon: 'shotgun' });
  expect([fight.get('Aino').status.hand, fight.acting()]).toEqual(['shotgun', ['Boris']]);
});

test('tristat/turn: the GM can force a barred action, which moves nobody’s turn', () => {
  const fight = duel();
  fight.start({ Aino: 6, Boris: 1 });
  fight.attack({ ...BY_BORIS, force: true, ...HIT_FOR_8 });
  expect(fight.log[1]).toBe('The GM allows it anyway. Boris doesn’t have the turn.');
  expect([fight.lost('Aino'), fight.acting()]).toEqual([8, ['Aino']]);
});

test('tristat/reload: an empty six-shot shotgun can’t fire, and is full after three turns', () => {
  const fight = duel({ Aino: { weapons: ['shotgun'], status: { fired: { shotgun: 6 } } } });
  fight.start({ Aino: 6, Boris: 1 });
  expect(fight.barred()).toBe('tristat/reload');
  const fired = [1, 2, 3].map(() => {
    fight.play({ do: 'reload', by: 'Aino' }).pass('Boris');
    fight.next({ Aino: 6, Boris: 1 });
    return fight.get('Aino').status.fired.shotgun;
  });
  expect(fired).toEqual([4, 2, 0]);
  expect(fight.barred({ do: 'reload', by: 'Aino' })).toBe('impossible');
});

test('tristat/reload: a magazine takes one action, and leaves the move', () => {
  const fight = duel({ Aino: { ...PISTOL, status: { fired: { 'medium-pistol': 15 } } } });
  fight.start({ Aino: 6, Boris: 1 });
  fight.play({ do: 'reload', by: 'Aino', move: 'run' });
  expect([fight.get('Aino').status.fired, fight.acting()]).toEqual([{ 'medium-pistol': 0 }, ['Boris']]);
});

test('tristat/reload: outside a fight there is time to reload before each shot', () => {
  const scene = duel({ Aino: { weapons: ['shotgun'], status: { fired: { shotgun: 6 } } } });
  scene.attack({ dice: { attack: MISS } });
  expect(scene.get('Aino').status.fired).toEqual({ shotgun: 1 });
});

test('tristat/fast-draw: a holstered pistol is drawn and fired at +3, and then stays in hand', () => {
  const fight = duel({ Aino: { weapons: ['knife', 'medium-pistol'] } });
  fight.start({ Aino: 6, Boris: 1 });
  fight.attack({ weapon: 'medium-pistol', dice: { attack: MISS } });
  expect([fight.needs('attack'), fight.get('Aino').status.hand]).toEqual([[3], 'medium-pistol']);
});

function aimed(weapon: string) {
  const fight = duel({ Aino: { weapons: [weapon] }, Carl: {} });
  const round = () => fight.next({ Aino: 6, Boris: 2, Carl: 1 });
  fight.start({ Aino: 6, Boris: 2, Carl: 1 });
  fight.play({ do: 'aim', by: 'Aino', target: 'Boris' });
  const shoot = (target = 'Boris') => {
    fight.pass('Boris', 'Carl');
    round();
    fight.attack({ target, dice: { attack: MISS } });
    return fight.needs('attack')[0];
  };
  return { fight, round, shoot };
}

test('tristat/aim: −1 on next round’s one attack at that target, or −2 with a scope', () => {
  const { shoot } = aimed('hunting-rifle');
  expect([shoot(), shoot()]).toEqual([7, 6]);
  expect(aimed('hunting-rifle').shoot('Carl')).toBe(6);
  expect(aimed('sniper-rifle').shoot()).toBe(6 + 2 + 2);
});

test('tristat/aim: it doesn’t accumulate, and doesn’t keep', () => {
  const secondTurn = (step: { do: string; target?: string }) => {
    const { fight, round, shoot } = aimed('hunting-rifle');
    fight.pass('Boris', 'Carl');
    round();
    fight.play({ by: 'Aino', ...step });
    return shoot();
  };
  expect(secondTurn({ do: 'aim', target: 'Boris' })).toBe(7);
  expect(secondTurn({ do: 'end-turn' })).toBe(6);
});

test('tristat/aim: there is no move and no defence', () => {
  const { fight } = aimed('hunting-rifle');
  expect(fight.barred({ ...BY_BORIS, defence: 'unarmed-defence' })).toBe('tristat/aim');
  fight.attack({ ...BY_BORIS, dice: HIT_FOR_8.dice });
  expect(fight.lost('Aino')).toBe(8);
  fight.play({ do: 'move', by: 'Carl', pace: 'walk' });
  expect(fight.barred({ do: 'aim', by: 'Carl', target: 'Aino' })).toBe('tristat/aim');
});

test('tristat/full-defence: −2 on defence rolls, and moving is allowed', () => {
  const fight = duel();
  fight.start({ Aino: 6, Boris: 1 });
  fight.play({ do: 'full-defence', by: 'Aino', move: 'run' });
  fight.attack({ ...BY_BORIS, dice: { attack: [2, 3], defence: [3, 3] } });
  expect([fight.needs('defence'), fight.lost('Aino')]).toEqual([[6], 0]);
});

test('tristat/initiative: what the GM sets in a tie holds at once, and takes nothing else away', () => {
  const fight = duel({ Boris: { ...ON_ONE_HP, ...PISTOL }, Carl: {} });
  fight.start({ Aino: 3, Boris: 3, Carl: 3 });
  fight.attack(HIT_FOR_8);
  fight
    .play({ do: 'set-status', who: 'Boris', hand: 'unarmed' })
    .play({ do: 'set-status', who: 'Carl', knockedOut: 5 });
  expect(fight.acting()).toEqual(['Boris']);
  fight.attack({ ...BY_BORIS, ...HIT_FOR_8 });
  expect(fight.log[0]).toBe('Boris attacks Aino unarmed.');
});

test('tristat/initiative: the GM can move a turn that is still to come, but not one that has come up', () => {
  const fight = duel({ Carl: {} });
  fight.start({ Aino: 6, Boris: 3, Carl: 1 });
  fight.play({ do: 'set-status', who: 'Carl', initiative: 10 }).pass('Aino');
  expect(fight.acting()).toEqual(['Carl']);
  expect(fight.barred({ do: 'set-status', who: 'Aino', initiative: 2 })).toBe('impossible');
});
