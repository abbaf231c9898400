import { ajar, blankBoard, lineOf, rectangle, shut, stamps } from '../../../engine/board/shapes.ts';
import type { Board } from '../../../engine/board/types.ts';

/** A file of its own, since the example needs it at once. */
// oxfmt-ignore
export const WAREHOUSE: Board = {
  ...blankBoard(30, 20),
  ground: 'asphalt',
  floors: [
    { ground: 'stone', area: rectangle(6, 1.2, 28.5, 15) },
    { ground: 'boards', area: rectangle(22.5, 1.2, 28.5, 6) },
    { ground: 'boards', area: rectangle(19, 17, 22, 20) },
  ],
  water: [
    { current: false, area: rectangle(-1, 17.6, 19, 21) },
    { current: false, area: rectangle(22, 17.6, 31, 21) },
  ],
  walls: [
    lineOf(6, 6.5, 6, 1.2, 28.5, 1.2, 28.5, 15, 21.5, 15),
    lineOf(19.5, 15, 6, 15, 6, 10.5),
    lineOf(22.5, 1.2, 22.5, 6, 24, 6),
    lineOf(25.5, 6, 28.5, 6),
    lineOf(14, 1.2, 14, 4.5),
    lineOf(14, 12.5, 14, 15),
  ],
  doors: [ajar(6, 6.5, 6, 10.5), shut(19.5, 15, 21.5, 15), shut(24, 6, 25.5, 6)],
  cover: [lineOf(1, 17.2, 7, 17.2), lineOf(24, 17.2, 29, 17.2)],
  ink: [
    ...[1, 4, 7].map((y) => lineOf(0, y, 4.4, y)),
    lineOf(1, 9, 3.8, 9), lineOf(3.1, 8.4, 3.8, 9, 3.1, 9.6),
  ],
  props: [
    ...stamps('car', [2.3, 2.5, 4.2, 180], [2.8, 13.2, 4.2, -62]),
    ...stamps('shelf', [8.6, 2.1, 3.6], [18.2, 2.1, 4], [18.2, 4.6, 4], [27.6, 12.4, 3.8, 90]),
    ...stamps('crate', [11.6, 6.4, 1.4, 8], [11.4, 11, 1.5, -6], [12.7, 11.6, 1, 20], [18.2, 7.4, 1.5], [18.4, 11.2, 1.4, 14], [16.9, 13.9, 1.3], [23.6, 13.8, 1.5], [25.1, 13.9, 1.2, -10], [16.8, 16.3, 1.2, 10]),
    ...stamps('pallet', [8, 13.4, 2.2], [24.8, 9.6, 2.2, 90], [12.2, 2.7, 2]),
    ...stamps('barrel', [15, 14.1, 1], [27.5, 7, 1], [27.4, 8.1, 1], [23.2, 16.2, 1], [10, 16.2, 1], [11.1, 16.4, 1]),
    ...stamps('table', [26.4, 2.7, 2.4]),
    ...stamps('sack', [21.5, 2.2, 1]),
  ],
  starts: { heroes: [9, 8.5], foes: [20.5, 9] },
};
