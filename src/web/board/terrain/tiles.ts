import type { Board, Point } from '../../../engine/board/types.ts';
import type { Tile } from './layers.tsx';
import { box, disc, lobed, strewn } from './paths.ts';

export type GroundKind = NonNullable<Board['ground']>;

const SIDE = 12;

const rows = (count: number, row: (n: number) => string): string =>
  Array.from({ length: count }, (_, n) => row(n)).join('');

const blotches = (seed: number): string =>
  strewn(5, SIDE, ([x, y], n) => lobed(x, y, 0.8 + (n % 3) * 0.3, 6 + n, 0.75), seed, 1.7);

const grains = (count: number, radius: number, seed: number): string =>
  strewn(count, SIDE, ([x, y], n) => disc(x, y, radius * (1 + (n % 3) / 2), radius), seed);

const tuft = ([x, y]: Point): string => `M${x} ${y}l-.14 -.24m.24 .24l.02 -.34m.08 .34l.16 -.22`;

/** Where the joints of a row of stones or planks lie. */
const stagger = (row: number, length: number): number => ((row * 0.382 + 0.2) % 1) * length;

export const GROUND_TILES: Readonly<Record<GroundKind, Tile>> = {
  paper: { side: SIDE, layers: [[grains(60, 0.02, 3), 'speck']] },
  grass: {
    side: SIDE,
    layers: [
      [blotches(2), 'blotch'],
      [strewn(24, SIDE, tuft), 'speck', 0.05],
      [grains(9, 0.05, 40), 'glint'],
    ],
  },
  earth: {
    side: SIDE,
    layers: [
      [blotches(9), 'blotch'],
      [grains(34, 0.05, 5), 'speck'],
      [grains(14, 0.08, 70), 'glint'],
      [strewn(5, SIDE, ([x, y]) => `M${x - 0.3} ${y}l.25 .08l.3 -.12m-.3 .12l.15 .16`, 21), 'speck', 0.04],
    ],
  },
  stone: {
    side: SIDE,
    layers: [
      [rows(6, (n) => box(stagger(n, 3) + 3 * ((n * 2) % 3), n * 2, 3, 2)), 'blotch'],
      [
        rows(7, (n) => `M0 ${n * 2}h${SIDE}${rows(4, (m) => `M${stagger(n, 3) + m * 3} ${n * 2}v2`)}`),
        'speck',
        0.05,
      ],
      [grains(26, 0.03, 11), 'speck'],
    ],
  },
  boards: {
    side: SIDE,
    layers: [
      [rows(12, (n) => (n % 3 === 1 ? '' : box(stagger(n, 6), n, 6, 1))), 'blotch'],
      [rows(13, (n) => `M0 ${n}h${SIDE}M${stagger(n, 6)} ${n}v1m6 0v-1`), 'speck', 0.05],
      [
        strewn(16, SIDE, ([x, y]) => `M${x - 0.7} ${Math.floor(y) + 0.5}q.7 -.14 1.4 0`, 4, 0.8),
        'speck',
        0.025,
      ],
    ],
  },
  asphalt: {
    side: SIDE,
    layers: [
      [blotches(17), 'blotch'],
      [grains(90, 0.022, 0), 'speck'],
      [grains(40, 0.02, 200), 'glint'],
      ['M2 8.5l.7 -.3l.4 .4l.9 -.2m-.9 .2l.1 .6M8.5 2l.3 .6l-.2 .5l.5 .6', 'speck', 0.035],
    ],
  },
};

export const CALM_TILE: Tile = {
  side: 4,
  layers: [['M.4 .9q.2 .2 .4 0q.2 .2 .4 0M2.4 2.9q.2 .2 .4 0q.2 .2 .4 0', 'ripple', 0.06]],
};

/** It flows to the right. */
export const CURRENT_TILE: Tile = {
  side: 2.4,
  layers: [
    [
      'M.6 .35l.25 .25l-.25 .25m.3 -.5l.25 .25l-.25 .25M1.7 1.55l.25 .25l-.25 .25m.3 -.5l.25 .25l-.25 .25',
      'ripple',
      0.08,
    ],
    ['M1.45 .6q.2 -.1 .4 0t.4 0M.35 1.8q.25 -.1 .5 0t.5 0', 'ripple', 0.045],
  ],
};

export const VEIL_TILE: Tile = {
  side: 5,
  layers: [
    [
      'M.4 1.5h1.7a.35 .35 0 1 0 -.35 -.35M.8 1.8h1M2.8 4h1.6a.35 .35 0 1 0 -.35 -.35M3.1 4.3h.9',
      'mist',
      0.07,
    ],
  ],
};
