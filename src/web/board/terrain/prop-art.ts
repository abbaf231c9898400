import type { PropKind } from '../../../engine/board/props.ts';
import type { Layer, Paint } from './layers.tsx';
import { box, disc, lobed } from './paths.ts';

const EDGE = 2.6;

const solid = (path: string, paint: Paint): Layer[] => [
  [path, paint],
  [path, 'outline', EDGE],
];

const discs = (...each: readonly (readonly [x: number, y: number, radius: number])[]): string =>
  each.map(([x, y, radius]) => disc(x, y, radius)).join('');

const ring = (count: number, radius: number, size: number): string =>
  Array.from({ length: count }, (_, n) => {
    const angle = (2 * Math.PI * n) / count;
    return disc(radius * Math.cos(angle), radius * Math.sin(angle), size - (n % 3));
  }).join('');

/** Seen from above, 100 long round the origin, and as deep as the footprint. The first shape casts the shadow. */
// oxfmt-ignore
export const PROP_ART: Readonly<Record<PropKind, readonly Layer[]>> = {
  tree: [
    [lobed(0, 0, 43, 12), 'leaf-dark'], [lobed(0, 0, 43, 12), 'outline', 1.8],
    [lobed(-3, -4, 32, 10), 'leaf'], [lobed(-7, -9, 17, 7), 'leaf-light'],
    ['M12 14q5 3 9 -2M-16 18q4 5 10 3M17 -12q5 -2 4 -8M-10 -8q3 4 8 2', 'leaf-dark', 1.8],
  ],
  bush: [
    ...solid(lobed(0, 0, 40, 8), 'leaf'),
    [lobed(-13, -12, 15, 6) + lobed(17, 0, 11, 5) + lobed(-5, 21, 9, 5), 'leaf-light'],
    [discs([12, -24, 4], [21, -20, 3.5], [-27, 12, 4], [16, 24, 4], [0, 3, 3.5]), 'red'],
  ],
  rock: [
    ...solid('M-48 -8L-32 -37L2 -48L36 -35L49 -2L38 33L4 48L-34 35Z', 'stone'),
    ['M47 -2L37 32L4 46L-33 34L-16 18L16 19L27 -6Z', 'stone-dark'],
    ['M-30 -8L-20 -27L4 -33L22 -21L12 2L-14 7Z', 'stone-light'],
  ],
  stump: [
    ...solid(lobed(0, 0, 46, 9, 1), 'wood-dark'), [disc(0, 0, 37), 'wood-light'],
    [discs([0, 0, 27], [1, 1, 17], [2, 1, 7]) + 'M8 -8L25 -27', 'wood', 2.6],
  ],
  mushroom: [
    ...solid(disc(0, 0, 48), 'red'),
    [discs([-14, -18, 11], [20, -22, 7], [25, 10, 10], [-4, 14, 6], [-29, 11, 7], [0, 34, 6]), 'cream'],
  ],
  flower: [
    [lobed(0, 0, 34, 7, 0.5), 'cream'], [lobed(0, 0, 34, 7, 0.5), 'outline', EDGE],
    [Array.from({ length: 7 }, (_, n) => `M0 0L${(33 * Math.cos(n * 0.898)).toFixed(1)} ${(33 * Math.sin(n * 0.898)).toFixed(1)}`).join(''), 'stone', 2],
    ...solid(disc(0, 0, 15), 'gold'),
  ],
  log: [
    ['M-44 -14H43V14H-44a6 14 0 0 1 0 -28', 'wood'], ['M-44 6H43V14H-44Z', 'wood-dark'],
    ['M-38 -6h26m10 -2h24M-26 2h20m12 -1h24', 'wood-dark', 1.5],
    ['M-44 -14H43V14H-44a6 14 0 0 1 0 -28', 'outline', 1.6],
    [disc(43, 0, 6, 14), 'wood-light'], [disc(43, 0, 6, 14), 'outline', 1.6], [disc(43, 0, 2.5, 7), 'wood', 1.3],
  ],
  campfire: [
    [disc(0, 0, 42), 'outline'], ...solid(ring(10, 38, 12), 'stone'),
    ['M-21 -14L21 14M-19 17L19 -17', 'wood', 8],
    [lobed(0, 0, 14, 6, 0.5), 'red'], [lobed(0, 0, 8, 5, 0.5), 'gold'],
  ],
  crate: [
    ...solid(box(-49, -49, 98, 98), 'wood-light'), [box(-36, -36, 72, 72), 'wood'],
    ['M-18 -36v72M0 -36v72M18 -36v72', 'wood-dark', 1.6],
    ['M-36 26L26 -36H36V-26L-26 36H-36Z', 'wood-light'],
    [`${box(-36, -36, 72, 72)}M-36 26L26 -36M36 -26L-26 36`, 'wood-dark', 2.2],
    [discs([-42, -42, 2], [42, -42, 2], [42, 42, 2], [-42, 42, 2]), 'outline'],
  ],
  barrel: [
    ...solid(disc(0, 0, 48), 'metal-dark'), [disc(0, 0, 38), 'metal'],
    ['M-19 -32V32M0 -38V38M19 -32V32', 'metal-dark', 2], [disc(0, 0, 40), 'metal-light', 4],
    [disc(10, -16, 6), 'outline'],
  ],
  sack: [
    ...solid('M-40 -28Q-10 -56 28 -40Q54 -20 46 16Q34 52 -8 47Q-62 36 -40 -28Z', 'cloth'),
    ['M0 -4L-22 -24M0 -4L26 -18M0 -4L22 24M0 -4L-24 18', 'wood', 2.4], ...solid(lobed(0, -4, 11, 5), 'cream'),
  ],
  pallet: [
    ...solid(box(-49, -39, 98, 78), 'wood-dark'),
    [[-38, -22, -6, 10, 26].map((y) => box(-48, y, 96, 12)).join(''), 'wood-light'],
    ...solid(box(-40, -32, 42, 36) + box(6, -30, 34, 50) + box(-36, 8, 36, 25), 'cloth'),
    ['M-40 -14h42M23 -30v50M-18 8v25', 'cream', 4],
  ],
  table: [
    [box(-49, -27, 98, 54), 'wood'], ['M-49 -9h98M-49 9h98', 'wood-dark', 1.2], [box(-49, -27, 98, 54), 'outline', 2],
    [`${disc(-26, -4, 10)}M6 -16l24 5l-6 26l-24 -5Z`, 'cream'], [disc(-26, -4, 6) + 'M9 -8l15 3M8 -2l15 3M6 4l10 2', 'stone', 1.3],
    [disc(38, -15, 4.5), 'red'],
  ],
  shelf: [
    [box(-50, -15, 100, 30), 'metal-dark'],
    [box(-46, -11, 16, 21) + box(-12, -11, 24, 15) + box(32, -9, 14, 20), 'cloth'],
    [box(-28, -7, 10, 16) + disc(-6, 8, 3.5) + disc(4, 8, 3.5), 'cream'], [disc(24, -5, 5) + disc(24, 6, 4.5), 'red'],
    ['M-16 -15v30M16 -15v30', 'metal-light', 1.4], [box(-50, -15, 100, 30), 'outline', 1.6],
  ],
  bed: [
    ...solid(box(-49, -27, 98, 54), 'wood-dark'), [box(-43, -23, 88, 46), 'cream'], [box(-39, -15, 17, 30), 'stone', 1.6],
    [box(-15, -24, 61, 48), 'red'], ['M-12 -22v44M8 -22v44M28 -22v44M-12 0h56', 'cloth', 2],
  ],
  grave: [
    ...solid(box(-49, -24, 98, 48), 'stone'), [box(-30, -18, 73, 36), 'stone-light'],
    ...solid(box(-49, -24, 15, 48), 'stone-dark'), ['M-18 0h44M-5 -10v20', 'stone-dark', 4],
  ],
  car: [
    ['M-42 -22H34Q50 -21 50 -8V8Q50 21 34 22H-42Q-50 22 -50 12V-12Q-50 -22 -42 -22Z', 'red'],
    ['M-34 -17L16 -19Q27 0 16 19L-34 17Q-40 0 -34 -17Z', 'glass'], ['M-25 -15H7Q10 0 7 15H-25Q-27 0 -25 -15Z', 'red'],
    ['M-25 -15l-8 -3M-25 15l-8 3M7 -15l9 -4M7 15l9 4', 'red', 2.4], ['M44 -16l3 6M44 16l3 -6', 'cream', 3.2],
    ['M-42 -22H34Q50 -21 50 -8V8Q50 21 34 22H-42Q-50 22 -50 12V-12Q-50 -22 -42 -22ZM14 -22l-2 -3M14 22l-2 3', 'outline', 1.4],
  ],
};
