import {
  ajar,
  blankBoard,
  blob,
  curve,
  lineOf,
  rectangle,
  ribbon,
  stamps,
} from '../../../engine/board/shapes.ts';
import type { Board } from '../../../engine/board/types.ts';

// oxfmt-ignore
export const FERNS: Board = {
  ...blankBoard(24, 16),
  ground: 'grass',
  floors: [
    { ground: 'earth', area: ribbon(curve(lineOf(-1, 11.5, 5, 11, 9, 8, 15, 8.5, 19, 5.5, 25, 5)), 2.8) },
    { ground: 'earth', area: blob(lineOf(8, 6, 12, 5, 16, 6.5, 15.5, 10.5, 11, 11.5, 7.5, 10)) },
  ],
  water: [{ current: false, area: blob(lineOf(17, 12, 20, 10.2, 23.4, 11.5, 22.5, 15, 18, 15)) }],
  props: [
    ...stamps('bush', [7.4, 4.2, 2.6], [9.8, 2.4, 2.8, 50], [13, 2.2, 2.4, 110], [15.6, 3.2, 2.2], [6.8, 14.2, 2.6, 30], [9.6, 14.6, 2.4, 80], [13.8, 14.2, 2.8], [5.4, 6.6, 2, 140], [22.6, 8.4, 2.2, 20]),
    ...stamps('log', [17.4, 9.6, 3.4, -32]),
    ...stamps('stump', [3.2, 8, 1.7]),
    ...stamps('mushroom', [16.8, 6.2, 1.3], [18.4, 2.4, 1.7, 60], [19.6, 3.2, 1], [4.6, 13.6, 1.2]),
    ...stamps('rock', [16.4, 14.4, 1.3], [21, 9.8, 0.9, 40]),
    ...stamps('flower', [19.4, 12.6, 1.1], [21.2, 13.6, 0.8], [1.4, 9, 0.9], [6, 1.2, 1]),
    ...stamps('tree', [1.8, 2.4, 5.6], [23, 1, 4.4, 40], [1, 15.6, 4, 80]),
  ],
  starts: { heroes: [11, 8.5], foes: [12, 4.5] },
};

// oxfmt-ignore
export const MEADOW: Board = {
  ...blankBoard(24, 16),
  ground: 'grass',
  floors: [
    { ground: 'earth', area: ribbon(curve(lineOf(-1, 7, 5, 10, 12, 10.5, 17, 13, 25, 12)), 1.8) },
    { ground: 'earth', area: blob(lineOf(2.4, 12.4, 4.4, 11.8, 5.8, 13.4, 4.4, 15, 2.4, 14.4)) },
  ],
  water: [{ current: false, area: blob(lineOf(4, 1.5, 8, 0.6, 10.5, 2.6, 8, 4.6, 4.4, 4.2)) }],
  cover: [lineOf(10, 15.4, 15, 15, 20, 15.4, 24, 14.8)],
  props: [
    ...stamps('flower', [3, 5.8, 1.6], [6.6, 6.2, 1.2, 30], [12, 4.2, 1.7, 60], [13.6, 2, 1.2], [15.8, 9.6, 1.4, 15], [8.2, 13.4, 1.6, 45], [10.4, 13, 1], [13, 13.6, 1.3], [19.6, 10, 1.7, 70], [21.8, 9, 1.1], [1.2, 10.6, 1.2], [6.4, 2.6, 1], [18.6, 14.4, 0.9]),
    ...stamps('rock', [11, 6.6, 1.7], [10.6, 1.2, 1.1, 50], [4.1, 13.4, 1.1]),
    ...stamps('mushroom', [16.6, 2.2, 1.3], [22.8, 7.4, 1.1]),
    ...stamps('log', [18.4, 7.2, 3, 24]),
    ...stamps('bush', [1, 1.6, 2.8], [0.8, 15, 2.2, 60]),
    ...stamps('tree', [21.2, 2.6, 7, 20]),
  ],
  starts: { heroes: [8.5, 9.5], foes: [15, 5.5] },
};

// oxfmt-ignore
export const MILL: Board = {
  ...blankBoard(24, 16),
  ground: 'grass',
  floors: [
    { ground: 'earth', area: ribbon(curve(lineOf(-1, 13.5, 4, 13.6, 9.5, 13, 9.5, 10)), 2.4) },
    { ground: 'boards', area: rectangle(3, 1.2, 18, 11) },
    { ground: 'stone', area: blob(rectangle(12.6, 2, 17.2, 6.6)) },
  ],
  water: [{ current: true, area: ribbon(curve(lineOf(21.5, -1, 20.3, 3, 20.3, 9, 19, 13, 20, 17)), 3.6) }],
  walls: [lineOf(8, 11, 3, 11, 3, 1.2, 18, 1.2, 18, 11, 11, 11)],
  doors: [ajar(8, 11, 11, 11)],
  ink: [
    lineOf(19, 2.4, 20.8, 2.4, 20.8, 6.4, 19, 6.4, 19, 2.4),
    ...[3, 3.7, 5.1, 5.8].map((y) => lineOf(19, y, 20.8, y)),
    lineOf(18, 4.4, 21.1, 4.4),
  ],
  props: [
    ...stamps('rock', [14.9, 4.3, 2.8]),
    ...stamps('sack', [4.2, 2.4, 1.6], [5.7, 2.3, 1.5, 70], [7.1, 2.2, 1.2, 20], [4.2, 3.9, 1.5, 140], [5.6, 3.7, 1.7, 200], [4, 5.3, 1.2, 40], [16.9, 9.9, 1.3]),
    ...stamps('barrel', [4, 10, 1.2], [5.3, 10.1, 1.1], [12.4, 12, 1.2]),
    ...stamps('crate', [15.4, 10, 1.2, 12]),
    ...stamps('shelf', [10.2, 1.9, 3.2]),
    ...stamps('log', [14.6, 14.4, 3.2, -12]),
    ...stamps('flower', [6.2, 11.9, 1], [16.4, 12.2, 1.1], [23, 11, 1.1], [1.4, 8.6, 1.1]),
    ...stamps('mushroom', [1.4, 10.8, 1.3], [11.6, 15, 1.1]),
    ...stamps('bush', [1.2, 5.6, 2], [23.2, 14.8, 2.4]),
    ...stamps('tree', [0.2, 1, 4]),
  ],
  starts: { heroes: [9, 7.5], foes: [13, 7.8] },
};
