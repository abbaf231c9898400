import { expect, test } from 'vitest';
import { duel, MISS, onBoard } from '../../../../../test/tristat-stage.ts';
import { tristat } from '../../index.ts';
import { meleeWith } from '../melee.ts';

const GUN = { weapons: ['medium-pistol'] };
const MISSED = { dice: { attack: MISS } };
const FAR = { at: [30, 30] };
const DOORWAY = {
  walls: [
    [
      [6, 0],
      [6, 4],
    ],
    [
      [6, 6],
      [6, 40],
    ],
  ],
  doors: [
    {
      line: [
        [6, 4],
        [6, 6],
      ],
    },
  ],
};
const OPEN_DOORWAY = { ...DOORWAY, doors: [{ ...DOORWAY.doors[0], open: true }] };
const DOOR = { do: 'door', by: 'Aino' } as const;

type Fight = ReturnType<typeof onBoard>;

const move = (x: number, y: number, by = 'Aino') => ({ do: 'move', by, to: [x, y] }) as const;
const inMelee = (fight: Fight) => meleeWith(fight.state, fight.get('Aino')).length > 0;

/** It is Aino's turn, and then Boris's. */
function begun(...setUp: Parameters<typeof onBoard>) {
  const fight = onBoard(...setUp);
  fight.start(Object.fromEntries(fight.state.cast.map(({ id }, at) => [id, 6 - at])));
  return fight;
}

test('board/move: 3 m is a walk, more is a run, and 6 m is the most', () => {
  const told = (x: number) => begun({ Aino: { at: [0, 5] }, Boris: FAR }).play(move(x, 5)).log;
  expect([3, 3.1, 6].flatMap(told)).toEqual(['Aino moves 3 m.', 'Aino runs 3.1 m.', 'Aino runs 6 m.']);
  const fight = begun({ Aino: { at: [0, 5] }, Boris: FAR });
  expect([move(6, 6), { ...move(4, 5), pace: 'walk' }].map(fight.barred)).toEqual([
    'board/move',
    'board/move',
  ]);
  expect(fight.play(move(2, 5)).barred(move(3, 5))).toBe('tristat/turn');
  expect(fight.get('Aino').at).toEqual([2, 5]);
});

test('board/move: the way goes round walls, and outside a fight it has no limit', () => {
  const board = {
    walls: [
      [
        [3, 1],
        [3, 9],
      ],
      [
        [20, 0],
        [20, 40],
      ],
    ],
  };
  const members = { Aino: { at: [0, 5] }, Boris: FAR };
  expect(begun(members, board).barred(move(6, 5))).toBe('board/move');
  const calm = onBoard(members, board).play(move(6, 5));
  expect(calm.events[0]).toMatchObject({ key: 'event.stride.alone.walk', measured: true });
  expect(calm.events[0]!.values!.length).toSatisfy((length: number) => length >= 10 && length <= 10.5);
  expect(calm.barred(move(25, 5))).toBe('board/move');
  expect(calm.play({ ...move(25, 5), force: true }).get('Aino').at).toEqual([25, 5]);
});

test('board/move: a run that comes first is +1 on the attack, and is told after the headline', () => {
  const shot = (x: number) =>
    begun({ Aino: { ...GUN, at: [0, 5] }, Boris: { at: [20, 5] } }).play({
      do: 'attack',
      by: 'Aino',
      target: 'Boris',
      to: [x, 5],
      ...MISSED,
    });
  expect([shot(3).needs('attack'), shot(4).needs('attack')]).toEqual([[6], [5]]);
  expect(shot(4).log).toEqual(expect.arrayContaining(['The distance is 15 m.', 'Aino ran 4 m first.']));
  expect(shot(4).events[0]!.key).toBe('event.attacks.armed');
});

test('board/move: the prone, and those who have acted, can walk but not run', () => {
  const prone = begun({ Aino: { status: { prone: true }, at: [0, 5] }, Boris: FAR });
  expect(
    [move(3, 5), move(4, 5), { do: 'full-defence', by: 'Aino', move: 'stand', to: [1, 5] }].map(prone.barred),
  ).toEqual([undefined, 'tristat/prone', 'tristat/prone']);
  const acted = begun({ Aino: { at: [0, 5] }, Boris: FAR }).play({
    do: 'full-defence',
    by: 'Aino',
    keepTurn: true,
  });
  expect([move(3, 5), move(4, 5)].map(acted.barred)).toEqual([undefined, 'tristat/turn']);
  for (const fight of [prone, acted])
    expect(tristat.display.board.paces(fight.state, fight.get('Aino'))).toEqual({ walk: 3, run: 0 });
});

test('board/move: a tackle’s move is a run however short it is', () => {
  const fight = begun({ Aino: { at: [0, 5] }, Boris: { at: [4, 5] } });
  fight.play({ do: 'tackle', by: 'Aino', target: 'Boris', to: [2, 5], ...MISSED });
  expect([fight.needs('attack'), fight.get('Aino').at]).toEqual([[5], [2, 5]]);
});

