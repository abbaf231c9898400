import { expect, test } from 'vitest';
import { duel, MISS } from '../../../../test/tristat-stage.ts';
import { meleeWith } from './melee.ts';

const HERO = { side: 'heroes' };
const SHOOTER = { weapons: ['medium-pistol'] };
const MISSES = { dice: { attack: MISS } };

type Fight = ReturnType<typeof duel>;
const partners = (fight: Fight, name: string) => meleeWith(fight.state, fight.get(name)).map(({ id }) => id);

/** Fia and Gus have both struck at Boris, and Aino is up with her pistol. */
function brawl() {
  const fight = duel({ Aino: SHOOTER, Fia: HERO, Gus: HERO, Carl: {} });
  fight.start({ Fia: 6, Gus: 5, Aino: 3, Boris: 2, Carl: 1 });
  for (const by of ['Fia', 'Gus']) fight.attack({ by, ...MISSES });
  return fight;
}

test('tristat/shooting-into-melee: when one of two friends falls, the other is still in the way', () => {
  const fight = brawl().play({ do: 'damage', who: 'Gus', amount: 61 });
  fight.attack({ dice: { attack: [6, 6], damage: [2] } });
  expect([fight.needs('attack'), fight.lost('Fia')]).toEqual([[5], 11]);
});

test('tristat/shooting-into-melee: a friend who has run on to another foe is no longer by the first', () => {
  const fight = brawl();
  fight.play({ do: 'remove', who: ['Gus'] }).pass('Aino', 'Boris', 'Carl');
  fight.next({ Fia: 6, Aino: 3, Boris: 2, Carl: 1 });
  fight.attack({ by: 'Fia', target: 'Carl', move: 'run', ...MISSES });
  fight.attack(MISSES);
  expect([fight.needs('attack'), partners(fight, 'Carl')]).toEqual([[6], ['Fia']]);
});

test('tristat/shooting-into-melee: a friend counts even when the shooter struck last', () => {
  const fight = brawl();
  fight.attack({ weapon: 'unarmed', ...MISSES });
  fight.attack({ force: true, dice: { attack: MISS, stray: MISS } });
  expect([fight.needs('attack'), partners(fight, 'Boris')]).toEqual([[5], ['Aino', 'Gus', 'Fia']]);
});

test.each([
  [[{ do: 'move', by: 'Boris', pace: 'walk', force: true }], []],
  [[{ do: 'tackle', by: 'Boris', target: 'Aino', force: true, ...MISSES }], ['Aino']],
  [[{ do: 'end-fight' }], []],
  [[{ do: 'pass-time', hours: 1, force: true }], []],
  [[10, 0].map((knockedOut) => ({ do: 'set-status', who: 'Gus', knockedOut })), ['Fia']],
  [
    [
      { do: 'archive', who: 'Gus' },
      { do: 'restore', who: 'Gus', dice: { initiative: [1] } },
    ],
    ['Fia'],
  ],
  [[{ do: 'set-status', who: 'Gus', incapacitated: true }], ['Gus', 'Fia']],
])('tristat/shooting-into-melee: after %j Boris is in melee with %j', (steps, left) => {
  const fight = brawl();
  for (const step of steps) fight.play(step);
  expect(partners(fight, 'Boris')).toEqual(left);
});

test('tristat/shooting-into-melee: a hold is a melee, in a fight or not', () => {
  const scene = duel({ Aino: SHOOTER, Fia: HERO }).play({ do: 'set-status', who: 'Fia', heldBy: 'Boris' });
  scene.attack({ dice: { attack: [6, 6], damage: [2] } });
  expect([scene.needs('attack'), scene.lost('Fia')]).toEqual([[5], 11]);
});

test('tristat/shooting-into-melee: a file may still name one partner in a status', () => {
  const against = (inMeleeWith: string) => ({ status: { combat: { inMeleeWith } } });
  const scene = duel({ Fia: { ...HERO, ...against('Boris') }, Boris: against('Fia') });
  expect(partners(scene, 'Boris')).toEqual(['Fia']);
});

const TWO_PISTOLS = { weapons: ['medium-pistol', 'light-pistol'], status: { offHand: 'light-pistol' } };
const BOTH = { secondWeapon: 'light-pistol' };

test('tristat/two-weapons: the GM’s word on a friend in melee holds for both weapons', () => {
  const scene = duel({ Aino: TWO_PISTOLS, Fia: HERO });
  scene.attack({
    ...BOTH,
    friend: 'Fia',
    dice: { attack: [...MISS, ...MISS], stray: [6, 6, 1, 1], damage: [1] },
  });
  expect([scene.needs('attack'), scene.lost('Fia')]).toEqual([[1, 1], 9]);

  const fight = duel({ Aino: TWO_PISTOLS, Fia: HERO });
  fight.start({ Fia: 6, Aino: 3, Boris: 1 });
  fight.attack({ by: 'Fia', ...MISSES });
  fight.attack({ ...BOTH, friend: null, dice: { attack: [...MISS, ...MISS] } });
  expect(fight.needs('attack')).toEqual([2, 2]);
});

test('tristat/two-weapons: a blow with the second weapon starts a melee too', () => {
  const fight = duel({
    Aino: { weapons: ['medium-pistol', 'knife'], status: { offHand: 'knife' } },
    Carl: {},
  });
  fight.start({ Aino: 6, Boris: 3, Carl: 1 });
  fight.attack({ secondTarget: 'Carl', dice: { attack: [...MISS, ...MISS] } });
  expect(partners(fight, 'Aino')).toEqual(['Carl']);
});
