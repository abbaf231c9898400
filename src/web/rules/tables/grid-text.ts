import Papa from 'papaparse';
import { refuse } from '../../../engine/refusal.ts';
import type { Row } from '../../../engine/state.ts';
import { say, type Values, words } from '../../../engine/text.ts';
import { quote } from '../../../files/problem.ts';
import { LIMITS } from '../../../engine/limits.ts';
import { cellOf, type Grid, type NumberColumn } from './columns.ts';
import { type Cells, editedRow, newRow } from './edits.ts';

/** A grid as it is typed: each line is the row's heading, then its cells. */
export type GridText = readonly (readonly string[])[];

const filled = (line: readonly string[]): number => line.filter(Boolean).length;

const isEmptyCell = (text: string): boolean => /^[-–—]?$/.test(text);

const numberIn = (text: string): number =>
  /^[+-]?\d+([.,]\d+)?$/.test(text.replace('−', '-'))
    ? Number(text.replace('−', '-').replace(',', '.'))
    : NaN;

/** "N3", "Level 3" and "3" all head the same column. */
const headingNumber = (text: string): number => Number(/^[^\d−-]*(\d+)\D*$/.exec(text)?.[1]);

const fail: (key: string, values?: Values) => never = (key, values = {}) =>
  refuse(say(`rules.grid.${key}`, values));

/** A spreadsheet copies cells with tabs between them. Text from a CSV file or a PDF has other separators. */
export function splitCells(text: string): string[][] {
  const delimiter = ['\t', ';', ','].find((each) => text.includes(each));
  const lines = delimiter
    ? Papa.parse<string[]>(text, { delimiter }).data
    : text.split(/\r\n?|\n/).map((line) => line.trim().split(/\s+/));
  return lines.map((line) => line.map((cell) => cell.trim())).filter((line) => filled(line) > 0);
}

export const gridText = ({ key, cells }: Grid, rows: readonly Row[]): GridText =>
  rows.map((row) => [key, ...cells].map((column) => String(cellOf(row, column) ?? '')));

/** Lays a block of cells over the grid from one cell on, as a spreadsheet does. */
export function pasteAt(lines: GridText, block: GridText, top: number, left: number): GridText {
  const width = lines[0]?.length ?? 0;
  const overflows = block.some((line) => line.slice(width - left).some(Boolean));
  if (overflows || top + block.length > lines.length) fail('too-big');
  return lines.map((line, y) => line.map((cell, x) => block[y - top]?.[x - left] ?? cell));
}

function transpose(lines: GridText): string[][] {
  const width = Math.max(...lines.map((line) => line.length));
  return Array.from({ length: width }, (_, x) => lines.map((line) => line[x] ?? ''));
}

/** Leaves out a title above the table and empty columns, and puts back a corner cell that was lost in copying. */
function tidy(pasted: GridText): string[][] {
  const [head, ...body] = pasted.slice(
    Math.max(
      0,
      pasted.findIndex((line) => filled(line) > 1),
    ),
  );
  if (!head || !body[0]) return fail('no-headings');
  const lostCorner = head[0] !== '' && head.length === body[0].length - 1 && /\d/.test(head[0] ?? '');
  const columns = transpose([lostCorner ? ['', ...head] : head, ...body]);
  return transpose(columns.filter((column) => filled(column) > 0));
}

/** Reads a whole table that was copied with its headings. `swapped` is for one whose rows are our columns. */
export function readPastedGrid({ cells }: Grid, text: string, swapped: boolean): GridText {
  const split = splitCells(text);
  if (split.length > LIMITS.rows || split.some((line) => line.length > LIMITS.rows)) fail('too-big');
  const table = tidy(split);
  const [[corner = '', ...headings] = [], ...body] = swapped ? transpose(table) : table;
  if (headings.length === 0 || !Number.isNaN(headingNumber(corner))) fail('no-headings');
  const numbers = headings.map(headingNumber);
  for (const [index, number] of numbers.entries()) {
    const heading = quote(headings[index] ?? '');
    if (!cells.some(({ id }) => headingNumber(id) === number)) fail('unknown-column', { heading });
    if (numbers.indexOf(number) !== index) fail('repeated', { heading });
  }
  return body.map(([heading = '', ...line]) => [
    Number.isNaN(headingNumber(heading)) ? heading : String(headingNumber(heading)),
    ...cells.map(({ id }) => line[numbers.indexOf(headingNumber(id))] ?? ''),
  ]);
}

export function fits({ min, max, whole, required }: NumberColumn, text: string): boolean {
  if (isEmptyCell(text.trim())) return !required;
  const number = numberIn(text.trim());
  return number >= min && number <= max && (!whole || Number.isInteger(number));
}

function readLine({ table, key, cells }: Grid, line: readonly string[], index: number): Cells {
  const entries = [key, ...cells].map((column, x) => {
    const text = line[x]?.trim() ?? '';
    const { id, min, max } = column;
    if (!fits(column, text))
      fail('bad-cell', { row: index + 1, column: `column.${table}.${id}`, text: quote(text), min, max });
    return [id, isEmptyCell(text) ? undefined : numberIn(text)];
  });
  return Object.fromEntries(entries) as Cells;
}

/** The rows that the text stands for. What is `vouched` for loses its stand-in marks even where it is unchanged. */
export function gridRows(grid: Grid, lines: GridText, old: readonly Row[], vouched: boolean): Row[] {
  const rows: Row[] = [];
  for (const [index, line] of lines.entries()) {
    if (line.every((cell) => cell.trim() === '')) continue;
    const cells = readLine(grid, line, index);
    const heading = cells[grid.key.id];
    const isSame = (row: Row): boolean => cellOf(row, grid.key) === heading;
    if (rows.some(isSame)) fail('repeated', { heading: words(String(heading)) });
    const before = old.find(isSame);
    rows.push(before ? editedRow(before, cells, vouched) : newRow(String(heading), cells, [...old, ...rows]));
  }
  return rows;
}
