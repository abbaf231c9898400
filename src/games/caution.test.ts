import { expect, test } from 'vitest';
import { meet, riskOf } from '../../test/caution.ts';
import { tassar } from './tassar/index.ts';
import { tristat } from './tristat/index.ts';

/** The example's heroes meet these. The rarer it is to go down, the more fights it takes to tell. */
const FIGHTS = [
  { game: tassar, foe: 'rat-bandit', count: 6, onBoard: false, fights: 80 },
  { game: tassar, foe: 'farm-cat', count: 1, onBoard: false, fights: 100 },
  { game: tassar, foe: 'rat-captain', count: 3, onBoard: true, fights: 60 },
  { game: tristat, foe: 'gunman', count: 9, onBoard: false, fights: 120 },
  { game: tristat, foe: 'enforcer', count: 5, onBoard: false, fights: 150 },
  { game: tristat, foe: 'enforcer', count: 5, onBoard: true, fights: 100 },
];

/** Half the width of a share's 95% interval. */
const margin = (share: number, fights: number) => 1.96 * Math.sqrt((share * (1 - share)) / fights);

test.each(FIGHTS)(
  '$game.id: against $count of $foe, the cautious go down less often, alone or all together (board: $onBoard)',
  ({ game, fights, ...meeting }) => {
    const [sensible, one, all] = [0, 1, Infinity].map((cautious) => meet(game, meeting, cautious, fights));
    for (const [safe, usual] of [
      [one!.cast[0]!.down.share, sensible!.cast[0]!.down.share],
      [riskOf(all!, 'down'), riskOf(sensible!, 'down')],
    ] as const)
      expect(safe + margin(safe, fights)).toBeLessThan(usual - margin(usual, fights));
  },
);

test.each(FIGHTS.filter(({ onBoard, count }) => !onBoard && count > 5))(
  '$game.id: heroes who have all left the fight have lost it, though they are back afterwards',
  ({ game, foe }) => {
    const { sides } = meet(game, { foe, count: 30, onBoard: false }, Infinity, 10);
    expect(sides.map(({ wins }) => wins.count)).toEqual([0, 10]);
  },
);
