import {
  ajar,
  blankBoard,
  curve,
  lineOf,
  rectangle,
  ribbon,
  shut,
  stamps,
} from '../../../engine/board/shapes.ts';
import type { Board } from '../../../engine/board/types.ts';
import type { ReadyBoard } from '../../../engine/game.ts';
import { WAREHOUSE } from './warehouse.ts';

// oxfmt-ignore
const STREET: Board = {
  ...blankBoard(30, 20),
  ground: 'asphalt',
  floors: [
    { ground: 'stone', area: rectangle(-1, -1, 13, 6.5) },
    { ground: 'stone', area: rectangle(17, -1, 31, 6.5) },
    { ground: 'stone', area: rectangle(-1, 14, 31, 21) },
    { ground: 'grass', area: rectangle(-1, 16, 17, 21) },
    { ground: 'boards', area: rectangle(-1, -1, 12.5, 4.5) },
    { ground: 'boards', area: rectangle(17.5, -1, 31, 4.5) },
    { ground: 'boards', area: rectangle(20, 16, 31, 21) },
  ],
  walls: [
    lineOf(0, 4.5, 5, 4.5), lineOf(6.5, 4.5, 8, 4.5), lineOf(11, 4.5, 12.5, 4.5, 12.5, 0),
    lineOf(17.5, 0, 17.5, 1), lineOf(17.5, 2.5, 17.5, 4.5, 24, 4.5), lineOf(25.5, 4.5, 30, 4.5),
    lineOf(20, 20, 20, 16, 22, 16), lineOf(23.5, 16, 30, 16),
  ],
  doors: [shut(5, 4.5, 6.5, 4.5), ajar(17.5, 1, 17.5, 2.5), shut(24, 4.5, 25.5, 4.5), { ...shut(22, 16, 23.5, 16), locked: true }],
  cover: [lineOf(8, 4.5, 11, 4.5), lineOf(0, 16, 7, 16), lineOf(10, 16, 17, 16, 17, 20)],
  ink: [
    ...[4.5, 8, 11.5, 15, 18.5, 22, 25.5, 29].map((x) => lineOf(x, 10.25, x + 1.8, 10.25)),
    ...[7.1, 8.5, 9.9, 11.3, 12.7].map((y) => lineOf(1, y, 3.2, y, 3.2, y + 0.7, 1, y + 0.7, 1, y)),
  ],
  props: [
    ...stamps('car', [7, 7.7, 4.2, 180], [11.4, 11.6, 4.2, 58], [19, 8.8, 4.2, -70], [25.6, 12.8, 4.2]),
    ...stamps('barrel', [13.6, 1.2, 1], [13.7, 2.3, 1], [18.4, 15, 1]),
    ...stamps('sack', [13.6, 3.4, 0.9], [19, 17, 0.9, 60]),
    ...stamps('crate', [16.3, 3.8, 1.1, 12], [28.6, 18.6, 1.4], [27, 18.8, 1.1, 15]),
    ...stamps('shelf', [2.6, 0.9, 3.6], [7.2, 0.9, 3.6]),
    ...stamps('table', [2.4, 3.1, 2.2], [21.6, 2, 2.2, 90], [27.6, 2, 2.2, 90]),
    ...stamps('bush', [6, 17.6, 1.7], [11.2, 17.5, 1.6, 40]),
    ...stamps('tree', [2.4, 18.8, 4.4], [14.4, 18.8, 4, 50]),
  ],
  starts: { heroes: [8, 11.5], foes: [22, 9] },
};

