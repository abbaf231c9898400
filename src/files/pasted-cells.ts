import { plainText, unfenced } from './decode.ts';
import { type GridRow, parseRows, SEPARATORS, splitRows } from './reading/csv.ts';

/** The text with the separator of its cells. One that is on under half of the lines may be part of some cell. */
function delimited(text: string, separators: readonly string[]): [text: string, separator: string] {
  const lines = text.split('\n').filter((line) => line.trim() !== '');
  const present = separators.filter((each) => text.includes(each));
  const separator =
    present.find((each) => 2 * lines.filter((line) => line.includes(each)).length >= lines.length) ??
    present[0];
  // Numbers copied from a PDF have only spaces between them.
  return separator
    ? [text, separator]
    : [text.replaceAll(/[ \u00A0]+/g, '\t').replaceAll(/^\t|\t$/gm, ''), '\t'];
}

/** The rows that hold anything, of cells copied from a spreadsheet, a chat or a PDF. Throws `BadInput`. */
export const pastedRows = (text: string): GridRow[] =>
  parseRows(...delimited(unfenced(plainText(text)), SEPARATORS));

/** For a book whose rows are our columns. A title above them is left out. */
export function transposed(all: readonly GridRow[]): GridRow[] {
  const rows = all.slice(
    Math.max(
      0,
      all.findIndex(({ cells }) => cells.filter(Boolean).length > 1),
    ),
  );
  const width = Math.max(0, ...rows.map(({ cells }) => cells.length));
  return Array.from({ length: width }, (_, x) => ({
    line: x + 1,
    cells: rows.map(({ cells }) => cells[x] ?? ''),
  })).filter(({ cells }) => cells.some(Boolean));
}

/** Numbers to lay over a grid. Empty cells keep their places, and a comma is a decimal sign. Throws `BadInput`. */
export function pastedBlock(pasted: string): (readonly string[])[] {
  const [text, separator] = delimited(
    plainText(pasted),
    SEPARATORS.filter((each) => each !== ','),
  );
  return splitRows(text.replace(/(?<!\n)\n+$/, ''), separator).map(({ cells }) => cells);
}
