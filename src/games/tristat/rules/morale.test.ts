import { expect, test } from 'vitest';
import { duel, MISS, onBoard } from '../../../../test/tristat-stage.ts';
import { tristat } from '../index.ts';
import { meleeWith } from './melee.ts';

const FLEE = { do: 'morale', side: 'foes', choose: { morale: ['flee'] } };

test('morale/withdrawal: those who flee let go, and the held give up and stay held', () => {
  const table = duel({ Carl: {}, Dina: { side: 'heroes' } });
  table.start({ Aino: 6, Boris: 5, Carl: 4, Dina: 3 });
  table.play({ do: 'set-status', who: 'Dina', heldBy: 'Carl' });
  table.play({ do: 'set-status', who: 'Boris', heldBy: 'Aino' }).play(FLEE);
  expect(['Boris', 'Carl', 'Dina'].map(table.conditions)).toEqual([['surrendered', 'held'], ['fled'], []]);
});

test.each([{ subdued: true }, { incapacitated: true }])('morale/withdrawal: %o can’t flee', (status) => {
  const table = duel({ Carl: {} });
  table.start({ Aino: 6, Boris: 5, Carl: 4 });
  table.play({ do: 'set-status', who: 'Boris', ...status }).play({ do: 'run-away', who: ['Boris'] });
  expect(table.get('Boris').status.absent).toBe('surrendered');
});

test('morale/withdrawal: a melee ends, and whoever is brought back acts from the next round', () => {
  const table = duel({ Carl: {} });
  table.start({ Aino: 6, Boris: 5, Carl: 4 });
  table.attack({ dice: { attack: MISS } });
  table.play({ do: 'give-up', who: ['Boris'] });
  expect(meleeWith(table.state, table.get('Aino'))).toEqual([]);
  table.play({ do: 'rejoin', who: ['Boris'] }).pass('Carl');
  expect(table.acting()).toEqual([]);
  table.next({ Aino: 1, Boris: 5, Carl: 4 });
  expect(table.acting()).toEqual(['Boris']);
});

test('morale/withdrawal: a blast doesn’t catch those who have fled from the spot', () => {
  const table = onBoard({ Aino: { at: [1, 1] }, Boris: { at: [20, 20] }, Carl: { at: [21, 20] } });
  table.start({ Aino: 6, Boris: 5, Carl: 4 });
  table.play({ do: 'run-away', who: ['Boris'] });
  table.play({
    do: 'blast',
    weapon: 'grenade',
    at: [20, 20],
    dice: { damage: [1, 1] },
    choose: { defence: ['none'] },
  });
  expect(['Boris', 'Carl'].map((id) => table.lost(id) > 0)).toEqual([false, true]);
});

test.each([
  ['waits for a tie that has begun', false, false],
  ['doesn’t wait for one that only someone hidden has begun', true, true],
])('morale/losing-heart: the question %s', (_, hidden, isDue) => {
  const table = duel({ Carl: {}, Dina: { side: 'wasps' } }, { morale: 'on' });
  table.play({ do: 'edit', who: 'Dina', profile: { hidden } });
  table.start({ Aino: 1, Boris: 5, Carl: 2, Dina: 5 });
  table.play({ do: 'set-status', who: 'Carl', knockedOut: 9 });
  const decided = () => tristat.rules.decide(table.state, table.get('Boris')).do;
  expect(decided()).toBe('morale');
  table.play({ do: 'full-defence', by: 'Dina' });
  expect([table.acting(), decided() === 'morale']).toEqual([['Boris'], isDue]);
});