// oxfmt-ignore
const BAR: Board = {
  ...blankBoard(26, 18),
  ground: 'asphalt',
  floors: [
    { ground: 'boards', area: rectangle(1.5, 1.2, 24.5, 13) },
    { ground: 'stone', area: rectangle(18.5, 1.2, 24.5, 7) },
  ],
  walls: [
    lineOf(4, 13, 1.5, 13, 1.5, 1.2, 24.5, 1.2, 24.5, 4), lineOf(24.5, 5.5, 24.5, 13, 14, 13), lineOf(6, 13, 10, 13),
    lineOf(18.5, 1.2, 18.5, 2.2), lineOf(18.5, 3.7, 18.5, 10), lineOf(18.5, 11.5, 18.5, 13), lineOf(18.5, 7, 24.5, 7),
  ],
  doors: [ajar(4, 13, 6, 13), shut(24.5, 4, 24.5, 5.5), ajar(18.5, 2.2, 18.5, 3.7), { ...shut(18.5, 10, 18.5, 11.5), locked: true }],
  cover: [lineOf(10, 13, 14, 13), lineOf(9, 1.2, 9, 4.4, 16.5, 4.4)],
  ink: [8, 14, 20].map((x) => lineOf(x, 14.6, x, 18)),
  props: [
    ...stamps('shelf', [11.4, 2, 3.4], [15, 2, 3.4], [21.8, 2, 3.6]),
    ...stamps('table', [3.4, 3, 2.2], [6.8, 3.2, 2.2, 80], [3.2, 6.6, 2.2, 10], [8.4, 8, 2.2, 70], [12.4, 7.6, 2.2, 105], [11.6, 11.2, 2.2], [16, 11.2, 2.2, -10], [22.4, 11.2, 2.4]),
    ...stamps('barrel', [19.5, 6, 1], [20.6, 6.1, 1], [22.6, 14, 1], [23.7, 14.1, 1]),
    ...stamps('crate', [23.4, 8.1, 1.2], [22, 8, 1, 12]),
    ...stamps('sack', [22, 6, 1]),
    ...stamps('car', [11, 16.2, 4.2, 4], [17, 16.4, 4.2, 176]),
    ...stamps('bush', [1.4, 14.6, 1.8], [25, 17, 1.8]),
  ],
  starts: { heroes: [5.5, 10], foes: [15.5, 7.5] },
};

// oxfmt-ignore
const CHURCHYARD: Board = {
  ...blankBoard(30, 20),
  ground: 'grass',
  floors: [
    { ground: 'earth', area: ribbon(curve(lineOf(-1, 11, 5, 10.5, 12, 9.5, 20, 10)), 2.2) },
    { ground: 'earth', area: ribbon(curve(lineOf(13, 10, 14, 15, 13, 21)), 1.6) },
    { ground: 'stone', area: lineOf(20, 6, 26, 6, 28.5, 8.5, 28.5, 11.5, 26, 14, 20, 14) },
  ],
  walls: [lineOf(20, 9, 20, 6, 26, 6, 28.5, 8.5, 28.5, 11.5, 26, 14, 24.5, 14), lineOf(23, 14, 20, 14, 20, 11), lineOf(15, 5, 14, 5, 14, 1.5, 18.5, 1.5, 18.5, 5, 16.5, 5)],
  doors: [shut(20, 9, 20, 11), { ...shut(23, 14, 24.5, 14), locked: true }, ajar(15, 5, 16.5, 5)],
  cover: [lineOf(2.5, 0, 2.5, 9), lineOf(2.5, 12.5, 2.5, 18.5, 11.5, 18.5), lineOf(15, 18.5, 30, 18.5)],
  veils: [lineOf(20.3, 6.3, 25.9, 6.3, 28.2, 8.6, 28.2, 11.4, 25.9, 13.7, 20.3, 13.7)],
  props: [
    ...stamps('grave', [6, 7, 2, 88], [8.4, 6.8, 2, 93], [10.8, 6.6, 2, 86], [8.6, 3.2, 2, 91], [11, 3, 2, 97], [6.2, 13.8, 2, 90], [8.6, 13.4, 2, 84], [11, 13.2, 2, 92], [16.6, 13.4, 2, 95], [8.8, 16.6, 2, 90], [11.2, 16.4, 2, 80], [17, 16.6, 2, 88], [16.3, 2.9, 2.2]),
    ...stamps('table', [26.6, 10, 2.4, 90]),
    ...stamps('log', [22.4, 8, 2.4, 90], [24.2, 8, 2.4, 90], [22.4, 12, 2.4, 90]),
    ...stamps('flower', [7.2, 8.2, 0.7], [9.8, 14.8, 0.7]),
    ...stamps('rock', [18.6, 7, 1.1], [20.6, 16.6, 1.2]),
    ...stamps('bush', [21, 4.4, 1.8], [0.8, 14.4, 1.8], [23.6, 17, 1.6]),
    ...stamps('tree', [4.6, 2.4, 4.6], [25.8, 2.2, 5.2, 40], [28, 16.4, 4, 80], [4.4, 17.2, 3.4]),
  ],
  starts: { heroes: [5.5, 10.5], foes: [16.5, 9.5] },
};