test('board/move: nobody blocks the way, and only those who are up and in view take room', () => {
  const fight = begun({ Aino: { at: [0, 5] }, Boris: { at: [2, 5] }, Carl: FAR });
  expect([move(4, 5), move(2.9, 5), move(3, 5)].map(fight.barred)).toEqual([
    undefined,
    'board/move',
    undefined,
  ]);
  expect(
    fight.play({ do: 'edit', who: 'Boris', profile: { hidden: true } }).barred(move(2, 5)),
  ).toBeUndefined();
  fight
    .play({ do: 'edit', who: 'Boris', profile: { hidden: false } })
    .play({ do: 'set-status', who: 'Boris', hp: -1 });
  expect(fight.barred(move(2, 5))).toBeUndefined();
});

test('board/optional: a place means nothing without a board or a position', () => {
  expect(duel().refusal(move(1, 1))!.reason).toBe('refusal.no-board');
  const fight = onBoard({ Aino: {} });
  expect(
    [move(1, 1), DOOR, { do: 'move', by: 'Aino' }].map((command) => fight.refusal(command)!.reason),
  ).toMatchObject([{ key: 'refusal.no-position' }, { key: 'refusal.no-position' }, 'refusal.move-where']);
});

test('board/water: a move that enters a strong current ends there', () => {
  const wade = (current: boolean) =>
    begun(
      { Aino: { at: [0, 5] }, Boris: FAR },
      {
        water: [
          {
            area: [
              [2, 0],
              [4, 0],
              [4, 40],
              [2, 40],
            ],
            current,
          },
        ],
      },
    ).play(move(6, 5));
  expect([wade(false).get('Aino').at, wade(true).get('Aino').at]).toEqual([
    [6, 5],
    [2.5, 5],
  ]);
  expect(wade(true).log).toEqual(['Aino moves 2.5 m.', 'Aino gets no further than the strong current.']);
});

test('board/sight: a door in reach is free, once a turn and on one’s own turn', () => {
  const fight = begun({ Aino: { ...GUN, at: [5, 5] }, Boris: { at: [7, 5] } }, DOORWAY);
  expect([fight.barred(), fight.barred({ ...DOOR, by: 'Boris' })]).toEqual([
    'board/sight',
    'tristat/initiative',
  ]);
  expect(fight.play(DOOR).log).toEqual(['Aino opens a door.']);
  expect(fight.barred(DOOR)).toBe('board/sight');
  fight.attack({ to: [2, 5], ...MISSED });
  fight.play({ ...DOOR, by: 'Boris' }).pass('Boris');
  fight.next({ Aino: 6, Boris: 1 });
  expect([fight.barred(DOOR), fight.play(move(5, 5)).barred(DOOR)]).toEqual(['board/sight', undefined]);
});

test.each([
  ['a step round each other', move(6.8, 5.9, 'Boris'), true],
  ['a step back', move(7.2, 5, 'Boris'), false],
  ['a door', { ...DOOR, by: 'Boris' }, false],
  ['the GM’s hand', { do: 'place', who: 'Aino', at: [1, 1] }, false],
  [
    'a new wall',
    {
      do: 'edit-board',
      add: {
        walls: [
          [
            [6, 4],
            [6, 6],
          ],
        ],
      },
    },
    false,
  ],
])('board/reach, board/leaving-melee: a melee after %s, and no free attack', (_name, command, lasts) => {
  const fight = begun({ Aino: { at: [5.1, 5.2] }, Boris: { at: [7, 5] } }, OPEN_DOORWAY);
  fight.attack(MISSED);
  expect(inMelee(fight)).toBe(true);
  expect(inMelee(fight.play(command))).toBe(lasts);
  expect(fight.events).toHaveLength(1);
});

test('board/reach: a melee lasts while one of the two has a weapon that is long enough', () => {
  const fight = begun({ Aino: { weapons: ['club'], at: [5, 5] }, Boris: { at: [7, 5] } });
  fight.play({ do: 'set-table', table: 'weapons', rows: [{ id: 'club', long: true }] }).attack(MISSED);
  expect(inMelee(fight.play(move(8, 5, 'Boris')))).toBe(true);
  expect(inMelee(fight.play({ do: 'set-status', who: 'Aino', hand: 'unarmed' }))).toBe(false);
});

test('board/move: who is held stays by the holder, until the GM puts them somewhere else', () => {
  const fight = onBoard({ Aino: { at: [5, 5] }, Boris: FAR });
  const gap = () =>
    Math.hypot(...fight.get('Aino').at!.map((each, axis) => each - fight.get('Boris').at![axis]!)) - 1;
  fight.play({ do: 'set-status', who: 'Boris', heldBy: 'Aino' });
  expect(gap()).toBe(0.5);
  expect([move(9, 9), move(9, 9, 'Boris')].map(fight.barred)).toEqual(['tristat/grab', 'tristat/held']);
  fight.play({ do: 'place', who: 'Aino', at: [20, 5] });
  expect([gap(), fight.state.scene.holds.length]).toEqual([0.5, 1]);
  fight.play({ do: 'place', who: 'Boris', at: [5, 5] });
  expect([gap(), fight.state.scene.holds.length]).toEqual([14, 0]);
});

