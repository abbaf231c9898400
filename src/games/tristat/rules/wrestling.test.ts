import { expect, test } from 'vitest';
import { duel, MISS } from '../../../../test/tristat-stage.ts';

const HIT = [2, 3];
const ON_BORIS = { by: 'Aino', target: 'Boris' };
const BY_BORIS = { by: 'Boris', target: 'Aino' };
const GRAB = { do: 'grab', ...ON_BORIS };
const ESCAPE = { do: 'escape', by: 'Boris' };

const holding = (members = {}) => duel(members).play({ ...GRAB, defence: 'none', dice: { attack: [1, 2] } });

test('tristat/grab: a hit holds the target and does no damage, with unarmed-attack and wrestling', () => {
  const fight = holding({
    Aino: { skills: { 'unarmed-attack': { level: 1, specialisations: ['wrestling'] } } },
  });
  expect([fight.needs('attack'), fight.lost('Boris')]).toEqual([[8], 0]);
  expect([fight.conditions('Aino'), fight.conditions('Boris')]).toEqual([['holding'], ['held']]);
});

test('tristat/grab: the defender is at +1 for each hand more that the attacker uses', () => {
  const need = (hands: number, weapons: string[]) =>
    duel({ Boris: { weapons, status: { offHand: weapons[1] ?? null } } })
      .play({ ...GRAB, hands, dice: { attack: HIT, defence: [1, 1] } })
      .needs('defence')[0];
  expect([need(1, []), need(2, []), need(2, ['club']), need(2, ['club', 'knife'])]).toEqual([4, 4, 3, 2]);
});

test('tristat/grab: it needs a free hand', () => {
  const fight = duel({ Aino: { weapons: ['club', 'knife'] } });
  expect([fight.barred(GRAB), fight.barred({ ...GRAB, hands: 2 })]).toEqual([undefined, 'tristat/grab']);
  fight.play({ do: 'draw', by: 'Aino', weapon: 'club', offHand: 'knife' });
  expect(fight.barred(GRAB)).toBe('tristat/grab');
});

test.each([
  { do: 'release', by: 'Aino' },
  { do: 'set-status', who: 'Aino', knockedOut: 5 },
  { do: 'remove', who: ['Aino'] },
])('tristat/grab: the hold ends with %o', (step) => {
  expect(holding().play(step).conditions('Boris')).toEqual([]);
});

test.each([
  [9, 1, 2],
  [8, 2, 4],
])('tristat/held: Body %i held by Body 5 is at +%i unarmed, and +%i on the rest', (body, unarmed, other) => {
  const overrides = { acv: 6, dcv: 8 };
  const fight = holding({
    Aino: { body: 5, weapons: ['crossbow'] },
    Boris: { body, overrides, weapons: ['knife'] },
  });
  const penalty = (base: number, purpose: string, step: Record<string, unknown>) =>
    base - fight.play({ do: 'attack', ...step }).needs(purpose)[0]!;
  const defended = { ...ON_BORIS, dice: { attack: HIT, defence: [1, 1] } };
  expect(penalty(6, 'attack', { ...BY_BORIS, weapon: 'unarmed', dice: { attack: MISS } })).toBe(unarmed);
  expect(penalty(8, 'defence', { ...defended, weapon: 'unarmed' })).toBe(unarmed);
  expect(penalty(6, 'attack', { ...BY_BORIS, dice: { attack: MISS } })).toBe(other);
  expect(penalty(8, 'defence', defended)).toBe(other);
  expect(
    penalty(body, 'check', { do: 'check', by: 'Boris', skill: 'acrobatics', dice: { check: MISS } }),
  ).toBe(other);
  expect(fight.barred({ do: 'move', by: 'Boris', pace: 'walk' })).toBe('tristat/held');
});

test('tristat/tackle: +1 for the run and −2 from behind; the attacker is prone, and on a hit so is the target', () => {
  const missed = duel().play({ do: 'tackle', ...ON_BORIS, dice: { attack: MISS } });
  expect([missed.needs('attack'), missed.conditions('Aino'), missed.conditions('Boris')]).toEqual([
    [5],
    ['prone'],
    [],
  ]);
  expect(missed.barred({ do: 'tackle', ...ON_BORIS })).toBe('tristat/tackle');
  const hit = duel().play({
    do: 'tackle',
    ...ON_BORIS,
    move: 'run',
    fromBehind: true,
    dice: { attack: HIT, defence: MISS },
  });
  expect([hit.needs('attack'), hit.conditions('Boris')]).toEqual([[7], ['prone', 'held']]);
});