// oxfmt-ignore
const CABIN: Board = {
  ...blankBoard(30, 20),
  ground: 'grass',
  floors: [
    { ground: 'earth', area: ribbon(curve(lineOf(-1, 8, 5, 8.5, 10, 10.5, 17, 10.5, 20, 14)), 2.6) },
    { ground: 'boards', area: rectangle(12, 1.5, 22, 8.8) },
    { ground: 'boards', area: rectangle(23.5, 9, 27.5, 12.5) },
    { ground: 'boards', area: rectangle(19, 13.5, 21, 18.5) },
  ],
  water: [
    { current: false, area: [...curve(lineOf(6, 21, 9, 16.5, 14, 16.5, 19, 15)), ...lineOf(19, 18.5, 21, 18.5), ...curve(lineOf(21, 15, 25, 15.5, 28, 14, 31, 14.5)), [31, 21]] },
  ],
  walls: [
    lineOf(13, 7, 12, 7, 12, 1.5, 22, 1.5, 22, 7, 17.5, 7), lineOf(15, 7, 16, 7), lineOf(18.5, 1.5, 18.5, 4.5), lineOf(18.5, 6, 18.5, 7),
    lineOf(23.5, 10.5, 23.5, 9, 27.5, 9, 27.5, 12.5, 23.5, 12.5, 23.5, 12),
  ],
  doors: [shut(16, 7, 17.5, 7), ajar(18.5, 4.5, 18.5, 6), shut(23.5, 10.5, 23.5, 12)],
  cover: [lineOf(13, 7, 15, 7), lineOf(12, 7, 12, 8.8, 15.5, 8.8), lineOf(18, 8.8, 22, 8.8, 22, 7)],
  props: [
    ...stamps('car', [3.4, 8.2, 4.2, 8]),
    ...stamps('table', [14.4, 3.8, 2.4]),
    ...stamps('bed', [20.5, 2.7, 2.2, 180]),
    ...stamps('campfire', [17.3, 2.7, 1.2], [26.5, 10, 1.1], [13.6, 13.6, 1.3]),
    ...stamps('log', [11.6, 13.4, 2.6, 80], [23.4, 4, 3, 90], [24.4, 4.2, 3, 93]),
    ...stamps('stump', [24.2, 7, 1], [9.4, 7, 1.1]),
    ...stamps('barrel', [22.6, 13.2, 1]),
    ...stamps('rock', [8.8, 15.4, 1.8], [16.4, 15, 1.2, 40], [12.4, 18.4, 1.1]),
    ...stamps('bush', [10.4, 4.4, 1.8], [5.6, 14, 1.8], [28.8, 7.4, 1.8]),
    ...stamps('tree', [2.2, 2.4, 5.2], [7.2, 1.8, 4.4, 50], [28, 2.6, 5, 20], [1.6, 14, 4.2, 70], [4, 18.2, 4.6]),
  ],
  starts: { heroes: [7.5, 10.5], foes: [18.5, 11.5] },
};

export const BOARDS: readonly ReadyBoard[] = [
  { id: 'warehouse', board: WAREHOUSE },
  { id: 'street', board: STREET },
  { id: 'bar', board: BAR },
  { id: 'churchyard', board: CHURCHYARD },
  { id: 'cabin', board: CABIN },
];
