import {
  ajar,
  blankBoard,
  blob,
  lineOf,
  rectangle,
  ribbon,
  shut,
  stamps,
} from '../../../engine/board/shapes.ts';
import type { Board } from '../../../engine/board/types.ts';

// oxfmt-ignore
export const WAREHOUSE_NINE: Board = {
  ...blankBoard(28, 18),
  ground: 'asphalt',
  floors: [
    { ground: 'stone', area: rectangle(2, 1, 24, 16) },
    { ground: 'boards', area: rectangle(2, 11.5, 7, 16) },
    { ground: 'earth', area: blob(lineOf(14.6, 6.8, 17.6, 6.4, 18.4, 8.6, 17, 10.4, 14.4, 9.8)) },
    // Her footprints.
    ...[[16.1, 5.9], [16.7, 5.1], [16.2, 4.2], [16.8, 3.4], [16.3, 2.5], [16.9, 1.7]].map(([x = 0, y = 0]) => ({ ground: 'earth' as const, area: blob(rectangle(x - 0.16, y - 0.3, x + 0.16, y + 0.3)) })),
  ],
  water: [{ current: false, area: rectangle(25.8, -1, 29, 19) }],
  walls: [
    lineOf(2, 7, 2, 1, 24, 1, 24, 7), lineOf(24, 11, 24, 16, 2, 16, 2, 8.6),
    lineOf(2, 11.5, 4.5, 11.5), lineOf(6, 11.5, 7, 11.5, 7, 16),
  ],
  doors: [ajar(2, 7, 2, 8.6), shut(24, 7, 24, 11), ajar(4.5, 11.5, 6, 11.5)],
  cover: [lineOf(25.4, 0.5, 25.4, 6), lineOf(25.4, 12, 25.4, 17.5)],
  props: [
    ...stamps('crate', [16.2, 7.8, 1.2], [16.2, 9, 1.2]),
    ...stamps('pallet', [14.4, 10.6, 1.9, 32], [9.2, 14.6, 2], [22.4, 2.6, 2, 90]),
    ...stamps('shelf', [5, 1.8, 4], [9.6, 1.8, 4], [13.6, 15.2, 4], [18.2, 15.2, 4], [19.6, 1.8, 3]),
    ...stamps('crate', [9.4, 5.2, 1.4, 6], [9.8, 8.2, 1.5, -8], [9.4, 11.2, 1.4, 12], [18.4, 4.8, 1.3, -10], [18.6, 12, 1.4, 8], [22.8, 14.8, 1.4], [12.8, 3.4, 1.1, 20]),
    ...stamps('barrel', [3, 3.6, 1], [3, 4.7, 1], [21.4, 15, 1], [24.8, 13, 0.9], [0.9, 10.6, 1]),
    ...stamps('table', [3.8, 14.6, 2.4]),
    ...stamps('sack', [6.1, 15.1, 1], [23.1, 5.4, 1]),
  ],
  starts: { heroes: [8, 8.2], foes: [20, 8.4] },
};

// oxfmt-ignore
export const BOG: Board = {
  ...blankBoard(28, 18),
  ground: 'grass',
  floors: [
    { ground: 'earth', area: lineOf(15.5, 2.6, 29, 1.4, 29, 15.6, 16.5, 14.6) },
    { ground: 'boards', area: ribbon(lineOf(-1, 12, 4.5, 11.4, 9, 9, 13, 9.4, 16.6, 8.6), 1.6) },
  ],
  water: [
    { current: false, area: blob(lineOf(5, 4.4, 9, 2.2, 14, 3.4, 13.6, 7, 9, 6.8, 5.6, 8)) },
    { current: false, area: blob(lineOf(7.4, 13, 11, 11.4, 15, 12.4, 14, 16.4, 8.4, 16.8)) },
    { current: false, area: blob(lineOf(0.6, 6.6, 3, 6, 3.8, 8.8, 1, 9.6)) },
    ...[4, 7.6, 11.2].map((y) => ({ current: false, area: lineOf(21.5, y, 29, y - 0.3, 29, y + 1.1, 21.5, y + 1.3) })),
  ],
  props: [
    ...stamps('car', [24.4, 14.2, 4.4, 172]),
    ...stamps('pallet', [18.4, 13.2, 1.8, 10], [17.6, 3.9, 1.8, -8]),
    ...stamps('stump', [14.8, 7, 1], [6, 13.2, 1.1], [15, 11, 0.9], [19.8, 16.4, 1.1]),
    ...stamps('log', [10.6, 14.4, 3, 24], [4.4, 4.2, 2.6, -50]),
    ...stamps('flower', [7.2, 8.2, 0.7], [12, 7.9, 0.6], [11.4, 10.9, 0.7], [3.4, 13.4, 0.7], [15.2, 16, 0.7]),
    ...stamps('bush', [4.6, 9.2, 1.3], [14.4, 1.4, 1.7, 40], [6.2, 16.6, 1.7], [17, 16.8, 1.4]),
    ...stamps('tree', [1.6, 1.8, 4.4], [7.4, 0.6, 2.8, 50], [1.8, 16.4, 4, 80]),
  ],
  starts: { heroes: [9, 9], foes: [18.5, 8.4] },
};
