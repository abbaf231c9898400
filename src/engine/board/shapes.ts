import { between, distance, outlineOf, piecesOf } from './geometry/plane.ts';
import type { PropKind } from './props.ts';
import type { Board, Door, Line, Point, Prop } from './types.ts';

const hundredths = ([x, y]: Point): Point => [Math.round(x * 100) / 100 + 0, Math.round(y * 100) / 100 + 0];

/** From x, y, x, y and so on. */
export const lineOf = (...figures: number[]): Line =>
  figures.flatMap((x, at): Line => (at % 2 === 0 ? [[x, figures[at + 1] ?? 0]] : []));

export const rectangle = (left: number, top: number, right: number, bottom: number): Line =>
  lineOf(left, top, right, top, right, bottom, left, bottom);

const cutCorners = (line: Line): Line =>
  piecesOf(line).flatMap(([from, to]) => [between(from, to, 0.25), between(from, to, 0.75)]);

/** A line with its corners rounded, and its ends where they were. */
export function curve(line: Line, passes = 2): Line {
  const inner = cutCorners(line).slice(1, -1).map(hundredths);
  const once = [...line.slice(0, 1), ...inner, ...line.slice(-1)];
  return passes > 1 ? curve(once, passes - 1) : once;
}

/** An area with its corners rounded. */
export function blob(area: Line): Line {
  const once = (given: Line): Line => cutCorners(outlineOf(given));
  return once(once(area)).map(hundredths);
}

/** The area of a stream or a path of this width, along a line. */
export function ribbon(line: Line, width: number): Line {
  const bank = (side: number): Line =>
    line.map((point, at) => {
      const [from, to] = [line[at - 1] ?? point, line[at + 1] ?? point];
      const share = (side * width) / 2 / (distance(from, to) || 1);
      return hundredths([point[0] + (from[1] - to[1]) * share, point[1] + (to[0] - from[0]) * share]);
    });
  return [...bank(1), ...bank(-1).toReversed()];
}

export const stamps = (
  kind: PropKind,
  ...each: readonly (readonly [x: number, y: number, size: number, turn?: number])[]
): Prop[] => each.map(([x, y, size, turn]) => ({ kind, at: [x, y], size, ...(turn && { turn }) }));

export const blankBoard = (width: number, height: number): Board => ({
  width,
  height,
  walls: [],
  doors: [],
  cover: [],
  water: [],
  veils: [],
  ink: [],
  props: [],
});

export const shut = (...figures: number[]): Door => ({ line: lineOf(...figures), open: false });

export const ajar = (...figures: number[]): Door => ({ line: lineOf(...figures), open: true });
