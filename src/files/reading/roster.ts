import type { Game } from '../../engine/game.ts';
import { LIMITS } from '../../engine/limits.ts';
import { schemasOf } from '../../engine/schemas.ts';
import { say, words } from '../../engine/text.ts';
import { FILE_LIMITS } from '../limits.ts';
import { type Place, type Problem, quote, readAll, reject } from '../problem.ts';
import { firstRow, type GridRow, parseRows, SEPARATORS } from './csv.ts';
import { type Column, Headings } from './headings.ts';
import { fold } from './lexicon.ts';
import type { Reader } from './reader.ts';
import { type Shape, shapeOf } from './shape.ts';
import { type Entry, listNode, mapNode, type MapNode, type Node, treeOf, valueNode } from './tree.ts';
import { COMMON_WORDS, PLAIN, vocabularyOf } from './vocabulary.ts';

/** A spreadsheet with a character in each row. */
export type Roster = {
  /** Where in the text the heading row begins. */
  readonly start: number;
  readonly separator: string;
  readonly header: GridRow;
  readonly rows: readonly GridRow[];
};

type Columns = readonly (Column | undefined)[];

const TITLE_LINES = 100;
const LONGEST_HEADER = 10_000;
const NAME = COMMON_WORDS.fields(['name']);

/** The heading over a cell of JSON with what a scenario has beside its cast, such as the group's own rows. */
export const SETTING = 'Rollunder';

export const isSetting = (heading: string): boolean => fold(heading) === fold(SETTING);

const isNumber = (cell: string): boolean => /^[\d.,]+$/.test(cell);

