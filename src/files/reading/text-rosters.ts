import { FILE_LIMITS } from '../limits.ts';
import { BadInput } from '../problem.ts';
import { firstRow, type GridRow, parseRows, SEPARATORS, splitRows, withoutEmptyEnd } from './csv.ts';
import { extraCells, hasAttributes, isName, type Roster, TITLE_LINES } from './roster.ts';
import { type Fits, turnedRostersIn } from './sheet-rosters.ts';
import type { Cell } from './sheet.ts';

const LONGEST_HEADER = 10_000;

type Header = {
  readonly line: number;
  readonly start: number;
  readonly separator: string;
  readonly width: number;
};

/** Of the rows above the first character that have a column for names, the one that splits into most cells. */
function findHeader(text: string): Header | undefined {
  let best: Header | undefined;
  let start = 0;
  for (const [index, line] of text.split('\n', TITLE_LINES).entries()) {
    // Only a quoted cell can run on into the next line.
    const row = (line.includes('"') ? text.slice(start) : line).slice(0, LONGEST_HEADER);
    for (const separator of SEPARATORS) {
      const cells = firstRow(row, separator).filter(Boolean);
      if (best && hasAttributes(cells)) return best;
      // In YAML, "name: x" has the word too, but never alone in a cell.
      const hasName = cells.some((cell) => !/[:{[]./s.test(cell) && isName(cell));
      if (hasName && cells.length > (best?.width ?? 2))
        best = { line: index + 1, start, separator, width: cells.length };
    }
    start += line.length + 1;
  }
  return best;
}

/** A spreadsheet that took the file for one column has put quotes round whole rows. */
function unwrapped(row: GridRow, separator: string): GridRow {
  const cells = row.cells.length === 1 ? firstRow(row.cells[0] ?? '', separator) : [];
  return hasAttributes(cells)
    ? { ...row, cells: cells.slice(0, cells.findLastIndex(Boolean) + 1).slice(0, FILE_LIMITS.columns) }
    : row;
}

/** Typed by hand, a space follows each separator, and would hide the quotes after it. */
const unspaced = (text: string, separator: string): string =>
  text.replaceAll(`${separator} "`, `${separator}"`);

/** With characters in rows. `start` is where in the text the heading row begins. */
export function findRoster(text: string): (Roster & { readonly start: number }) | undefined {
  const found = findHeader(text);
  if (!found) return undefined;
  const { line, start, separator } = found;
  const rest = text.slice(start);
  const spaced = rest.split('\n', 1).join().includes(`${separator} `);
  const [header, ...rows] = parseRows(spaced ? unspaced(rest, separator) : rest, separator, line);
  return header && { start, separator, header, rows: rows.map((row) => unwrapped(row, separator)) };
}

/** A comma that should have been in quotes would hand the rest of its row to the wrong characters. */
function refuseOverfull(rows: readonly (GridRow & { width: number })[]): void {
  const first = rows.findIndex(({ cells }) => cells.some(isName));
  const body = rows.slice(Math.max(0, first));
  const { width = Infinity } = body.find(({ cells }) => cells.filter(Boolean).length > 1) ?? {};
  const overfull = body.filter((row) => row.width > width);
  if (overfull.length > 0) throw new BadInput(overfull.slice(0, FILE_LIMITS.problems).map(extraCells));
}

/** With characters in columns. */
export function findTurnedRosters(text: string, fits: Fits): Roster[] {
  for (const separator of SEPARATORS.filter((each) => text.includes(each))) {
    const opening = text.split('\n', TITLE_LINES).map((line) => line.slice(0, LONGEST_HEADER));
    if (!fits(opening.flatMap((line) => firstRow(line, separator)))) continue;
    const isSpaced = opening.some((line) => !line.includes('"') && line.includes(`${separator} `));
    const rows = splitRows(
      withoutEmptyEnd(isSpaced ? unspaced(text, separator) : text, separator),
      separator,
    );
    const cells = rows.flatMap(({ line, cells: texts }, row) =>
      texts.flatMap((each, column): Cell | [] =>
        each ? { text: each, line, row: row + 1, column: column + 1 } : [],
      ),
    );
    const rosters = turnedRostersIn({ cells }, fits);
    if (rosters.length === 0) continue;
    if (separator === ',') refuseOverfull(rows);
    return rosters;
  }
  return [];
}
