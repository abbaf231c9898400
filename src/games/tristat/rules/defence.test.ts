import { expect, test } from 'vitest';
import { duel, MISS } from '../../../../test/tristat-stage.ts';

const HIT = [2, 3];
const ORDINARY = [1, 2];
const CRITICAL = [1, 1];

/** Boris, with DCV 10, meets one attack after another in one round. */
function defences(...rolls: number[][]) {
  const fight = duel({ Boris: { overrides: { dcv: 10 } } });
  fight.start({ Aino: 6, Boris: 1 });
  const penalties = rolls.map((defence) => {
    fight.attack({ force: true, dice: { attack: HIT, defence } });
    return 10 - fight.needs('defence')[0]!;
  });
  fight.pass('Boris');
  fight.next({ Aino: 6, Boris: 1 });
  return { fight, penalties };
}

test('tristat/defence: three defences in a round are +0, +2 and +4, and the next round starts over', () => {
  const { fight, penalties } = defences(ORDINARY, ORDINARY, ORDINARY);
  expect(penalties).toEqual([0, 2, 4]);
  fight.attack({ dice: { attack: HIT, defence: ORDINARY } });
  expect(fight.needs('defence')).toEqual([10]);
});

test('tristat/defence: the best skill that fits the attack is the default', () => {
  const skills = { 'ranged-defence': 3, 'melee-defence': 2, 'unarmed-defence': 1 };
  const need = (weapon: string, weapons: string[]) => {
    const fight = duel({ Aino: { weapons: [weapon] }, Boris: { skills, weapons } });
    fight.attack({ dice: { attack: HIT, defence: ORDINARY } });
    return fight.needs('defence')[0];
  };
  expect([need('crossbow', ['club']), need('knife', ['club']), need('knife', [])]).toEqual([7, 6, 5]);
});

test('tristat/defence: a skill that doesn’t fit is barred', () => {
  const fight = duel({ Aino: { weapons: ['knife', 'crossbow'] } });
  expect(fight.barred({ defence: 'ranged-defence' })).toBe('tristat/defence');
  expect(fight.barred({ defence: 'melee-defence' })).toBe('tristat/defence');
  expect(fight.barred({ weapon: 'crossbow', defence: 'unarmed-defence' })).toBe('tristat/defence');
});

test('tristat/defence: an unseen attack allows none, unless the GM says so', () => {
  const fight = duel();
  fight.attack({ unseen: true, dice: { attack: HIT, damage: [2] } });
  expect(fight.log).toContain('Boris doesn’t see it coming.');
  const defenceModifiers = [{ name: 'Surprise', amount: 1 }];
  fight.attack({
    unseen: true,
    defence: 'unarmed-defence',
    defenceModifiers,
    dice: { attack: HIT, defence: ORDINARY },
  });
  expect([fight.needs('defence'), fight.lost('Boris')]).toEqual([[3], 6]);
});

test('tristat/critical-defence: ordinary, critical, ordinary, ordinary is +0, +2, +2, +4', () => {
  expect(defences(ORDINARY, CRITICAL, ORDINARY, ORDINARY).penalties).toEqual([0, 2, 2, 4]);
});

test('tristat/critical-defence: +1 on next round’s initiative, only if no defence followed it', () => {
  expect(defences(ORDINARY, CRITICAL).fight.needs('initiative')).toEqual([12, 8]);
  expect(defences(CRITICAL, ORDINARY).fight.needs('initiative')).toEqual([12, 7]);
});

test('tristat/defence-fumble: an ordinary hit becomes ×2, and a ×4 becomes ×5', () => {
  const fight = duel();
  fight.attack({ dice: { attack: HIT, defence: [6, 6], damage: [2] } });
  fight.attack({ dice: { attack: CRITICAL, defence: [6, 6], damage: [2], critical: [6] } });
  expect(fight.wounds('Boris')).toEqual([
    [12, 2],
    [30, 5],
  ]);
});

test('tristat/prone: +1 on defence rolls, and standing up costs the move but not the action', () => {
  const fight = duel().play({ do: 'drop-prone', by: 'Boris' });
  fight.start({ Aino: 6, Boris: 1 });
  fight.attack({ dice: { attack: HIT, defence: ORDINARY } });
  expect(fight.needs('defence')).toEqual([3]);
  fight.play({ do: 'stand', by: 'Boris' });
  expect(fight.barred({ do: 'move', by: 'Boris', pace: 'walk' })).toBe('tristat/turn');
  fight.attack({ by: 'Boris', target: 'Aino', dice: { attack: MISS } });
  expect(fight.get('Boris').status.prone).toBe(false);
});
