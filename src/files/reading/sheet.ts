import { say, type Text } from '../../engine/text.ts';
import type { Position } from '../address.ts';
import { FILE_LIMITS } from '../limits.ts';
import { type Place, reject } from '../problem.ts';

export type Content = {
  readonly text: string;
  /** Of a cell that a workbook stores as a number, so that 1.125 can't be taken for thousands. */
  readonly number?: number;
  /** As its format shows it, such as "007" or "12 kr". A field of text takes this. */
  readonly shown?: string;
  /** Why it can't be taken at its word. */
  readonly fault?: Text;
};

/** `line` is the row too, unless a CSV file has line breaks in its cells. */
export type Cell = Content & Position & { readonly line: number; readonly mergedTo?: Position };

/** Only the cells that hold anything, so one in the far corner costs no more than another. */
export type Sheet = { readonly name?: string; readonly hidden?: boolean; readonly cells: readonly Cell[] };

/** Whether a character is a row or a column. Their fields lie the other way. */
export type Axis = keyof Position;

export const across = (axis: Axis): Axis => (axis === 'row' ? 'column' : 'row');

/** A row or a column, with its cells by where they lie in it. */
export type Strip = {
  readonly at: number;
  readonly own: Map<number, Cell>;
  /** Merged cells that reach into it from an earlier strip. */
  readonly shared: Map<number, Cell>;
};

export const placeOfCell = ({ name }: Sheet, { line, row, column }: Cell): Place => ({
  line,
  spot: { sheet: name, row, column },
});

export function requireFewCells(count: number, limit: number, place?: Place): void {
  if (count > limit) reject(say('problem.too-many-cells', { limit }), place);
}

/** Those that hold anything, in order. What is left under a merged cell can't be seen, and doesn't count. */
export function stripsOf(sheet: Sheet, axis: Axis): Strip[] {
  const byPosition = new Map<number, Strip>();
  for (const cell of sheet.cells) {
    const strip = byPosition.get(cell[axis]) ?? { at: cell[axis], own: new Map(), shared: new Map() };
    byPosition.set(strip.at, strip);
    strip.own.set(cell[across(axis)], cell);
  }
  const strips = [...byPosition.values()].toSorted((a, b) => a.at - b.at);
  let merged = 0;
  for (const [index, { own }] of strips.entries())
    for (const [position, cell] of own) {
      const last = cell.mergedTo?.[axis] ?? 0;
      for (let next = index + 1, later; (later = strips[next]) && later.at <= last; next++) {
        requireFewCells(++merged, FILE_LIMITS.workbookCells, placeOfCell(sheet, cell));
        later.own.delete(position);
        later.shared.set(position, cell);
      }
    }
  return strips.filter(({ own }) => own.size > 0);
}