test('tristat/choke: an automatic hit for unarmed damage, less armour, on someone held', () => {
  const choke = { do: 'choke', ...ON_BORIS };
  expect(
    holding({ Boris: { armour: [{ value: 1 }] } })
      .play({ ...choke, dice: { damage: [4] } })
      .lost('Boris'),
  ).toBe(7);
  expect(duel().barred(choke)).toBe('tristat/choke');
});

test('tristat/throw: at −2 for ACV + 2 + d4; only if it lands is the target prone and the hold over', () => {
  const fight = holding().play({ do: 'throw', ...ON_BORIS, dice: { attack: HIT, defence: [1, 1] } });
  expect([fight.needs('attack'), fight.conditions('Boris')]).toEqual([[8], ['held']]);
  fight.play({ do: 'throw', ...ON_BORIS, dice: { attack: HIT, defence: MISS, damage: [3] } });
  expect([fight.lost('Boris'), fight.conditions('Boris')]).toEqual([11, ['prone']]);
});

test('tristat/pin: the pinned can neither attack nor defend, and are at +3 to escape', () => {
  const fight = holding().play({ do: 'pin', ...ON_BORIS, dice: { attack: HIT, defence: MISS } });
  expect([fight.barred(BY_BORIS), fight.barred({ defence: 'unarmed-defence' })]).toEqual([
    'tristat/pin',
    'tristat/pin',
  ]);
  expect(fight.play({ ...ESCAPE, dice: { escape: HIT, hold: HIT } }).needs('escape')).toEqual([3]);
});

test('tristat/pin: it needs a hold, and someone who isn’t much stronger as the GM reckons it', () => {
  const pin = { do: 'pin', ...ON_BORIS };
  expect(duel().barred(pin)).toBe('tristat/pin');
  expect(holding({ Boris: { body: 9 } }).barred(pin)).toBeUndefined();
  expect(holding({ Boris: { overrides: { wrestlingBody: 10 } } }).barred(pin)).toBe('tristat/pin');
});

function struggle(escape: number[]) {
  const fight = holding({ Aino: { body: 5, overrides: { acv: 6 } } });
  fight.start({ Boris: 6, Aino: 1 });
  return fight.play({ ...ESCAPE, dice: { escape, hold: [3, 4] } });
}

test('tristat/escape: Body 6 rolls 8 and the holder’s Body 5 rolls 7, so she is free with no action', () => {
  const fight = struggle([4, 4]);
  expect([fight.conditions('Boris'), fight.acting()]).toEqual([[], ['Aino']]);
});

test('tristat/escape: the better margin is free and still has an action', () => {
  const fight = struggle([3, 4]);
  fight.attack({ ...BY_BORIS, dice: { attack: MISS } });
  expect(fight.needs('attack')).toEqual([6]);
});

test('tristat/escape: the loser can’t defend for the rest of the round', () => {
  const fight = struggle([4, 5]);
  expect(fight.barred({ defence: 'unarmed-defence' })).toBe('tristat/escape');
  fight.pass('Aino');
  fight.next({ Aino: 6, Boris: 1 });
  expect([fight.barred({ defence: 'unarmed-defence' }), fight.conditions('Boris')]).toEqual([
    undefined,
    ['held'],
  ]);
});

test('tristat/escape: damage of at least the holder’s SV frees her', () => {
  const fight = holding();
  expect(fight.play({ do: 'damage', who: 'Aino', amount: 11 }).conditions('Boris')).toEqual(['held']);
  expect(fight.play({ do: 'damage', who: 'Aino', amount: 12 }).conditions('Boris')).toEqual([]);
});

test('tristat/tackle: two who tackle each other in a tie both get their running start', () => {
  const fight = duel();
  fight.start({ Aino: 3, Boris: 3 });
  for (const pair of [ON_BORIS, BY_BORIS])
    fight.play({ do: 'tackle', ...pair, defence: 'none', dice: { attack: HIT } });
  expect([fight.needs('attack'), fight.conditions('Aino')]).toEqual([[5], ['prone', 'holding', 'held']]);
});
