// Turns a roster's rows into the trees that a scenario's cast would be.
import type { Game } from '../../engine/game.ts';
import { LIMITS } from '../../engine/limits.ts';
import { same } from '../../engine/same.ts';
import { schemasOf } from '../../engine/schemas.ts';
import { say } from '../../engine/text.ts';
import { attempt, BadInput, lineOf, type Problem, quote, reject } from '../problem.ts';
import { check } from './check.ts';
import { type Column, Headings } from './headings.ts';
import { isLaterColumn } from './later-columns.ts';
import type { Reader } from './reader.ts';
import {
  cellNode,
  extraCells,
  hasAttributes,
  isNumber,
  isSetting,
  requiredOf,
  type Roster,
  type RosterRow,
  type Source,
  sourceOf,
} from './roster.ts';
import { meansNothing } from './scalars.ts';
import { type Shape, shapeOf } from './shape.ts';
import { type Entry, listNode, mapNode, type MapNode, type Node, valueNode } from './tree.ts';
import { PLAIN } from './vocabulary.ts';

type Columns = readonly (Column | undefined)[];

/** A date may be a note, but elsewhere it is what a spreadsheet has made of "4.5" or "1-2". */
function sourceNode(
  { text, number, shown, fault, ...at }: Source,
  field: string | undefined,
  shape: Shape,
): Node {
  const place = { ...lineOf(at), field };
  const isText = shape.type === 'string';
  if (isText && shown !== undefined && !shape.enum && !shape.refersTo) return valueNode(shown, place);
  if (fault) reject(fault, place);
  return number === undefined ? cellNode(text, place, isText) : valueNode(number, place);
}

type Reading = {
  readonly game: Game;
  readonly shape: Shape;
  readonly reader: Reader;
  readonly warnings: Problem[];
};

/** One cell as a part of its field. In a column that release 1 skipped, one that can't be read is warned of and left out. */
function partNode(
  { game, shape, reader, warnings }: Reading,
  column: Column,
  source: Source,
  heading: string | undefined,
  isRepeat: () => boolean,
): Node | undefined {
  const { field, key } = column;
  const inner = shape.properties?.[field] ?? {};
  const partOf = (): Node => {
    const node = sourceNode(source, heading, inner);
    return key === undefined ? node : mapNode([[key, node]], { ...source, field: heading });
  };
  if (!isLaterColumn(column, heading)) return partOf();
  const read = attempt(() => {
    if (inner.type !== 'array' && isRepeat())
      reject(say('problem.repeated', { word: quote(heading ?? field) }), lineOf(source));
    const node = partOf();
    const schema = [game.schemas.sheet, game.schemas.status].find((each) => field in each.shape)?.shape[
      field
    ];
    const value = reader.read(inner, node, field);
    return schema ? check(schema, value, node) : value;
  });
  if (!(read instanceof BadInput)) return partOf();
  const [problem] = read.problems;
  if (problem && !meansNothing(source.text))
    warnings.push({ ...problem, reason: say('problem.cell-skipped', { reason: problem.reason }) });
  return undefined;
}

function characterNode(reading: Reading, { header }: Roster, columns: Columns, row: RosterRow): MapNode {
  const entries: Entry[] = [];
  // Fields that come from several columns.
  const keyed = new Map<string, Node[]>();
  // The order of the columns makes no difference to a sheet.
  const sorted = [...columns.entries()].toSorted(([, a], [, b]) =>
    (a?.key ?? '').localeCompare(b?.key ?? '', 'en'),
  );
  for (const [index, column] of sorted) {
    if (!column || !row.cells[index]) continue;
    const { field } = column;
    const inner = reading.shape.properties?.[field] ?? {};
    const isRepeat = (): boolean =>
      columns.findIndex((each, at) => row.cells[at] && same(each, column)) < index;
    const part = partNode(reading, column, sourceOf(row, index), header.cells[index], isRepeat);
    if (!part) continue;
    const isSpread = inner.type === 'array' && columns.filter((each) => each?.field === field).length > 1;
    if (inner.type === 'object' || isSpread) keyed.set(field, [...(keyed.get(field) ?? []), part]);
    else entries.push([field, part]);
  }
  for (const [field, parts] of keyed)
    entries.push([field, parts.length === 1 && parts[0] ? parts[0] : listNode(parts, row)]);
  return mapNode(entries, row);
}

