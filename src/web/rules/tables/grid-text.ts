import { refuse } from '../../../engine/refusal.ts';
import type { Row } from '../../../engine/state.ts';
import { keyFor, say, words } from '../../../engine/text.ts';
import { unguard } from '../../../files/reading/csv.ts';
import { readingsOf } from '../../../text/read-number.ts';
import { cellOf, type Grid, type NumberColumn } from './columns.ts';
import { type Cells, editedRow, newRow } from './edits.ts';

/** A grid as it is typed: each line is the row's heading, then its cells. */
type GridText = readonly (readonly string[])[];

const isEmpty = (text: string): boolean => unguard(text) === '';

const numberIn = (text: string): number => readingsOf(text)[0] ?? NaN;

export const gridText = ({ key, cells }: Grid, rows: readonly Row[]): GridText =>
  rows.map((row) => [key, ...cells].map((column) => String(cellOf(row, column) ?? '')));

/** Lays a block of cells over the grid from one cell on, as a spreadsheet does. */
export function pasteAt(lines: GridText, block: GridText, top: number, left: number): GridText {
  const width = lines[0]?.length ?? 0;
  const overflows = block.some((line) => line.slice(width - left).some(Boolean));
  if (overflows || top + block.length > lines.length) refuse('rules.grid.too-big');
  return lines.map((line, y) => line.map((cell, x) => block[y - top]?.[x - left] ?? cell));
}

export function fits({ min, max, whole, required }: NumberColumn, text: string): boolean {
  if (isEmpty(text)) return !required;
  const number = numberIn(text);
  return number >= min && number <= max && (!whole || Number.isInteger(number));
}

function readLine({ table, key, cells }: Grid, line: readonly string[], row: number): Cells {
  const entries = [key, ...cells].map((column, x) => {
    const { id, min, max } = column;
    const text = line[x] ?? '';
    if (!fits(column, text))
      refuse(say('rules.grid.bad-cell', { row, column: keyFor('column', table, id), min, max }));
    return [id, isEmpty(text) ? undefined : numberIn(text)];
  });
  return Object.fromEntries(entries) as Cells;
}

/** The rows that the text stands for. What is `vouched` for loses its stand-in marks even where it is unchanged. */
export function gridRows(grid: Grid, lines: GridText, old: readonly Row[], vouched: boolean): Row[] {
  const rows: Row[] = [];
  for (const [index, line] of lines.entries()) {
    if (line.every(isEmpty)) continue;
    const cells = readLine(grid, line, index + 1);
    const heading = String(cells[grid.key.id]);
    const isSame = (row: Row): boolean => String(cellOf(row, grid.key)) === heading;
    if (rows.some(isSame)) refuse(say('rules.grid.repeated', { heading: words(heading) }));
    const before = old.find(isSame);
    rows.push(before ? editedRow(before, cells, vouched) : newRow(heading, cells, [...old, ...rows]));
  }
  return rows;
}