/** Every game has at least three attributes. */
const hasAttributes = (cells: readonly string[]): boolean => cells.filter(isNumber).length >= 3;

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
      const hasName = cells.some((cell) => !/[:{[]./s.test(cell) && NAME.find(cell));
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

export function findRoster(text: string): Roster | undefined {
  const found = findHeader(text);
  if (!found) return undefined;
  const { line, start, separator } = found;
  const rest = text.slice(start);
  // Typed by hand, a space follows each separator, and would hide the quotes after it.
  const spaced = rest.split('\n', 1).join().includes(`${separator} `);
  const [header, ...rows] = parseRows(
    spaced ? rest.replaceAll(`${separator} "`, `${separator}"`) : rest,
    separator,
    line,
  );
  return header && { start, separator, header, rows: rows.map((row) => unwrapped(row, separator)) };
}

const requiredOf = (game: Game): readonly string[] => shapeOf(schemasOf(game).recruit).required ?? [];

/** Whether the headings name all that a character must have in this game. */
export function rosterFits(game: Game, { header }: Roster): boolean {
  const required = vocabularyOf(game).fields(requiredOf(game));
  const found = header.cells.flatMap(
    (cell) => required.find(cell) ?? required.find(cell.split('(')[0] ?? '') ?? [],
  );
  return new Set(found).size > requiredOf(game).length / 2;
}

function jsonIn(cell: string): unknown {
  try {
    return JSON.parse(cell);
  } catch {
    return undefined;
  }
}

/** What has no shorter way to be written is JSON in its cell. So is text with escapes. */
export function cellNode(cell: string, place: Place, isText: boolean): Node {
  const exact = cell.includes('\\u');
  const isNested = !isText && /^[[{]/.test(cell);
  const data = isNested || (exact && cell.startsWith('"')) ? jsonIn(cell) : undefined;
  if (data !== undefined) return treeOf(data, place, exact);
  return valueNode(isNested ? cell.replaceAll(/^[[{]|[\]}]$/g, '') : cell, place);
}

/** The roster's setting, in whichever row it has been sorted to. */
export function settingOf({ header, rows }: Roster): MapNode | undefined {
  const at = header.cells.findIndex(isSetting);
  const [row, ...others] = rows.filter(({ cells }) => cells[at]?.startsWith('{'));
  const other = others.find(({ cells }) => cells[at] !== row?.cells[at]);
  if (other) reject(say('problem.repeated', { word: words(SETTING) }), other);
  if (!row) return undefined;
  const node = cellNode(row.cells[at] ?? '', { line: row.line, field: SETTING }, false);
  return node.kind === 'map' ? node : reject('problem.syntax', node);
}

function characterNode(shape: Shape, roster: Roster, columns: Columns, row: GridRow): Node {
  const { line, cells } = row;
  const entries: Entry[] = [];
  // Fields that come from several columns.
  const keyed = new Map<string, Node[]>();
  // The order of the columns makes no difference to a sheet.
  const sorted = [...columns.entries()].toSorted(([, a], [, b]) =>
    (a?.key ?? '').localeCompare(b?.key ?? '', 'en'),
  );
  for (const [index, column] of sorted) {
    const cell = cells[index];
    if (!column || !cell) continue;
    const { field, key } = column;
    const place = { line, field: roster.header.cells[index] };
    const inner = shape.properties?.[field] ?? {};
    const node = cellNode(cell, place, inner.type === 'string');
    const part = key === undefined ? node : mapNode([[key, node]], place);
    const isSpread = inner.type === 'array' && columns.filter((each) => each?.field === field).length > 1;
    if (inner.type === 'object' || isSpread) keyed.set(field, [...(keyed.get(field) ?? []), part]);
    else entries.push([field, node]);
  }
  for (const [field, parts] of keyed)
    entries.push([field, parts.length === 1 && parts[0] ? parts[0] : listNode(parts, { line })]);
  return mapNode(entries, { line });
}

/** Which field each column holds. One that holds none is warned of, unless it is empty. */
function columnsOf(game: Game, reader: Reader, { header, rows }: Roster, warnings: Problem[]): Columns {
  const headings = new Headings(shapeOf(schemasOf(game).recruit), reader);
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), header.cells.length);
  const columns = Array.from({ length: width }, (_, index) => {
    const heading = header.cells[index] ?? '';
    const place = { line: header.line, field: heading || `#${index + 1}` };
    if (isSetting(heading) && rows.some(({ cells }) => cells[index]?.startsWith('{'))) return undefined;
    const column = heading ? headings.find(heading, place) : undefined;
    if (!column && rows.some(({ cells }) => cells[index]))
      warnings.push({
        ...place,
        reason: 'problem.column-skipped',
        hints: heading ? headings.all.hints(heading) : {},
      });
    return column;
  });
  const missing = requiredOf(game).find((field) => !columns.some((column) => column?.field === field));
  if (missing === undefined) return columns;
  const misspelt = warnings.find(({ hints = {} }) =>
    Object.values(hints).some(({ word }) => headings.all.find(word)?.id === missing),
  );
  return reject(say('problem.missing-column', { word: quote(missing) }), misspelt ?? header, misspelt?.hints);
}

/** Whether a row is a subheading, a comment or a footer, and not a character with something missing. */
function isRemark(row: GridRow, { rows }: Roster): boolean {
  const [first = '', ...rest] = row.cells.filter(Boolean);
  const numbers = rest.filter(isNumber);
  const isTotal =
    row === rows.at(-1) &&
    rows.length > 1 &&
    PLAIN.total.find(first) !== undefined &&
    numbers.length === rest.length;
  return rest.length === 0 || (first.startsWith('#') && numbers.length === 0) || isTotal;
}

type RosterCast = { cast: Node; warnings: Problem[]; problems: Problem[] };

/** The roster as the `cast` of a scenario, what was left out on the way, and the rows that can't be split. */
export function rosterCast(game: Game, reader: Reader, roster: Roster): RosterCast {
  const { header, separator } = roster;
  const warnings: Problem[] = [];
  const columns = columnsOf(game, reader, roster, warnings);
  const rows = roster.rows.filter(({ cells }) => cells.join() !== header.cells.join());
  for (const { line, cells } of rows.filter((row) => isRemark(row, roster)).slice(0, LIMITS.cast))
    warnings.push({ line, reason: say('problem.row-skipped', { word: quote(cells.find(Boolean) ?? '') }) });
  const characters = rows.filter((row) => !isRemark(row, roster));
  if (characters.length === 0) reject('problem.no-rows', header);
  if (characters.length > LIMITS.cast)
    reject(say('problem.too-many', { limit: LIMITS.cast }), characters[LIMITS.cast]);
  const shape = shapeOf(schemasOf(game).recruit);
  const overfull = characters.filter(({ cells }) => cells.length > header.cells.length && separator === ',');
  const sound = characters.filter((row) => !overfull.includes(row));
  const reason = say('problem.extra-cells', { separator: words(separator) });
  return {
    cast: listNode(
      readAll(sound, (row) => characterNode(shape, roster, columns, row)),
      header,
    ),
    warnings,
    problems: overfull.map(({ line }) => ({ line, reason })),
  };
}
