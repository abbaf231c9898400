import { expect, test } from 'vitest';
import { MISS, onBoard } from '../../../../../test/tristat-stage.ts';
import { actorsOf } from '../../../../engine/authority.ts';
import { censorEvents } from '../../../../table/secrets.ts';
import { sightOf } from '../../../../table/sight.ts';
import { tristat } from '../../index.ts';

const GUN = { weapons: ['medium-pistol'] };
const BOMB = { weapons: ['grenade'], tactics: 'reckless' };
const STILL = { tactics: 'reckless' };
const MISSED = { dice: { attack: MISS } };
const EXPLODES = { dice: { attack: [2, 2], damage: [1, 1] } };
const AT_SPOT = { target: undefined, at: [10, 10] };

type Fight = ReturnType<typeof onBoard>;

const range = ({ events }: Fight) => events.find(({ key }) => key === 'event.range')?.values?.length;
const hurt = (fight: Fight) => fight.state.cast.map(({ id }) => id).filter((id) => fight.lost(id) > 0);
const hide = (fight: Fight, who: string) => fight.play({ do: 'edit', who, profile: { hidden: true } });
const editWeapons = (fight: Fight, id: string, cells: object) =>
  fight.play({
    do: 'set-table',
    table: 'weapons',
    rows: fight.state.tables.weapons.map((row) => (row.id === id ? { ...row, ...cells } : row)),
  });
const toPlayers = ({ events, state }: Fight) =>
  censorEvents(
    events,
    sightOf({ role: 'player', name: 'Player', characters: ['Aino'] }, state.cast, state.settings),
  );

test('board/distance: it is the gap between the discs, told in the log and used for the range', () => {
  const fight = onBoard({ Aino: { ...GUN, at: [0, 0] }, Boris: { at: [6, 8] } }, { width: 200 });
  fight.attack(MISSED);
  expect(fight.log.slice(0, 2)).toEqual(['Aino attacks Boris (Medium pistol).', 'The distance is 9 m.']);
  expect(fight.events.slice(0, 2)).toMatchObject([{ motion: 'shot' }, { measured: true, target: 'Boris' }]);
  const needAt = (x: number) => {
    fight.play({ do: 'place', who: 'Boris', at: [x, 0] }).attack(MISSED);
    return fight.needs('attack');
  };
  expect([51.04, 51.06, 101].map(needAt)).toEqual([[6], [4], [4]]);
  fight.play({ do: 'place', who: 'Boris', at: [101.1, 0] });
  expect(fight.barred()).toBe('tristat/attack');
});

test('board/optional: a figure that is given wins, and only the GM may give one', () => {
  const cover = [
    [
      [60, 4],
      [60, 6],
    ],
  ];
  const fight = onBoard(
    { Aino: { ...GUN, at: [0, 5] }, Boris: { at: [61, 5] }, Carl: {} },
    { width: 99, cover },
  );
  const need = (given: object) => (fight.attack({ ...given, ...MISSED }), fight.needs('attack')[0]);
  expect([{}, { distance: 3 }, { cover: 'none' }, { distance: 3, cover: 'none' }].map(need)).toEqual([
    2, 4, 4, 6,
  ]);
  expect(range(fight)).toBeUndefined();
  const isPlayers = (target: string, given: object) =>
    actorsOf(tristat, fight.state, { do: 'attack', by: 'Aino', target, ...given }).length > 0;
  const figures = [{}, { distance: 3 }, { cover: 'none' }, { others: [] }];
  expect(figures.map((given) => isPlayers('Boris', given))).toEqual([true, false, false, false]);
  expect(figures.map((given) => isPlayers('Carl', given))).toEqual([true, true, true, true]);
});

test.each(['Aino', 'Boris'])('board/optional: with %s off the board it is as if there were none', (who) => {
  const fight = onBoard({ Aino: { at: [1, 1] }, Boris: { at: [30, 30] } });
  expect(fight.barred()).toBe('board/reach');
  fight.play({ do: 'place', who, at: null }).attack(MISSED);
  expect(fight.events.filter(({ motion, measured }) => motion ?? measured)).toEqual([]);
});

