import type { Point } from '../types.ts';
import { distanceToPiece, touches } from './plane.ts';

export type Span = { readonly from: Point; readonly to: Point };
export type Size = { readonly width: number; readonly height: number };

const MOST_CELLS_A_SIDE = 256;

/** So that rounding never loses a piece that lies on the border of two cells. */
const SLACK = 1e-6;

const NONE: readonly never[] = [];

const clamp = (value: number, most: number): number => Math.max(0, Math.min(most, value));

/** Finds the pieces along a line. A tree of boxes would return all in a long diagonal's box. */
export class PieceGrid<Item extends Span> {
  readonly #cells: (Item[] | undefined)[];
  readonly #left: number;
  readonly #top: number;
  readonly #side: number;
  readonly #columns: number;
  readonly #rows: number;
  #lastTouched: Item | undefined;

  /** The outermost cells go on for ever, and hold whatever is off the board. */
  constructor(items: readonly Item[], { width, height }: Size) {
    let [left, top, right, bottom] = [width, height, 0, 0];
    for (const { from, to } of items) {
      left = clamp(Math.min(from[0], to[0]), left);
      top = clamp(Math.min(from[1], to[1]), top);
      right = Math.max(right, clamp(Math.max(from[0], to[0]), width));
      bottom = Math.max(bottom, clamp(Math.max(from[1], to[1]), height));
    }
    const [across, down] = [Math.max(1, right - left), Math.max(1, bottom - top)];
    this.#left = left;
    this.#top = top;
    this.#side = Math.max(
      Math.sqrt((across * down) / (items.length + 1)),
      Math.max(across, down) / MOST_CELLS_A_SIDE,
    );
    this.#columns = Math.ceil(across / this.#side);
    this.#rows = Math.ceil(down / this.#side);
    this.#cells = Array.from({ length: this.#columns * this.#rows }, () => undefined);
    for (const item of items)
      this.#someCell(item.from, item.to, 0, (cell) => {
        (this.#cells[cell] ??= []).push(item);
        return false;
      });
  }

  /** Whether the line touches a piece that counts. It is the same from either end, to the last bit. */
  isTouched(from: Point, to: Point, counts: (item: Item) => boolean): boolean {
    if (from[0] > to[0] || (from[0] === to[0] && from[1] > to[1])) return this.isTouched(to, from, counts);
    // One line is often much like the last, and stopped by the same piece.
    const last = this.#lastTouched;
    if (last && touches(from, to, last.from, last.to) && counts(last)) return true;
    return this.#someCell(from, to, 0, (cell) => {
      for (const item of this.#cells[cell] ?? NONE) {
        if (!touches(from, to, item.from, item.to) || !counts(item)) continue;
        this.#lastTouched = item;
        return true;
      }
      return false;
    });
  }

  /** Whether a piece that counts is less than a margin from a point. */
  isNear(point: Point, margin: number, counts: (item: Item) => boolean): boolean {
    const isClose = (item: Item): boolean =>
      distanceToPiece(item.from, item.to, point) < margin && counts(item);
    return this.#someCell(point, point, margin, (cell) => this.#cells[cell]?.some(isClose) ?? false);
  }

  /** Every piece within a margin of the line, and some that are a little further off. */
  near(from: Point, to: Point, margin: number): Item[] {
    const found = new Set<Item>();
    this.#someCell(from, to, margin, (cell) => {
      for (const item of this.#cells[cell] ?? NONE) found.add(item);
      return false;
    });
    return [...found];
  }

  #someCell(from: Point, to: Point, margin: number, test: (cell: number) => boolean): boolean {
    const pad = margin / this.#side + SLACK;
    const upper = from[1] <= to[1] ? from : to;
    const lower = upper === from ? to : from;
    const x = (upper[0] - this.#left) / this.#side;
    const y = (upper[1] - this.#top) / this.#side;
    const dx = (lower[0] - upper[0]) / this.#side;
    const dy = (lower[1] - upper[1]) / this.#side;
    const firstRow = clamp(Math.floor(y - pad), this.#rows - 1);
    const lastRow = clamp(Math.floor(y + dy + pad), this.#rows - 1);
    for (let row = firstRow; row <= lastRow; row++) {
      const enters = row === firstRow || dy === 0 ? x : x + dx * clamp((row - pad - y) / dy, 1);
      const leaves = row === lastRow || dy === 0 ? x + dx : x + dx * clamp((row + 1 + pad - y) / dy, 1);
      const first = clamp(Math.floor(Math.min(enters, leaves) - pad), this.#columns - 1);
      const last = clamp(Math.floor(Math.max(enters, leaves) + pad), this.#columns - 1);
      for (let column = first; column <= last; column++) if (test(row * this.#columns + column)) return true;
    }
    return false;
  }
}
