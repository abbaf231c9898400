import { expect, test } from 'vitest';
import { MISS, onBoard } from '../../../../test/tristat-stage.ts';
import { isCovered } from '../../../engine/board/geometry/sight.ts';
import { simulate } from '../../../engine/simulation/simulate.ts';
import { TACTICS } from '../../../engine/terms.ts';
import { tristat } from '../index.ts';

const GUN = { weapons: ['medium-pistol'] };
const KNIFE = { weapons: ['knife'] };

function decided(...setUp: Parameters<typeof onBoard>) {
  const fight = onBoard(...setUp);
  fight.start(Object.fromEntries(fight.state.cast.map(({ id }) => [id, id === 'Aino' ? 6 : 1])));
  const command = tristat.rules.decide(fight.state, fight.get('Aino'));
  expect(fight.barred(command)).toBeUndefined();
  return { fight, command, plan: tristat.display.board.plan(fight.state, command) };
}

test('a fighter attacks whom a move reaches, and else runs for whoever is nearest by the way there', () => {
  const Aino = { ...KNIFE, at: [5, 20] };
  expect(decided({ Aino, Boris: { at: [30, 20] }, Carl: { at: [5, 26] } }).command).toMatchObject({
    do: 'attack',
    target: 'Carl',
    to: [5, 24],
  });
  const { command } = decided(
    { Aino, Boris: { at: [7, 20] }, Carl: { at: [5, 32] } },
    {
      walls: [
        [
          [6, 1],
          [6, 39],
        ],
      ],
    },
  );
  expect(command).toEqual({ do: 'full-defence', by: 'Aino', to: [5, 26] });
});

test('a fighter with a long way to go takes out a gun', () => {
  const { command } = decided({ Aino: { weapons: ['club', 'shotgun'], at: [5, 5] }, Boris: { at: [30, 5] } });
  expect(command).toEqual({ do: 'draw', by: 'Aino', weapon: 'shotgun' });
});

const WALLS = [
  [
    [15, 0],
    [15, 30],
  ],
  [
    [15, 32],
    [15, 40],
  ],
];
const DOOR = {
  line: [
    [15, 30],
    [15, 32],
  ],
};

test.each(TACTICS)(
  '%s fighters get at each other round a wall, through a door and across a current',
  (tactics) => {
    const members = { Aino: { ...KNIFE, tactics, at: [5, 5] }, Boris: { ...GUN, tactics, at: [35, 5] } };
    const water = [
      {
        area: [
          [20, -1],
          [23, -1],
          [23, 41],
          [20, 41],
        ],
        current: true,
      },
    ];
    const attacks = (locked: boolean) =>
      simulate(tristat.rules, onBoard(members, { walls: WALLS, doors: [{ ...DOOR, locked }], water }).state, {
        seed: 1,
        fights: 1,
      }).attacks;
    expect(attacks(false)).toBeGreaterThan(3);
    expect(attacks(true)).toBe(0);
  },
);

test('a shooter walks into cover, and away from a knife', () => {
  const { fight, command } = decided(
    { Aino: { ...GUN, at: [5, 5] }, Boris: { ...GUN, at: [30, 5] } },
    {
      cover: [
        [
          [8, 3],
          [8, 7],
        ],
      ],
    },
  );
  expect(isCovered(fight.state.board!, [30, 5], command.to)).toBe(true);
  const { plan } = decided({ Aino: { ...GUN, at: [10, 10] }, Boris: { ...KNIFE, at: [14, 10] } });
  expect(plan!.move!.pace).toBe('walk');
  expect(plan!.aims[0]!.distance).toBeGreaterThan(5);
});

test('a shooter who has been caught stands and fights', () => {
  const fight = onBoard({ Aino: { ...GUN, at: [10, 10] }, Boris: { ...KNIFE, at: [12, 10] } });
  fight.start({ Aino: 1, Boris: 6 });
  fight.play({ do: 'attack', by: 'Boris', target: 'Aino', dice: { attack: MISS } });
  expect(tristat.rules.decide(fight.state, fight.get('Aino'))).toEqual({
    do: 'attack',
    by: 'Aino',
    target: 'Boris',
  });
});

test('a shooter with no line to the nearest enemy steps out for one to another', () => {
  const office = [
    [15, 24],
    [20, 24],
    [20, 16],
    [15, 16],
  ];
  const { command } = decided(
    { Aino: { ...GUN, at: [12, 28] }, Boris: { at: [17, 20] }, Carl: { at: [35, 31] } },
    { walls: [...WALLS, office] },
  );
  expect(command).toMatchObject({ do: 'attack', target: 'Carl', to: expect.anything() });
});

const CROWD = { Boris: { at: [20, 5] }, Carl: { at: [22, 7] }, Dina: { at: [24, 4] } };

test('a grenade is taken out for a crowd, and not for one', () => {
  const Aino = { weapons: ['medium-pistol', 'grenade'], at: [5, 5] };
  expect(decided({ Aino, ...CROWD }).command).toEqual({ do: 'draw', by: 'Aino', weapon: 'grenade' });
  expect(decided({ Aino, Boris: CROWD.Boris }).command).toMatchObject({ do: 'attack', target: 'Boris' });
});

test.each(TACTICS)('a %s thrower bombs no friend, and makes do where there is no safe spot', (tactics) => {
  const Aino = { weapons: ['grenade'], tactics, at: [5, 5] };
  expect(decided({ Aino, ...CROWD, Eero: { side: 'heroes', at: [18, 5] } }).plan!.area!.caught).toEqual(
    Object.keys(CROWD),
  );
  const cell = { width: 7, height: 7 };
  expect(decided({ Aino, Boris: { at: [6, 6] } }, cell).command).toMatchObject({
    do: 'attack',
    weapon: 'unarmed',
  });
  const armed = { ...Aino, weapons: ['grenade', 'knife'] };
  expect(decided({ Aino: armed, Boris: { at: [6, 6] } }, cell).command).toMatchObject({
    do: 'draw',
    weapon: 'knife',
  });
});