test('board/reach: 1 m, and 2 m with a long weapon, but never through a wall', () => {
  const walls = [
    [
      [0, 6],
      [9, 6],
    ],
  ];
  const fight = onBoard(
    { Aino: { weapons: ['club', 'shotgun'], at: [0, 5] }, Boris: { at: [2, 5] } },
    { walls },
  );
  const barredAt = (...at: number[]) => fight.play({ do: 'place', who: 'Boris', at }).barred();
  expect([barredAt(2, 5), barredAt(3, 5), barredAt(0.5, 6.5)]).toEqual([
    undefined,
    'board/reach',
    'board/reach',
  ]);
  editWeapons(fight, 'club', { long: true });
  expect([barredAt(0.5, 6.5), barredAt(3.1, 5), barredAt(3, 5)]).toEqual([
    'board/reach',
    'board/reach',
    undefined,
  ]);
  expect(fight.barred({ weapon: 'shotgun', butt: true })).toBe('board/reach');
  fight.attack(MISSED);
  expect(fight.events[0]).toMatchObject({ motion: 'blow', who: 'Aino', target: 'Boris' });
});

test.each(['grab', 'tackle', 'first-aid', 'tend', 'surgery'])('board/reach: %s reaches 1 m', (deed) => {
  const Aino = { skills: { medical: { level: 1, specialisations: ['surgery'] } }, at: [1, 1] };
  const fight = onBoard({
    Aino,
    Boris: { status: { wounds: [{ points: 65, multiplier: 2 }] }, at: [3.1, 1] },
  });
  const command = { do: deed, by: 'Aino', target: 'Boris' };
  expect([fight.barred(command), fight.barred({ ...command, to: [1.1, 1] })]).toEqual([
    'board/reach',
    undefined,
  ]);
});

test.each([
  [4, 'board/sight'],
  [5, 'board/sight'],
  [5.1, undefined],
])('board/sight: a shot and an aim past a wall that starts at %s', (y, rule) => {
  const fight = onBoard(
    { Aino: { ...GUN, at: [0, 5] }, Boris: { at: [10, 5] } },
    {
      walls: [
        [
          [5, y],
          [5, 6],
        ],
      ],
    },
  );
  expect([fight.barred(), fight.barred({ do: 'aim', by: 'Aino', target: 'Boris' })]).toEqual([rule, rule]);
});

test('board/sight: the GM can force a shot through a wall', () => {
  const fight = onBoard(
    { Aino: { ...GUN, at: [0, 5] }, Boris: { ...STILL, at: [10, 5] } },
    {
      walls: [
        [
          [5, 0],
          [5, 9],
        ],
      ],
    },
  );
  fight.attack({ force: true, dice: { attack: [2, 2], damage: [1] } });
  expect(fight.lost('Boris')).toBe(10);
});

test('board/cover: a log near the target is a stand-in +2, which the group can edit', () => {
  const fight = onBoard(
    { Aino: { ...GUN, at: [0, 5] }, Boris: { ...GUN, at: [10, 5] } },
    {
      cover: [
        [
          [9, 4],
          [9, 6],
        ],
      ],
    },
  );
  fight.attack(MISSED);
  expect(fight.log).toContain('Boris is half in cover.');
  expect(fight.events.at(-1)!.sums![0]!.parts.at(-1)).toMatchObject({
    rule: 'board/cover',
    amount: 2,
    standIn: true,
  });
  fight.attack({ by: 'Boris', target: 'Aino', ...MISSED });
  expect(fight.needs('attack')).toEqual([6]);
  const needWith = (rows: object[], cover?: string) => {
    fight.play({ do: 'set-table', table: 'cover', rows }).attack({ cover, ...MISSED });
    return fight.needs('attack')[0];
  };
  const slit = { id: 'slit', name: 'Slit', penalty: 5 };
  expect([needWith([{ id: 'half', penalty: 3 }]), needWith([slit], 'slit'), needWith([])]).toEqual([3, 1, 6]);
  expect(fight.barred({ cover: 'slit' })).toBe('impossible');
});

