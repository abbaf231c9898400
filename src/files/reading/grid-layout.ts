import type { z } from 'zod';
import { rowFields } from '../../engine/schema-parts.ts';
import { listOf, say, words } from '../../engine/text.ts';
import { reject } from '../problem.ts';
import type { GridRow } from './csv.ts';
import type { Lexicon } from './lexicon.ts';

/** Which column of the table each cell of a row goes to. */
export type Layout = {
  readonly columns: readonly (string | undefined)[];
  readonly rows: readonly GridRow[];
  readonly header?: GridRow;
};

/** The columns that cells can be pasted into. */
export const pastedColumns = (row: z.ZodObject): string[] => [
  'name',
  ...Object.keys(row.shape).filter((column) => !(column in rowFields)),
];

const numberIn = (text: string): string | undefined => /^\D*(\d+)$/.exec(text)?.[1];

/** The columns that a row names, if it is a heading row. Over `level0`, `level1`, … it need only count. */
function headingsIn(
  { cells }: GridRow,
  columns: readonly string[],
  lexicon: Lexicon,
): Layout['columns'] | undefined {
  const [corner = '', ...rest] = cells;
  const counts =
    !/^\d+$/.test(corner) &&
    rest.length > 1 &&
    rest.every((cell, at) => Number(numberIn(cell)) === Number(numberIn(rest[0] ?? '')) + at);
  const numbered = counts
    ? rest.map((cell) => columns.find((column) => numberIn(column) === numberIn(cell)))
    : [];
  if (numbered.some(Boolean)) return [columns.find((column) => column !== 'name'), ...numbered];
  const named = cells.map((cell) => (/^\d+$/.test(cell) ? undefined : lexicon.find(cell)?.id));
  if (named.filter(Boolean).length < (corner ? 2 : 1) || cells.some((cell) => /^[+−-]?\d+$/.test(cell)))
    return undefined;
  return named.includes('name') || named[0] ? named : ['name', ...named.slice(1)];
}

const HEADING_ROWS = 5;

/**
 * Whether a grid has our numbered columns down its side, as a book may print them. `undefined` if bare numbers on
 * both edges fit either way.
 */
export function isSideways(rows: readonly GridRow[], lexicon: Lexicon): boolean | undefined {
  const columns = lexicon.terms.map(({ id }) => id);
  const numbers = columns.flatMap((column) => numberIn(column) ?? []);
  const at = rows.slice(0, HEADING_ROWS).findIndex(({ cells }) => cells.slice(1).filter(numberIn).length > 1);
  const [first, ...body] = at < 0 ? [] : rows.slice(at);
  if (!first || body.length === 0 || !headingsIn(first, columns, lexicon)) return false;
  const [corner = '', ...top] = first.cells;
  const side = body.map(({ cells }) => cells[0] ?? '');
  const fits = (edge: readonly string[]): boolean =>
    edge.every((cell) => numbers.includes(numberIn(cell) ?? ''));
  const names = (edge: readonly string[]): boolean => edge.every((cell) => lexicon.find(cell) !== undefined);
  if (!fits(side) || names(top)) return false;
  if (names(side)) return true;
  // The lowest column, such as level 0, is a figure that the other edge seldom has.
  const [sideIsLow, topIsLow] = [side, top].map((edge) => numberIn(edge[0] ?? '') === numbers[0]);
  if (sideIsLow !== topIsLow) return sideIsLow;
  if (!fits(top)) return true;
  return lexicon.find(corner) ? false : undefined;
}

/** Without headings, only the width can tell which columns these are. */
export function layoutOf(rows: readonly GridRow[], lexicon: Lexicon): Layout {
  const columns = lexicon.terms.map(({ id }) => id);
  for (const [index, header] of rows.slice(0, HEADING_ROWS).entries()) {
    const named = headingsIn(header, columns, lexicon);
    if (named) return { columns: named, rows: rows.slice(index + 1), header };
  }
  const width = Math.max(...rows.map(({ cells }) => cells.length));
  const candidates = [columns, columns.slice(1), columns.filter(numberIn)].filter(({ length }) => length > 0);
  const widths = listOf([...new Set(candidates.map(({ length }) => String(length)))].map(words));
  return {
    columns:
      candidates.find(({ length }) => length === width) ??
      reject(say('problem.grid-width', { width, widths })),
    rows,
  };
}
