import {
  ajar,
  blankBoard,
  blob,
  curve,
  lineOf,
  rectangle,
  ribbon,
  shut,
  stamps,
} from '../../../engine/board/shapes.ts';
import type { Board } from '../../../engine/board/types.ts';
import type { ReadyBoard } from '../../../engine/game.ts';
import { MILL_BRIDGE } from './mill-bridge.ts';

// oxfmt-ignore
const FORD: Board = {
  ...blankBoard(28, 19),
  ground: 'grass',
  floors: [{ ground: 'earth', area: ribbon(curve(lineOf(13, 20, 17.5, 16, 18, 10, 18, 5, 23, 2, 24, -1)), 2.4) }],
  water: [
    { current: true, area: ribbon(curve(lineOf(-1.5, 7.5, 4, 10.5, 9, 8.5, 13, 9.5, 16, 9.5)), 4) },
    { current: false, area: lineOf(16, 7.5, 17, 7.8, 19, 7.8, 20, 7.5, 20, 11.5, 19, 11.2, 17, 11.2, 16, 11.5) },
    { current: true, area: ribbon(curve(lineOf(20, 9.5, 22.5, 9.5, 25.5, 11.5, 29.5, 11)), 4) },
  ],
  props: [
    ...stamps('log', [8.6, 12.8, 4, -6], [14, 6, 3.8, 8], [24, 16, 3.2, 30]),
    ...stamps('rock', [14.6, 13, 1.7], [8.4, 5.3, 1.8, 70], [16, 8.4, 0.9], [16.1, 10.5, 0.8, 50], [20, 8.6, 0.8], [19.9, 10.4, 1, 20], [21.6, 13.4, 1.3]),
    ...stamps('stump', [21.6, 5.8, 1.8], [4.4, 14, 1.7]),
    ...stamps('mushroom', [16.4, 1.6, 1.5], [17.6, 2.3, 0.9], [6.4, 17.4, 1.4]),
    ...stamps('flower', [5.4, 6.2, 1.1], [24.2, 7.2, 1.1], [19.8, 17.6, 1.2], [2, 12.6, 1], [8.6, 1.2, 1]),
    ...stamps('bush', [6.2, 2.4, 2.3], [21.6, 17.8, 2], [26.8, 7.4, 2, 40]),
    ...stamps('tree', [2, 2.2, 5.2], [27, 3, 4.6, 20], [1.6, 17.4, 4.8, 50], [27.4, 17.8, 3.6]),
  ],
  starts: { heroes: [11.5, 14.5], foes: [11.5, 4] },
};

// oxfmt-ignore
const GLADE: Board = {
  ...blankBoard(26, 18),
  ground: 'grass',
  floors: [
    { ground: 'earth', area: blob(lineOf(8, 6, 13, 4.5, 18, 6.5, 17.5, 12, 12, 13.5, 7.5, 11)) },
    { ground: 'earth', area: ribbon(curve(lineOf(-1, 11, 4, 8.5, 9, 9.5)), 2) },
    { ground: 'earth', area: ribbon(curve(lineOf(16, 9, 21, 8.5, 27, 5.5)), 2) },
  ],
  water: [{ current: false, area: blob(lineOf(18.5, 13, 22, 11, 26, 12.5, 25, 17, 20, 17.5, 17, 16)) }],
  props: [
    ...stamps('campfire', [13, 9, 1.6]),
    ...stamps('log', [12.6, 6.2, 3.2, -6], [13.2, 11.9, 3, 8]),
    ...stamps('mushroom', [8.4, 4.6, 2], [11, 3.2, 1.3], [14.6, 3, 1.7, 50], [17.6, 4.4, 2.2, 110], [18.4, 11.2, 1.3], [15, 14.6, 1.9, 20], [11.6, 15, 1.2], [8.6, 13.6, 2.1, 200], [6.6, 11.8, 1.2], [6.6, 6.2, 1.1]),
    ...stamps('stump', [21.4, 4.8, 2]),
    ...stamps('rock', [24.6, 10.6, 1.6], [17.4, 17, 1.3], [3.4, 12.6, 1.4, 60]),
    ...stamps('flower', [21, 14.2, 1.2], [23, 15.4, 0.9], [1.6, 7, 1.1], [13, 1, 1], [9.2, 16.8, 1]),
    ...stamps('bush', [6.8, 1.2, 2.4], [19.4, 1.2, 2.2, 70], [6, 16.8, 2.2]),
    ...stamps('tree', [2.2, 2.4, 5.6], [24.4, 1.2, 4.8, 40], [1.8, 16.4, 5, 80]),
  ],
  starts: { heroes: [9.5, 9], foes: [18, 8.5] },
};

const BURROW_NORTH = curve(lineOf(3, 11, 3, 7, 6, 5.5, 10, 7, 11, 9.5, 13, 9.5, 14, 6, 16, 6));
const BURROW_DEN = curve(lineOf(16, 6, 13.5, 4, 14.5, 1, 20, 0.8, 21.5, 4, 18, 6));
const BURROW_EAST = curve(lineOf(18, 6, 21, 6.5, 22, 9));
const BURROW_LARDER = curve(lineOf(22, 9, 23, 6, 27, 6.5, 27.4, 12.5, 23.5, 14, 22, 11));
const BURROW_SOUTH = curve(
  lineOf(22, 11, 21.5, 16, 16, 17.5, 13.5, 15.5, 13, 12.3, 11, 12.3, 9.5, 15.5, 4, 16, 3, 13),
);