test('board/veil: foes under one keep a fight going, and a hero who steps under it lifts it', () => {
  const fight = begun(
    { Aino: { at: [8, 5] }, Boris: { at: [15, 5] } },
    {
      veils: [
        [
          [10, 0],
          [20, 0],
          [20, 20],
          [10, 20],
        ],
      ],
    },
  );
  expect([fight.get('Boris').hidden, fight.acting()]).toEqual([true, ['Aino']]);
  fight.play({ do: 'full-defence', by: 'Aino', to: [11, 5] });
  expect(fight.events.map(({ key }) => key)).toEqual([
    'event.full-defence',
    'event.stride.first.walk',
    'event.veil-lifted',
    'event.revealed',
  ]);
  expect([fight.get('Boris').hidden, fight.acting()]).toEqual([false, ['Boris']]);
});

/** Plays two tied turns in both orders, which must come out alike. */
function eitherWay(setUp: Parameters<typeof onBoard>, ainos: object[], boriss: object[]) {
  const [one, other] = [
    [...ainos, ...boriss],
    [...boriss, ...ainos],
  ].map((steps) => {
    const fight = onBoard(...setUp);
    fight.start({ Aino: 3, Boris: 3 });
    for (const step of steps) fight.play(step);
    return fight;
  });
  expect(one!.state).toEqual(other!.state);
  return one!;
}

const ATTACK = { do: 'attack', by: 'Aino', target: 'Boris' };
const HIT = { dice: { attack: [2, 2], damage: [1] }, defence: 'none' };
const DUCKS = { do: 'other-action', by: 'Boris' };

test('tristat/initiative: a tied attack finds its target where the tie began, and leaves no melee', () => {
  const fight = eitherWay(
    [{ Aino: { at: [5, 5] }, Boris: { at: [7, 5] } }],
    [{ ...ATTACK, ...HIT }],
    [{ ...DUCKS, to: [13, 5] }],
  );
  expect([fight.lost('Boris'), fight.get('Boris').at, inMelee(fight)]).toEqual([5, [13, 5], false]);
});

test('tristat/initiative: a tied grenade catches who ran from it, and a tied grab holds them back', () => {
  const runs = [{ ...DUCKS, to: [17, 5] }];
  const bomb = {
    ...ATTACK,
    ...HIT,
    target: undefined,
    at: [10, 5],
    dice: { attack: [2, 2], damage: [1, 1] },
  };
  expect(
    eitherWay([{ Aino: { weapons: ['grenade'], at: [1, 5] }, Boris: { at: [12, 5] } }], [bomb], runs).lost(
      'Boris',
    ),
  ).toBe(18);
  const grab = { ...ATTACK, ...HIT, do: 'grab', dice: { attack: [2, 2] } };
  const held = eitherWay([{ Aino: { at: [10, 5] }, Boris: { at: [12, 5] } }], [grab], runs);
  expect([held.state.scene.holds.length, held.get('Boris').at]).toEqual([1, [10, 6.5]]);
});

test('tristat/initiative: a door that is closed in a tie stops no tied shot, and both may open one', () => {
  const members = { Aino: { ...GUN, at: [5, 5] }, Boris: { at: [7, 5] } };
  const boriss = [{ ...DOOR, by: 'Boris' }, DUCKS];
  const shot = eitherWay([members, OPEN_DOORWAY], [{ ...ATTACK, ...HIT }], boriss);
  expect([shot.lost('Boris'), shot.state.board!.doors[0]!.open]).toEqual([10, false]);
  const both = eitherWay([members, DOORWAY], [DOOR, { ...ATTACK, ...HIT }], boriss);
  expect([both.lost('Boris'), both.state.board!.doors[0]!.open]).toEqual([10, true]);
});

test('tristat/initiative: a door doesn’t close on someone who steps into it in the same tie', () => {
  const fight = onBoard({ Aino: { at: [4, 5] }, Boris: { at: [7.2, 5] } }, OPEN_DOORWAY);
  fight.start({ Aino: 3, Boris: 3 });
  fight.play({ ...DOOR, by: 'Boris' }).play(move(6, 5));
  expect(fight.state.board!.doors[0]!.open).toBe(true);
});

test('tristat/initiative: a door that someone hidden opens in a tie is open at once, as the players see it', () => {
  const fight = onBoard({ Aino: { at: [4, 5] }, Boris: { at: [7, 5] } }, DOORWAY);
  fight.play({ do: 'edit', who: 'Boris', profile: { hidden: true } }).start({ Aino: 3, Boris: 3 });
  expect(fight.play({ ...DOOR, by: 'Boris' }).barred(move(9, 5))).toBeUndefined();
});

test('board/sight: of two doors that cross, a command names the one whose middle it gives', () => {
  const doors = [
    {
      line: [
        [5, 5],
        [9, 5],
      ],
      open: true,
    },
    {
      line: [
        [6, 4],
        [6, 6],
      ],
    },
  ];
  const fight = onBoard({ Aino: { at: [5, 4.5] } }, { doors }).play({ ...DOOR, at: [6, 5], open: true });
  expect(fight.state.board!.doors.map(({ open }) => open)).toEqual([true, true]);
});
