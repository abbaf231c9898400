import { blankBoard, curve, lineOf, rectangle, ribbon, shut, stamps } from '../../../engine/board/shapes.ts';
import type { Board } from '../../../engine/board/types.ts';

/** A file of its own, since the example needs it at once. */
// oxfmt-ignore
export const MILL_BRIDGE: Board = {
  ...blankBoard(28, 19),
  ground: 'grass',
  floors: [
    { ground: 'earth', area: ribbon(curve(lineOf(-1, 13.5, 4, 13, 7, 10, 12, 10, 20, 10, 24, 11, 29, 14)), 2.6) },
    { ground: 'earth', area: ribbon(lineOf(21.5, 6.5, 21.2, 10), 1.8) },
    { ground: 'boards', area: rectangle(11, 8.4, 17, 11.6) },
    { ground: 'boards', area: rectangle(17.5, 1.2, 26, 6.5) },
  ],
  water: [
    { current: true, area: ribbon(curve(lineOf(13, -1, 15, 2.5, 14, 6, 14, 8.4)), 4) },
    { current: true, area: ribbon(curve(lineOf(14, 11.6, 14, 14, 12, 17, 13, 21)), 4) },
  ],
  walls: [lineOf(20.5, 6.5, 17.5, 6.5, 17.5, 1.2, 26, 1.2, 26, 6.5, 22.5, 6.5)],
  doors: [shut(20.5, 6.5, 22.5, 6.5)],
  cover: [lineOf(11, 8.4, 17, 8.4), lineOf(11, 11.6, 17, 11.6), lineOf(20, 14.5, 23, 14.5, 25.4, 16.3)],
  ink: [
    lineOf(15.5, 2.2, 16.9, 2.2, 16.9, 5.4, 15.5, 5.4, 15.5, 2.2),
    ...[2.7, 3.25, 4.35, 4.9].map((y) => lineOf(15.5, y, 16.9, y)),
    lineOf(15.2, 3.8, 17.5, 3.8),
  ],
  props: [
    ...stamps('log', [9.6, 4.6, 3.6, 80], [7.4, 15.6, 3.4, -20]),
    ...stamps('rock', [10.2, 13.2, 1.5], [17.4, 14, 1.8, 40], [16.2, 17.6, 1.1], [21.7, 3.6, 2.2]),
    ...stamps('sack', [24.9, 2.3, 1.3], [24.9, 3.6, 1.2, 70], [23.7, 2.2, 1.1, 150], [18.6, 5.4, 1.2, 30]),
    ...stamps('barrel', [18.6, 2.3, 1.2], [18.3, 7.6, 1.2], [19.3, 12.4, 1.2]),
    ...stamps('crate', [24.2, 7.7, 1.3, 12]),
    ...stamps('mushroom', [5.6, 6.6, 1.6], [4.4, 7.5, 1], [20.2, 17.2, 1.4]),
    ...stamps('flower', [2, 9.6, 1.2], [8, 1.4, 1.1, 20], [4.2, 17.4, 1.1], [18.8, 16.2, 1], [26.8, 9.4, 1.1]),
    ...stamps('bush', [6.4, 2.8, 2.2], [23.2, 17.8, 2.2, 60]),
    ...stamps('tree', [2.2, 2.8, 5.6], [0.8, 17.8, 4, 30], [27.4, 18, 3.6]),
  ],
  starts: { heroes: [8.5, 10], foes: [19, 10] },
};
