import { piecesOf, outlineOf } from '../../../engine/board/geometry/plane.ts';
import { thousandth as figure } from '../../../engine/board/rescale.ts';
import type { Board, Line, Point } from '../../../engine/board/types.ts';

const through = (line: Line): string => `M${line.map(([x, y]) => `${figure(x)} ${figure(y)}`).join(' ')}`;

/** One path for any number of lines, which is what keeps a big board cheap. */
export const linesPath = (lines: readonly Line[]): string => lines.map(through).join('');

const isClockwise = (area: Line): boolean =>
  piecesOf(outlineOf(area)).reduce((sum, [from, to]) => sum + from[0] * to[1] - to[0] * from[1], 0) > 0;

/** All wind the same way, or two that overlap would leave a hole. */
export const areasPath = (areas: readonly Line[]): string =>
  areas.map((area) => `${through(isClockwise(area) ? area : area.toReversed())}Z`).join('');

export const disc = (x: number, y: number, radius: number, squashed = radius): string =>
  `M${figure(x - radius)} ${figure(y)}a${radius} ${squashed} 0 1 0 ${2 * radius} 0a${radius} ${squashed} 0 1 0 ${-2 * radius} 0`;

export const box = (x: number, y: number, width: number, height: number): string =>
  `M${figure(x)} ${figure(y)}h${width}v${height}h${-width}Z`;

/** A cloud's outline, for foliage and petals. */
export function lobed(x: number, y: number, radius: number, lobes: number, bulge = 0.58): string {
  const corner = (n: number): string => {
    const angle = (2 * Math.PI * (n + 0.12 * Math.sin((n % lobes) * 2.4))) / lobes;
    return `${figure(x + radius * Math.cos(angle))} ${figure(y + radius * Math.sin(angle))}`;
  };
  const arc = figure(2 * radius * Math.sin(Math.PI / lobes) * bulge);
  return `M${corner(0)}${Array.from({ length: lobes }, (_, n) => `A${arc} ${arc} 0 0 1 ${corner(n + 1)}`).join('')}Z`;
}

/** Marks strewn over a tile, clear of its edges, the same every time. */
export function strewn(
  count: number,
  tile: number,
  mark: (at: Point, n: number) => string,
  seed = 0,
  margin = 0.4,
): string {
  const along = (n: number, step: number): number =>
    figure(margin + (tile - 2 * margin) * ((n * step + 0.07 * Math.sin(n * n) + 1) % 1));
  return Array.from({ length: count }, (_, n) =>
    mark([along(n + seed, 0.754877), along(n + seed, 0.56984)], n),
  ).join('');
}

/** How much thicker than usual lines are drawn, so that they show on a big board. */
export const weightOf = ({ width, height }: Pick<Board, 'width' | 'height'>): number =>
  Math.max(1, Math.max(width, height) / 70);
