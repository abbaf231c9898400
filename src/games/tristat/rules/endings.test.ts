import { expect, test } from 'vitest';
import { duel, MISS } from '../../../../test/tristat-stage.ts';
import { TABLES } from '../tables.ts';

const HIT = { defence: 'none', dice: { attack: [1, 2] } };
const MEDIC = { side: 'heroes', skills: { medical: 1 } };
const HOLSTERED = { weapons: ['medium-pistol'], status: { hand: 'unarmed', fired: { 'medium-pistol': 1 } } };
const SHOOT_CARL = { do: 'attack', by: 'Aino', target: 'Carl', weapon: 'medium-pistol' };

function holding(hands: number) {
  const fight = duel({ Aino: HOLSTERED, Carl: { status: { wounds: [{ points: 5, multiplier: 2 }] } } });
  fight.play({ do: 'grab', by: 'Aino', target: 'Boris', hands, ...HIT });
  fight.play({ do: 'pin', by: 'Aino', target: 'Boris', ...HIT });
  fight.start({ Aino: 6, Boris: 1, Carl: 2 });
  return fight;
}

test.each([
  SHOOT_CARL,
  { ...SHOOT_CARL, move: 'run' },
  { do: 'draw', by: 'Aino', weapon: 'medium-pistol' },
  { do: 'move', by: 'Aino', pace: 'walk' },
  { do: 'tackle', by: 'Aino', target: 'Carl' },
  { do: 'first-aid', by: 'Aino', target: 'Carl' },
])('tristat/grab: who holds with both hands must let go before %j', (command) => {
  const fight = holding(2);
  expect(fight.barred(command)).toBe('tristat/grab');
  expect(fight.play({ do: 'release', by: 'Aino' }).barred(command)).not.toBe('tristat/grab');
});

test('tristat/grab: one hand can hold while the other draws and shoots, but not reloads', () => {
  const fight = holding(1).play({ ...SHOOT_CARL, dice: { attack: MISS } });
  expect(fight.conditions('Boris')).toEqual(['pinned']);
  fight.play({ do: 'end-fight' });
  expect(fight.barred({ do: 'reload', by: 'Aino' })).toBe('tristat/grab');
});

test.each([
  { ...SHOOT_CARL, force: true, dice: { attack: MISS } },
  { do: 'move', by: 'Aino', pace: 'run', force: true },
  { do: 'move', by: 'Boris', pace: 'run', force: true },
  { do: 'set-status', who: 'Aino', hand: 'medium-pistol' },
  { do: 'set-status', who: 'Aino', incapacitated: true },
  { do: 'set-status', who: 'Boris', dead: true },
  { do: 'pass-time', hours: 72, force: true },
])('tristat/grab: no hold outlives %j', (step) => {
  expect(holding(2).play(step).state.scene.holds).toEqual([]);
});

test('tristat/tackle: the running start is the turn’s move, so the tackler stays down', () => {
  const fight = duel();
  fight.start({ Aino: 6, Boris: 1 });
  fight.play({ do: 'tackle', by: 'Aino', target: 'Boris', keepTurn: true, dice: { attack: MISS } });
  expect(fight.barred({ do: 'stand', by: 'Aino' })).toBe('tristat/initiative');
  expect([fight.conditions('Aino'), fight.acting()]).toEqual([['prone'], ['Boris']]);
});

const DISARM = { called: 'disarm', defence: 'none', dice: { attack: [1, 1] } };
const drawOn = (weapon: string) => ({ by: 'Boris', target: 'Aino', weapon });

test('tristat/disarm: both of two lost weapons stay on the ground, until picked up or time passes', () => {
  const Boris = { weapons: ['medium-pistol', 'light-pistol'], status: { offHand: 'light-pistol' } };
  const fight = duel({ Aino: { weapons: ['shotgun'] }, Boris });
  const bars = () => Boris.weapons.map((weapon) => fight.barred({ ...drawOn(weapon), fastDraw: true }));
  fight.attack(DISARM);
  fight.attack(DISARM);
  expect(bars()).toEqual(['tristat/disarm', 'tristat/disarm']);
  fight.play({ do: 'draw', by: 'Boris', weapon: 'light-pistol' });
  expect(bars()).toEqual(['tristat/disarm', undefined]);
  fight.play({ do: 'pass-time', hours: 1 });
  expect(bars()).toEqual([undefined, undefined]);
});