/** Which field each column holds. One that holds none is warned of, unless it is empty. */
function columnsOf(
  game: Game,
  reader: Reader,
  { header, rows, isTurned }: Roster,
  warnings: Problem[],
): Columns {
  const headings = new Headings(shapeOf(schemasOf(game).recruit), reader);
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), header.cells.length);
  const columns = Array.from({ length: width }, (_, index) => {
    const heading = header.cells[index] ?? '';
    const filled = rows.find(({ cells }) => cells[index]);
    const place = header.sources
      ? { ...lineOf(sourceOf(heading ? header : (filled ?? header), index)), field: heading || undefined }
      : { line: header.line, field: heading || `#${index + 1}` };
    if (isSetting(heading) && rows.some(({ cells }) => cells[index]?.startsWith('{'))) return undefined;
    const column = heading ? headings.find(heading, place) : undefined;
    if (!column && filled)
      warnings.push({
        ...place,
        reason: isTurned ? 'problem.heading-skipped' : 'problem.column-skipped',
        hints: heading ? headings.all.hints(heading) : {},
      });
    return column;
  });
  const missing = requiredOf(game).find((field) => !columns.some((column) => column?.field === field));
  if (missing === undefined) return columns;
  const misspelt = warnings.find(({ hints = {} }) =>
    Object.values(hints).some(({ word }) => headings.all.find(word)?.id === missing),
  );
  const reason = say(isTurned ? 'problem.missing-row' : 'problem.missing-column', { word: quote(missing) });
  return reject(reason, misspelt ?? header, misspelt?.hints);
}

const beginsWithTotal = ({ cells }: RosterRow): boolean =>
  PLAIN.total.find(cells.find(Boolean) ?? '') !== undefined;

const FOOTER_ROWS = 10;
const isFooter = (row: RosterRow): boolean => beginsWithTotal(row) || !hasAttributes(row.cells);

/** Whether a row is a subheading, a comment or a footer, and not a character with something missing. */
function isRemark(row: RosterRow, { rows, isTurned }: Roster, columns: Columns): boolean {
  const [first, ...rest] = row.cells.flatMap((cell, index) => (cell ? sourceOf(row, index) : []));
  const numbers = rest.filter(({ text, fault }) => isNumber(text) || fault);
  const { text = '' } = first ?? {};
  const isTotal =
    row !== rows[0] &&
    beginsWithTotal(row) &&
    numbers.length === rest.length &&
    rows.slice(-FOOTER_ROWS).some((each, at, last) => each === row && last.slice(at).every(isFooter));
  // Beside headings down the side, a column often explains them.
  const isComment =
    numbers.length === 0 && (text.startsWith('#') || (isTurned && !/\d/.test(row.cells.join())));
  const isAside = !row.cells.some((cell, index) => cell && columns[index]);
  return rest.length === 0 || isComment || isTotal || isAside;
}

type RosterCast = { cast: MapNode[]; warnings: Problem[]; problems: Problem[] };

/** The roster's characters, what was left out on the way, and the rows that can't be split or read. */
export function rosterCast(game: Game, reader: Reader, roster: Roster): RosterCast {
  const { header, separator } = roster;
  const warnings = [...(roster.warnings ?? [])];
  const columns = columnsOf(game, reader, roster, warnings);
  const rows = roster.rows.filter(({ cells }) => cells.join() !== header.cells.join());
  const characters = rows.filter((row) => !isRemark(row, roster, columns));
  if (characters.length > LIMITS.cast)
    reject(say('problem.too-many', { limit: LIMITS.cast }), characters[LIMITS.cast]);
  for (const row of rows.filter((each) => !characters.includes(each)).slice(0, LIMITS.cast)) {
    const first = sourceOf(row, row.cells.findIndex(Boolean));
    warnings.push({ ...lineOf(first), reason: say('problem.row-skipped', { word: quote(first.text) }) });
  }
  const shape = shapeOf(schemasOf(game).recruit);
  const read = characters.map((row) =>
    row.cells.length > header.cells.length && separator === ','
      ? new BadInput([extraCells(row)])
      : attempt(() => characterNode({ game, shape, reader, warnings }, roster, columns, row)),
  );
  return {
    cast: read.flatMap((each) => (each instanceof BadInput ? [] : each)),
    warnings,
    problems: read.flatMap((each) => (each instanceof BadInput ? each.problems : [])),
  };
}