// oxfmt-ignore
const BURROW: Board = {
  ...blankBoard(28, 19),
  ground: 'grass',
  floors: [
    { ground: 'earth', area: [...BURROW_NORTH, ...BURROW_EAST, ...BURROW_SOUTH] },
    { ground: 'earth', area: ribbon(curve(lineOf(-1, 13, 1.5, 12, 4, 12)), 1.8) },
    { ground: 'boards', area: BURROW_DEN },
    { ground: 'stone', area: BURROW_LARDER },
  ],
  walls: [BURROW_NORTH, BURROW_DEN, BURROW_EAST, BURROW_LARDER, BURROW_SOUTH],
  doors: [ajar(3, 11, 3, 13), shut(16, 6, 18, 6), shut(22, 9, 22, 11)],
  water: [{ current: false, area: blob(lineOf(4.5, 7.5, 6.5, 6.7, 8, 8, 6.5, 9.2, 4.4, 9)) }],
  props: [
    ...stamps('campfire', [17.6, 13.8, 1.5]),
    ...stamps('table', [19.6, 8.4, 2.6, 30]),
    ...stamps('log', [15.2, 14.4, 2.6, 65]),
    ...stamps('bed', [16.2, 2.6, 2.6, -4]),
    ...stamps('crate', [19.4, 2.6, 1.3, 15], [25.8, 8.4, 1.3, -10], [14.8, 8.6, 1.2, 20]),
    ...stamps('barrel', [24.2, 7.6, 1.2], [26.2, 10.4, 1.2], [20.2, 14.2, 1.2]),
    ...stamps('sack', [25.4, 11.9, 1.3], [24.1, 12.5, 1.1, 80]),
    ...stamps('rock', [8.2, 13.8, 1.4], [12, 15.6, 1.3, 30]),
    ...stamps('mushroom', [5, 14.3, 1.1], [11.6, 6.4, 1.3], [10.4, 4.8, 0.9], [23.6, 16.2, 1.3]),
    ...stamps('flower', [1.2, 8.4, 1.1], [9.6, 17.6, 1.1], [22.8, 1.4, 1]),
    ...stamps('bush', [8.4, 2, 2.4], [1.4, 17.4, 2.4, 50]),
    ...stamps('tree', [2.8, 2, 5], [26.2, 2.2, 4.6, 30], [27, 17.6, 4]),
  ],
  starts: { heroes: [8.5, 11], foes: [17, 11] },
};

// oxfmt-ignore
const INN: Board = {
  ...blankBoard(26, 18),
  ground: 'grass',
  floors: [
    { ground: 'earth', area: ribbon(curve(lineOf(-1, 16, 6, 17, 14, 16.2, 27, 17)), 2) },
    { ground: 'earth', area: rectangle(7, 14, 9, 16.4) },
    { ground: 'boards', area: rectangle(3, 1.5, 24, 14) },
    { ground: 'stone', area: rectangle(18, 1.5, 24, 8) },
  ],
  walls: [
    lineOf(7, 14, 3, 14, 3, 1.5, 24, 1.5, 24, 4),
    lineOf(24, 6, 24, 14, 9, 14),
    lineOf(18, 1.5, 18, 2.4),
    lineOf(18, 4.2, 18, 10),
    lineOf(18, 12, 18, 14),
    lineOf(18, 8, 24, 8),
  ],
  doors: [ajar(7, 14, 9, 14), shut(24, 4, 24, 6), ajar(18, 2.4, 18, 4.2), shut(18, 10, 18, 12)],
  cover: [lineOf(11, 1.5, 11, 4.8, 16, 4.8)],
  props: [
    ...stamps('campfire', [4.4, 7.4, 1.7], [22.6, 2.9, 1.5]),
    ...stamps('table', [7, 4, 3, -8], [10.8, 8.8, 3, 80], [14.8, 12, 3, 5], [20.8, 6.7, 2.8]),
    ...stamps('stump', [5, 3.2, 0.9], [8.9, 2.8, 0.9], [12.3, 12.6, 0.9], [16.8, 12.9, 0.9]),
    ...stamps('shelf', [14.6, 2.3, 3.2]),
    ...stamps('barrel', [12, 2.5, 1.1], [4.1, 12.9, 1.2], [10.4, 14.9, 1.1]),
    ...stamps('sack', [20.4, 2.5, 1.1]),
    ...stamps('bed', [22.3, 9.4, 2.6, 180], [22.3, 12.6, 2.6, 180]),
    ...stamps('flower', [5.6, 15, 1], [14, 14.8, 0.9], [19.6, 15, 1], [1.2, 10, 1.1]),
    ...stamps('mushroom', [1.4, 12.6, 1.4], [25.2, 9, 1.1]),
    ...stamps('bush', [1.2, 6, 2], [25.2, 14.4, 1.8]),
    ...stamps('tree', [0.4, 1.2, 4]),
  ],
  starts: { heroes: [7.5, 10.5], foes: [14.5, 7.5] },
};

export const BOARDS: readonly ReadyBoard[] = [
  { id: 'mill-bridge', board: MILL_BRIDGE },
  { id: 'ford', board: FORD },
  { id: 'glade', board: GLADE },
  { id: 'burrow', board: BURROW },
  { id: 'inn', board: INN },
];