test('tristat/disarm: a spare of the same kind is still in its holster', () => {
  const fight = duel({
    Aino: { weapons: ['shotgun'] },
    Boris: { weapons: ['light-pistol', 'light-pistol'] },
  });
  fight.start({ Aino: 6, Boris: 1 });
  fight.attack(DISARM);
  fight.attack({ ...drawOn('light-pistol'), dice: { attack: MISS } });
  expect([fight.needs('attack'), fight.get('Boris').status.dropped]).toEqual([[3], 'light-pistol']);
});

test('tristat/shock: the incapacitated make no check, spend no energy and can’t hold on to a weapon', () => {
  const scene = duel({ Boris: { weapons: ['knife'], status: { shockRounds: 3, incapacitated: true } } });
  expect(scene.barred({ do: 'check', by: 'Boris', stat: 'body' })).toBe('tristat/shock');
  expect(scene.barred({ do: 'spend-energy', by: 'Boris', amount: 1 })).toBe('tristat/shock');
  scene.attack(DISARM);
  expect(scene.get('Boris').status.dropped).toBe('knife');
});

test('tristat/shock: the dead don’t get over it', () => {
  const fight = duel({ Boris: { status: { shockRounds: 1 } }, Carl: {} });
  fight.start({ Aino: 6, Boris: 3, Carl: 1 });
  fight.play({ do: 'damage', who: 'Boris', amount: 99 }).pass('Aino');
  expect([fight.log, fight.acting()]).toEqual([['Aino ends the turn.'], ['Carl']]);
});

test('tristat/hit-points: who falls loses their aim, and wakes on the ground', () => {
  const scene = duel().play({ do: 'aim', by: 'Aino', target: 'Boris' });
  scene.play({ do: 'damage', who: 'Aino', amount: 61 }).play({ do: 'set-status', who: 'Aino', hp: 10 });
  expect(scene.conditions('Aino')).toEqual(['prone']);
});

test('tristat/initiative: someone who is revived before their turn acts from the next round', () => {
  const fight = duel({ Mia: MEDIC });
  fight.start({ Mia: 6, Aino: 3, Boris: 1 });
  fight.play({ do: 'damage', who: 'Aino', amount: 65 });
  fight.play({ do: 'first-aid', by: 'Mia', target: 'Aino', dice: { medical: [1, 2] } });
  expect([fight.hp('Aino'), fight.acting()]).toEqual([0, ['Boris']]);
  fight.pass('Boris');
  fight.next({ Aino: 6, Mia: 3, Boris: 1 });
  expect(fight.acting()).toEqual(['Aino']);
});

test('tristat/hit-points: who is tended counts as nursed until awake, and no longer', () => {
  const scene = duel({ Mia: MEDIC }).play({ do: 'damage', who: 'Aino', amount: 65 });
  scene.play({ do: 'tend', by: 'Mia', target: 'Aino' });
  const hp = [1, 2].map(() => scene.play({ do: 'pass-time', hours: 1 }).hp('Aino'));
  expect([hp, scene.conditions('Aino')]).toEqual([[1, 7], []]);
});

test('tristat/hit-points: the dead stay dead when their sheet or a table changes, unless the GM says so', () => {
  const dead = () => duel({ Aino: { traits: { 'damn-healthy': 1 }, status: { wounds: [{ points: 91 }] } } });
  const sheet = { ...dead().get('Aino').sheet, body: 12 };
  const rows = TABLES.traits.map((row) => ({ ...row, hp: 50 }));
  expect(dead().play({ do: 'edit', who: 'Aino', sheet }).conditions('Aino')).toEqual(['dead']);
  expect(dead().play({ do: 'set-table', table: 'traits', rows }).conditions('Aino')).toEqual(['dead']);
  expect(dead().play({ do: 'set-status', who: 'Aino', hp: 5 }).conditions('Aino')).not.toContain('dead');
});