test('board/sight: each of two weapons is measured to its own target', () => {
  const Aino = { weapons: ['light-pistol', 'light-pistol'], at: [0, 5] };
  const board = {
    cover: [
      [
        [9, 4],
        [9, 6],
      ],
    ],
    walls: [
      [
        [0, 1],
        [5, 1],
      ],
    ],
  };
  const fight = onBoard({ Aino, Boris: { at: [10, 5] }, Carl: { at: [0, 15] }, Dina: { at: [1, 0] } }, board);
  const twice = (secondTarget: string) => ({ secondWeapon: 'light-pistol', secondTarget });
  expect(fight.barred(twice('Dina'))).toBe('board/sight');
  fight.attack({ ...twice('Carl'), dice: { attack: [...MISS, ...MISS] } });
  expect(fight.needs('attack')).toEqual([-2, 0]);
});

test('board/line-of-fire: a friend is at risk only while in melee with the target', () => {
  const Carl = { side: 'heroes', at: [8, 5] };
  const fight = onBoard({ Aino: { ...GUN, at: [0, 5] }, Boris: { at: [10, 5] }, Carl });
  const endangered = () =>
    tristat.display.board.plan(fight.state, { do: 'attack', by: 'Aino', target: 'Boris' })!.aims[0]!
      .endangered;
  fight.start({ Carl: 6, Aino: 4, Boris: 1 });
  expect(endangered()).toEqual([]);
  fight.attack({ by: 'Carl', ...MISSED });
  expect(endangered()).toEqual(['Carl']);
  fight.play({ do: 'place', who: 'Carl', at: [7, 5] }).attack(MISSED);
  expect(fight.needs('attack')).toEqual([6]);
});

test('board/area: all whose discs touch the circle, friends, the thrower and the unconscious too', () => {
  const down = (points: number) => ({ status: { wounds: [{ points }] } });
  const fight = onBoard(
    {
      Aino: { ...BOMB, overrides: { sv: 99 }, at: [6, 10] },
      Boris: { ...STILL, at: [15.4, 10] },
      Carl: { ...STILL, at: [15.6, 10] },
      Dina: { ...STILL, side: 'heroes', at: [10, 8] },
      Eero: { ...STILL, at: [10, 13] },
      Frej: { ...down(61), at: [11, 10] },
      Gina: { ...down(99), at: [11, 9] },
      Hugo: STILL,
    },
    {
      doors: [
        {
          line: [
            [9, 12],
            [11, 12],
          ],
        },
      ],
    },
  );
  fight.attack({ ...AT_SPOT, ...EXPLODES });
  expect(fight.state.cast.map(({ id }) => fight.lost(id))).toEqual([18, 18, 0, 18, 0, 79, 99, 0]);
  expect(fight.log[0]).toBe('Aino attacks an area (Grenade).');
  expect(fight.log.join('\n')).toContain('Caught within 5 m: Aino, Boris, Dina');
  expect(fight.events.find(({ key }) => key === 'event.caught')).toMatchObject({
    standIn: true,
    motion: { at: [10, 10], radius: 5 },
  });
});

test('board/area: at someone it is centred on them, and a list that is given wins', () => {
  const members = {
    Aino: { ...BOMB, at: [0, 0] },
    Boris: { ...STILL, at: [10, 10] },
    Carl: { ...STILL, at: [12, 10] },
    Dina: { ...STILL, at: [30, 30] },
  };
  const hurtBy = (step: object) =>
    hurt(onBoard(members).play({ do: 'attack', by: 'Aino', ...step, ...EXPLODES }));
  expect(hurtBy({ target: 'Boris' })).toEqual(['Boris', 'Carl']);
  expect(hurtBy({ target: 'Boris', others: [] })).toEqual(['Boris']);
  expect(hurtBy({ at: [10, 10], others: ['Dina'] })).toEqual(['Dina']);
});

