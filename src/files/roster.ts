import type { Game } from '../engine/game.ts';
import { schemasOf } from '../engine/schemas.ts';
import { say, words } from '../engine/text.ts';
import { firstRow, type GridRow, parseRows, SEPARATORS } from './csv.ts';
import { FILE_LIMITS } from './limits.ts';
import { BadInput, type Place, type Problem, quote, readAll, reject } from './problem.ts';
import type { Reader } from './reader.ts';
import { type Shape, shapeOf } from './shape.ts';
import { type Entry, listNode, mapNode, type Node, treeOf, valueNode } from './tree.ts';
import { COMMON_WORDS, fieldTerms, fold, type Lexicon, type Term } from './vocabulary.ts';

/** A spreadsheet with a character in each row. */
export type Roster = {
  readonly separator: string;
  readonly header: GridRow;
  readonly rows: readonly GridRow[];
};

const TITLE_LINES = 100;
const LONGEST_HEADER = 10_000;
const NAME = COMMON_WORDS.lexicon(fieldTerms(['name']));
const TOTALS = new Set([
  'total',
  'totals',
  'sum',
  'average',
  'summa',
  'totalt',
  'medel',
  'yhteensa',
  'keskiarvo',
]);

/** The heading row is the first that has a column for names. Its separator is the one that splits it most. */
export function findRoster(text: string): Roster | undefined {
  let start = 0;
  for (let line = 1; line <= TITLE_LINES && start >= 0; line++) {
    const rest = text.slice(start);
    const [best] = SEPARATORS.map((separator) => ({
      separator,
      cells: firstRow(rest.slice(0, LONGEST_HEADER), separator),
    }))
      .filter(
        ({ cells }) =>
          cells.filter(Boolean).length > 2 && cells.some((cell) => !/[:{[]./s.test(cell) && NAME.find(cell)),
      )
      .toSorted((a, b) => b.cells.length - a.cells.length);
    if (best) {
      const { separator } = best;
      // Typed by hand, a space follows each separator, and would hide the quotes after it.
      const spaced = rest.slice(0, rest.indexOf('\n')).includes(`${separator} `);
      const [header, ...rows] = parseRows(
        spaced ? rest.replaceAll(`${separator} "`, `${separator}"`) : rest,
        separator,
        line,
      );
      return header && { separator, header, rows };
    }
    start = rest.includes('\n') ? start + rest.indexOf('\n') + 1 : -1;
  }
  return undefined;
}

/** A field, or one entry of a field, such as one skill. */
type Column = { readonly field: string; readonly key?: string };

/** The names of what a field such as `skills` can hold, each of which may have a column of its own. */
export function keysOf({ propertyNames }: Shape, reader: Reader): Term[] {
  if (propertyNames?.enum) return fieldTerms(propertyNames.enum.map(String));
  return propertyNames?.refersTo && propertyNames.refersTo !== 'cast'
    ? reader.termsOf(propertyNames.refersTo)
    : [];
}

export class Headings {
  private readonly columns = new Map<Term, Column>();
  private readonly fields: Lexicon;
  private readonly keys = new Map<string, Lexicon>();
  private readonly properties: NonNullable<Shape['properties']>;
  readonly all: Lexicon;

  constructor({ properties = {} }: Shape, reader: Reader) {
    this.properties = properties;
    // A spreadsheet's own "ID" column is not ours.
    const fields = fieldTerms(Object.keys(properties).filter((field) => field !== 'id'));
    for (const term of fields) this.columns.set(term, { field: term.id });
    for (const [field, shape] of Object.entries(properties)) {
      const keys = keysOf(shape, reader);
      this.keys.set(field, reader.vocabulary.lexicon(keys));
      for (const term of keys) this.columns.set(term, { field, key: term.id });
    }
    this.fields = reader.vocabulary.lexicon(fields);
    this.all = reader.vocabulary.lexicon([...this.columns.keys()]);
  }

  /** "STY", "Strength (STY)", "melee", "skills: melee" or "Weapon 2". */
  find(heading: string, place: Place): Column | undefined {
    if (this.all.matches(heading).length > 0) return this.columns.get(this.all.require(heading, place));
    const list = this.fields.find(heading.replace(/\d+$/, ''))?.id;
    if (list !== undefined && this.properties[list]?.type === 'array') return { field: list };
    const [first = '', second = '', ...more] = heading.split(/[():./]/).filter((part) => part.trim() !== '');
    const term = more.length === 0 ? this.all.find(first) : undefined;
    if (term && term === this.all.find(second)) return this.columns.get(term);
    const field = this.fields.find(first)?.id;
    const key = this.keys.get(field ?? '')?.find(second.trim())?.id;
    return field && key && more.length === 0 ? { field, key } : undefined;
  }
}

const requiredOf = (game: Game): readonly string[] => shapeOf(schemasOf(game).recruit).required ?? [];

/** Whether the headings name all that a character must have in this game. */
export function rosterFits(game: Game, reader: Reader, { header }: Roster): boolean {
  const required = reader.vocabulary.lexicon(fieldTerms(requiredOf(game)));
  const found = header.cells.flatMap(
    (cell) => required.find(cell) ?? required.find(cell.split('(')[0] ?? '') ?? [],
  );
  return new Set(found).size > requiredOf(game).length / 2;
}

/** What has no shorter way to be written is JSON in its cell. */
export function cellNode(cell: string, place: Place, isText: boolean): Node {
  if (isText || !/^[[{]/.test(cell)) return valueNode(cell, place);
  try {
    return treeOf(JSON.parse(cell), place);
  } catch (error) {
    if (error instanceof BadInput) throw error;
    return valueNode(cell.replaceAll(/^[[{]|[\]}]$/g, ''), place);
  }
}

function characterNode(
  shape: Shape,
  roster: Roster,
  columns: readonly (Column | undefined)[],
  row: GridRow,
): Node {
  const { line, cells } = row;
  if (cells.length > roster.header.cells.length && roster.separator === ',')
    reject(say('problem.extra-cells', { separator: words(roster.separator) }), { line });
  const entries: Entry[] = [];
  // Fields that come from several columns.
  const keyed = new Map<string, Node[]>();
  for (const [index, column] of columns.entries()) {
    const cell = cells[index];
    if (!column || !cell) continue;
    const { field, key } = column;
    const place = { line, field: roster.header.cells[index] };
    const inner = shape.properties?.[field] ?? {};
    const node = cellNode(cell, place, inner.type === 'string');
    const part = key === undefined ? node : mapNode([[key, node]], place);
    const isSpread = inner.type === 'array' && columns.filter((each) => each?.field === field).length > 1;
    if (inner.propertyNames || isSpread) keyed.set(field, [...(keyed.get(field) ?? []), part]);
    else entries.push([field, node]);
  }
  for (const [field, parts] of keyed) entries.push([field, listNode(parts, { line })]);
  return mapNode(entries, { line });
}

/** The roster as the `cast` of a scenario, and what was left out on the way. */
export function rosterCast(game: Game, reader: Reader, roster: Roster): { cast: Node; warnings: Problem[] } {
  const { header, rows } = roster;
  const shape = shapeOf(schemasOf(game).recruit);
  const headings = new Headings(shape, reader);
  const warnings: Problem[] = [];
  const width = Math.max(header.cells.length, ...rows.map(({ cells }) => cells.length));
  const columns = Array.from({ length: width }, (_, index) => {
    const heading = header.cells[index] ?? '';
    const place = { line: header.line, field: heading || `#${index + 1}` };
    const column = heading ? headings.find(heading, place) : undefined;
    if (!column && rows.some(({ cells }) => cells[index])) {
      const nearest = heading ? headings.all.nearest(heading) : undefined;
      warnings.push({
        ...place,
        reason: 'problem.column-skipped',
        suggestion: nearest?.close ? nearest.word : undefined,
      });
    }
    return column;
  });
  const indexOf = (field: string): number => columns.findIndex((column) => column?.field === field);
  for (const field of requiredOf(game).filter((each) => indexOf(each) < 0)) {
    const misspelt = warnings.find(
      ({ suggestion }) => suggestion && headings.find(suggestion, header)?.field === field,
    );
    reject(say('problem.missing-column', { word: quote(field) }), misspelt ?? header, misspelt?.suggestion);
  }
  const attributes = requiredOf(game)
    .filter((field) => field !== 'name')
    .map(indexOf);
  const characters = rows.filter((row) => {
    const { line, cells } = row;
    if (cells.join() === header.cells.join()) return false;
    const label = cells[indexOf('name')] || (cells.find(Boolean) ?? '');
    const isRemark =
      cells.filter(Boolean).length === 1 ||
      (/^#\s/.test(cells[0] ?? '') && !attributes.every((index) => /\d/.test(cells[index] ?? '')));
    const skipped = isRemark || (row === rows.at(-1) && rows.length > 1 && TOTALS.has(fold(label)));
    if (skipped && warnings.length < FILE_LIMITS.columns)
      warnings.push({ line, reason: say('problem.row-skipped', { word: quote(label) }) });
    return !skipped;
  });
  if (characters.length === 0) reject('problem.no-rows', header);
  const nodes = readAll(characters, (row) => characterNode(shape, roster, columns, row));
  return { cast: listNode(nodes, header), warnings };
}
