import { expect, test } from 'vitest';
import { duel, MISS } from '../../../../test/tristat-stage.ts';
import { newState } from '../../../engine/new-state.ts';
import { simulate } from '../../../engine/simulation/simulate.ts';
import { TACTICS } from '../../../engine/terms.ts';
import { tristat } from '../index.ts';

const PLAIN = { do: 'attack', by: 'Aino', target: 'Boris' };
const EXPERT = { skills: { 'gun-combat': 2 } };

function decision(Aino: Record<string, unknown>, Boris = {}, others = {}) {
  const fight = duel({ Aino, Boris, ...others });
  return tristat.rules.decide(fight.state, fight.get('Aino'));
}

test('reckless makes a plain attack with the weapon in hand, and never defends', () => {
  expect(decision({ tactics: 'reckless', weapons: ['machine-gun'] })).toEqual(PLAIN);
  const fight = duel({ Boris: { tactics: 'reckless' } });
  fight.attack({ dice: { attack: [1, 2], damage: [2] } });
  expect(fight.lost('Boris')).toBe(6);
});

test('sensible fires bursts, and goes round or through armour that would swallow them', () => {
  const Aino = { ...EXPERT, weapons: ['submachine-gun'] };
  expect(decision(Aino)).toEqual({ ...PLAIN, burst: true });
  expect(decision(Aino, { armour: [{ value: 8, partial: true }] })).toEqual({
    ...PLAIN,
    called: 'armour-gap',
  });
  expect(decision(Aino, { armour: [{ value: 8 }] })).toEqual({ ...PLAIN, called: 'aimed' });
  expect(decision(Aino, { armour: [{ value: 8, hidden: true }] })).toEqual({ ...PLAIN, burst: true });
});

test('sensible counts armour as the rules do: half against high penetration, and double against low', () => {
  const bursts = (penetration: string, value: number) => {
    const fight = duel({ Aino: { ...EXPERT, weapons: ['submachine-gun'] }, Boris: { armour: [{ value }] } });
    fight.play({
      do: 'set-table',
      table: 'weapons',
      rows: fight.state.tables.weapons.map((row) => ({ ...row, penetration })),
    });
    return 'burst' in tristat.rules.decide(fight.state, fight.get('Aino'));
  };
  // A bullet does 10.5 on average, so armour that counts as 6 takes more than half of it.
  expect([bursts('normal', 5), bursts('normal', 6)]).toEqual([true, false]);
  expect([bursts('high', 10), bursts('high', 11)]).toEqual([true, false]);
  expect([bursts('low', 2), bursts('low', 3)]).toEqual([true, false]);
});

test('sensible reckons with hidden armour from the moment it is revealed', () => {
  const fight = duel({
    Aino: { ...EXPERT, weapons: ['submachine-gun'] },
    Boris: { armour: [{ value: 8, hidden: true }] },
  });
  const decided = () => tristat.rules.decide(fight.state, fight.get('Aino'));
  expect(decided()).toEqual({ ...PLAIN, burst: true });
  fight.play({ do: 'set-status', who: 'Boris', armourRevealed: true });
  expect(decided()).toEqual({ ...PLAIN, called: 'aimed' });
});

test('sensible counts its traits in the damage', () => {
  const Aino = { ...EXPERT, weapons: ['submachine-gun'], traits: { 'massive-damage': 2 } };
  expect(decision(Aino, { armour: [{ value: 8 }] })).toEqual({ ...PLAIN, burst: true });
});

test('sensible counts a specialisation and an inaccurate weapon in its chance', () => {
  const skills = { 'gun-combat': { level: 3, specialisations: ['pistol'] } };
  expect(decision({ skills, weapons: ['heavy-pistol'] })).toEqual({ ...PLAIN, called: 'aimed' });
  const clumsy = { overrides: { acv: 4 }, weapons: ['machine-pistol'] };
  expect(decision(clumsy)).toEqual({ do: 'aim', by: 'Aino', target: 'Boris' });
});

test('sensible reloads, or draws a pistol fast if it is good enough to hit', () => {
  const empty = { weapons: ['shotgun', 'heavy-pistol'], status: { fired: { shotgun: 6 } } };
  expect(decision(empty)).toEqual({ do: 'reload', by: 'Aino' });
  expect(decision({ ...empty, ...EXPERT })).toEqual({ ...PLAIN, weapon: 'heavy-pistol' });
});

test('sensible stops defending once only double ones would help', () => {
  const fight = duel();
  fight.start({ Aino: 6, Boris: 1 });
  fight.attack({ dice: { attack: [1, 2], defence: MISS, damage: [1] } });
  fight.attack({ force: true, dice: { attack: [1, 2], damage: [1] } });
  expect(fight.log).toContain('Boris doesn’t defend.');
});

test('cautious leaves once half its HP are gone, and gives up if it is in melee', () => {
  const hurt = (points: number) => ({
    tactics: 'cautious',
    overrides: { maxHp: 50 },
    status: { wounds: [{ points }] },
  });
  expect(decision(hurt(24))).toEqual(PLAIN);
  const fight = duel({ Aino: hurt(25), Boris: { weapons: ['knife'] } });
  const decided = () => tristat.rules.decide(fight.state, fight.get('Aino'));
  fight.start({ Aino: 1, Boris: 6 });
  expect(decided()).toEqual({ do: 'run-away', who: ['Aino'] });
  fight.play({ do: 'attack', by: 'Boris', target: 'Aino', dice: { attack: MISS } });
  expect(decided()).toEqual({ do: 'give-up', who: ['Aino'] });
});

const { foes } = tristat.content;

test.each(TACTICS)('every ready foe takes on every other as %s, and is never barred or stuck', (tactics) => {
  const tallies = foes.flatMap((one) =>
    foes.map((other) => {
      const cast = [
        { name: one.id, side: 'heroes', count: 2, tactics, sheet: one.sheet },
        { name: other.id, side: 'foes', count: 2, tactics, sheet: other.sheet },
      ];
      return simulate(tristat.rules, newState(tristat, { cast }), { seed: 1, fights: 1 });
    }),
  );
  expect(tallies.filter(({ attacks }) => attacks === 0)).toEqual([]);
});
