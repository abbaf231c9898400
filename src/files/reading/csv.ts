import Papa from 'papaparse';
import { say } from '../../engine/text.ts';
import { FILE_LIMITS } from '../limits.ts';
import { reject } from '../problem.ts';
import { Budget } from './tree.ts';

export const SEPARATORS = ['\t', ';', ',', '|'] as const;

export type GridRow = { readonly line: number; readonly cells: readonly string[] };

// A spreadsheet runs a cell that begins with one of these, unless an apostrophe comes first.
const FORMULA = /^'*\s*[=+\-@\t\r]/;

/** Undoes the guards that keep a cell text: ours, and Excel's own `="007"`. */
export function unguard(cell: string): string {
  const text = cell.trim();
  if (/^([-–—]+|:?-{2,}:?)$/.test(text)) return '';
  if (text.startsWith("'") && (FORMULA.test(text) || /^'[\d.,]+$/.test(text))) return text.slice(1);
  return /^="([^"]*)"$/.exec(text)?.[1] ?? text;
}

export const guard = (cell: string): string =>
  FORMULA.test(cell) && !/^-?\d+(\.\d+)?$/.test(cell) ? `'${cell}` : cell;

/** The cells of a text's first row. */
export const firstRow = (text: string, delimiter: string): string[] =>
  Papa.parse<string[]>(text, { delimiter, newline: '\n', preview: 1 }).data[0]?.map(unguard) ?? [];

/** Every row with the line that it begins on, and with its `width` up to the last cell that was typed in. */
export function splitRows(text: string, delimiter: string, firstLine = 1): (GridRow & { width: number })[] {
  const budget = new Budget();
  const rows: (GridRow & { width: number })[] = [];
  let line = firstLine;
  let start = 0;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    step({ data, errors, meta }) {
      if (errors.length > 0) reject('problem.open-quote', { line });
      const width = data.findLastIndex((cell) => cell.trim() !== '') + 1;
      if (width > FILE_LIMITS.columns)
        reject(say('problem.too-many', { limit: FILE_LIMITS.columns }), { line });
      const cells = data.slice(0, FILE_LIMITS.columns).map(unguard);
      budget.spend({ line }, 0, Math.max(1, cells.filter(Boolean).length));
      rows.push({ line, cells, width });
      line += text.slice(start, meta.cursor).split('\n').length - 1;
      start = meta.cursor;
    },
  });
  return rows;
}

/** A spreadsheet may save thousands of empty rows at the end. */
export function withoutEmptyEnd(text: string, delimiter: string): string {
  let end = text.length;
  while (end > 0 && `${delimiter} \n`.includes(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}

/** The rows that hold anything, without the empty cells at their ends. */
export function parseRows(text: string, delimiter: string, firstLine = 1): GridRow[] {
  return splitRows(withoutEmptyEnd(text, delimiter), delimiter, firstLine)
    .filter(({ cells }) => cells.some(Boolean))
    .map(({ line, cells, width }) => ({ line, cells: cells.slice(0, width) }));
}

/** With a byte order mark, without which Excel misreads å, ä and ö. */
export const writeCsv = (rows: readonly (readonly string[])[], delimiter: string): string =>
  `\uFEFF${Papa.unparse(
    rows.map((cells) => cells.map(guard)),
    { delimiter, newline: '\r\n', quotes: (cell: string) => /[,;\t|]/.test(cell) },
  )}\r\n`;