test('board/area: the radius is the table’s, and a grenade’s for a row that has none', () => {
  const caughtWith = (radius?: number) => {
    const fight = onBoard({ Aino: { ...BOMB, at: [0, 0] }, Boris: { ...STILL, at: [14, 10] } });
    editWeapons(fight, 'grenade', { radius, standIns: [] }).attack({ ...AT_SPOT, ...EXPLODES });
    return [hurt(fight), fight.events.find(({ motion }) => motion)!.standIn];
  };
  expect(caughtWith(3)).toEqual([[], false]);
  expect(caughtWith()).toEqual([['Boris'], true]);
});

test('board/area: the spot has to be in sight and on the board, for an area weapon, in place of a target', () => {
  const fight = onBoard(
    { Aino: { weapons: ['grenade', 'knife'], at: [0, 0] }, Boris: BOMB },
    {
      walls: [
        [
          [0, 9],
          [9, 0],
        ],
      ],
    },
  );
  expect(fight.barred(AT_SPOT)).toBe('board/sight');
  const reasons = [
    { target: undefined },
    { at: [1, 1] },
    { ...AT_SPOT, weapon: 'knife' },
    { ...AT_SPOT, at: [50, 1] },
    { ...AT_SPOT, by: 'Boris' },
  ].map((step) => fight.refusal({ do: 'attack', by: 'Aino', target: 'Boris', ...step })!.reason);
  expect(reasons).toMatchObject([
    'refusal.no-target',
    'refusal.target-or-spot',
    'refusal.spot-needs-area',
    { key: 'refusal.off-board' },
    { key: 'refusal.no-position' },
  ]);
});

test('board/area: players are told the same whether or not someone hidden is caught', () => {
  const told = (at: number[]) => {
    const fight = hide(onBoard({ Aino: { ...BOMB, at: [0, 0] }, Boris: { ...STILL, at } }), 'Boris');
    fight.attack({ ...AT_SPOT, ...EXPLODES });
    return [fight.lost('Boris'), toPlayers(fight)] as const;
  };
  const [[caught, seen], [spared, same]] = [told([11, 10]), told([30, 30])];
  expect([caught, spared]).toEqual([18, 0]);
  expect(seen).toEqual(same);
});

test('board/area: a blast that is centred on someone hidden doesn’t show players where', () => {
  const fight = hide(
    onBoard({ Aino: { ...BOMB, at: [0, 0] }, Boris: { ...STILL, at: [17.3, 10] } }),
    'Boris',
  );
  fight.attack(EXPLODES);
  expect(JSON.stringify(fight.events)).toContain('17.3');
  expect(toPlayers(fight).filter(({ motion, measured }) => motion ?? measured)).toEqual([]);
});

test('board/area: after a miss the GM is offered to say where it lands, until the round is over', () => {
  const fight = onBoard({ Aino: { ...BOMB, at: [0, 0] }, Boris: { ...STILL, at: [20, 10] } });
  const likeliest = () => tristat.display.sceneOffers(fight.state)[0]!.id;
  const miss = () => fight.attack({ ...AT_SPOT, ...MISSED });
  miss();
  expect(likeliest()).toBe('land-miss');
  fight.play({ do: 'blast', weapon: 'grenade', thrower: 'Aino', at: [16, 10], dice: { damage: [1, 1] } });
  expect([fight.lost('Boris'), likeliest()]).toEqual([18, 'start-fight']);
  fight.play({ do: 'set-status', who: 'Aino', shots: 1 }).start({ Aino: 6, Boris: 1 });
  miss();
  fight.pass('Boris');
  expect(likeliest()).toBe('land-miss');
  fight.next({ Aino: 6, Boris: 1 });
  expect(likeliest()).toBe('next-round');
});
