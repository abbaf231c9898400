import type { EMBLEM_GROUPS, EmblemGroup } from '../../src/engine/emblems.ts';

/** SVG for a square of 32, of which a round frame shows only the circle. */
export type Drawing = string;

export type Portraits<Group extends EmblemGroup> = Readonly<
  Record<(typeof EMBLEM_GROUPS)[Group][number], Drawing>
>;

export const INK = '#241c22';
export const WHITE = '#fff';
export const PINK = '#ff8f9a';
export const GOLD = '#fcc934';

export const draw = (...layers: Drawing[]): Drawing => layers.join('');

export const shape = (fill: string, path: string): Drawing => `<path fill="${fill}" d="${path}"/>`;

export const line = (colour: string, width: number, path: string): Drawing =>
  `<path fill="none" stroke="${colour}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round" d="${path}"/>`;

export const oval = (fill: string, x: number, y: number, rx: number, ry = rx): Drawing =>
  `<ellipse fill="${fill}" cx="${x}" cy="${y}" rx="${rx}" ry="${ry}"/>`;

export const ring = (colour: string, width: number, x: number, y: number, radius: number): Drawing =>
  `<circle fill="none" stroke="${colour}" stroke-width="${width}" cx="${x}" cy="${y}" r="${radius}"/>`;

const transformed = (transform: string, layers: Drawing[]): Drawing =>
  `<g transform="${transform}">${draw(...layers)}</g>`;

/** The left side, and its mirror image. */
export const both = (...layers: Drawing[]): Drawing =>
  draw(...layers, transformed('matrix(-1 0 0 1 32 0)', layers));

/** A shape from its left half, whose path begins and ends on the middle line. The hairline hides the seam. */
export const halves = (fill: string, path: string): Drawing =>
  both(`<path fill="${fill}" stroke="${fill}" stroke-width=".3" stroke-linejoin="round" d="${path}"/>`);

/** Scaled about the middle, and then moved. */
export const placed = (scale: number, right: number, down: number, ...layers: Drawing[]): Drawing =>
  transformed(`translate(${16 + right} ${16 + down}) scale(${scale}) translate(-16 -16)`, layers);

export const tilted = (degrees: number, x: number, y: number, ...layers: Drawing[]): Drawing =>
  transformed(`rotate(${degrees} ${x} ${y})`, layers);

export const eye = (x: number, y: number, size = 1.25): Drawing =>
  draw(oval(INK, x, y, size, size * 1.2), oval(WHITE, x + size * 0.3, y - size * 0.45, size * 0.36));

/** Both catch the light from the same side. */
export const eyes = (x: number, y: number, size?: number): Drawing =>
  draw(eye(x, y, size), eye(32 - x, y, size));

/** Brows that meet, from the outer end of the left one. */
export const frown = (x: number, y: number, colour = INK): Drawing =>
  both(line(colour, 0.9, `M${x} ${y}l3.4 1.5`));

export const shoulders = (fill: string): Drawing => shape(fill, 'M3 33c0-6 5-9.5 13-9.5S29 27 29 33z');

export const spectacles = (colour: string, x: number, y: number, radius: number): Drawing =>
  both(ring(colour, radius / 4, x, y, radius), line(colour, radius / 4, `M${x + radius} ${y - 0.3}H16`));

/** For something pale, which would be lost on a pale ground. */
export const outlined = (drawing: Drawing): Drawing =>
  `<g stroke="#4a3a44" stroke-width="1.4" stroke-linejoin="round">${drawing}</g>${drawing}`;
