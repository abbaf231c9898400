import { describe, expect, test } from 'vitest';
import { stageFor } from '../../../test/stage.ts';
import { tristat } from '../../games/tristat/index.ts';

const stage = await stageFor(tristat);

describe('table/dice-tray', () => {
  test.each([
    ['d6', [4], 'd6 and gets 4. [4]'],
    ['3d4+2', [1, 2, 4], '3d4+2 and gets 9. [1, 2, 4]'],
    ['2T6 − 1', [3, 5], '2d6−1 and gets 7. [3, 5]'],
    ['2d6\u00A0—\u202F1', [3, 5], '2d6−1 and gets 7. [3, 5]'],
    ['2n6', [6, 6], '2d6 and gets 12. [6, 6]'],
    ['D100', [100], 'd100 and gets 100. [100]'],
    ['-d4+1', [3], '−d4+1 and gets −2. [3]'],
  ])('%s', (formula, tray, told) => {
    expect(stage({}).play({ do: 'roll-dice', formula, dice: { tray } }).log).toEqual([
      `The GM rolls ${told}`,
    ]);
  });

  test('several kinds of dice each get a line, and the last has the total', () => {
    expect(
      stage({}).play({ do: 'roll-dice', formula: '2d6+10-d20', dice: { tray: [2, 3, 19] } }).log,
    ).toEqual([
      'The GM rolls 2d6+10−d20.',
      '2d6: 5. [2, 3]',
      '−d20: −19. [19]',
      'The GM rolls 2d6+10−d20 and gets −4.',
    ]);
  });

  test.each([
    ['2d', 'unreadable'],
    ['d6*2', 'unreadable'],
    ['d6 d6', 'unreadable'],
    ['7', 'no-dice'],
    ['d6+0d4', 'no-dice'],
    ['60d6+41d4', 'too-many'],
    [`${'9'.repeat(70)}d6`, 'too-many'],
    ['d1', 'sides'],
    ['d101', 'sides'],
    ['d6-10001', 'too-large'],
    [`d6${'+1'.repeat(10)}`, 'too-long'],
  ])('%s is refused: %s', (formula, why) => {
    expect(stage({}).refusal({ do: 'roll-dice', formula })?.reason).toMatchObject({
      key: `refusal.tray.${why}`,
    });
  });
});
