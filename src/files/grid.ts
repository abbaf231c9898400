import type { Game } from '../engine/game.ts';
import { LIMITS } from '../engine/limits.ts';
import { isStandIn } from '../engine/rows.ts';
import { rowFields } from '../engine/schema-parts.ts';
import type { Row, State } from '../engine/state.ts';
import { say } from '../engine/text.ts';
import { decode, type Source } from './decode.ts';
import { FILE_LIMITS } from './limits.ts';
import { type Problem, quote, readAll, reject } from './problem.ts';
import { check } from './reading/check.ts';
import type { GridRow } from './reading/csv.ts';
import { type Layout, layoutOf } from './reading/grid-layout.ts';
import { Reader } from './reading/reader.ts';
import { shapeOf } from './reading/shape.ts';
import { changedRow, knownRows } from './reading/table-changes.ts';
import { type Entry, mapNode, type Node, valueNode } from './reading/tree.ts';
import { fold, vocabularyOf } from './reading/vocabulary.ts';

type Cells = { readonly name?: string; readonly [column: string]: unknown };

function nodeOf({ columns, header }: Layout, { line, cells }: GridRow): Node {
  const entries = columns.flatMap((column, at): Entry[] =>
    column && cells[at] ? [[column, valueNode(cells[at], { line, field: header?.cells[at] })]] : [],
  );
  return mapNode(entries, { line });
}

function freeId(rows: readonly Row[], wanted: string): string {
  const stem = fold(wanted).slice(0, LIMITS.name - 5) || 'row';
  const isTaken = (id: string): boolean => id in Object.prototype || rows.some((row) => row.id === id);
  let id = stem;
  for (let number = 2; isTaken(id); number++) id = `${stem}-${number}`;
  return id;
}

/** Cells that say what a row from the rules says already leave it its source. Over a stand-in they confirm it. */
const saysNothingNew = (row: Row, values: Cells): boolean =>
  Object.entries(values).every(
    ([column, value]) => (row as Cells)[column] === value && !isStandIn(row, column),
  );

type Pasted = {
  /** The whole table, for `set-table`. */
  readonly rows: readonly Row[];
  readonly changed: number;
  readonly added: number;
  readonly warnings: readonly Problem[];
};

/**
 * Lays cells copied from a spreadsheet over a table. A pasted row goes to the row with its name, or else with its
 * first column's value, and is added if there is none; a bare block of numbered columns goes in from the top.
 * Empty cells change nothing. Throws `BadInput`.
 */
export async function pasteIntoTable(
  game: Game,
  state: State,
  table: string,
  source: Source,
): Promise<Pasted> {
  const schema = game.schemas.tables[table] ?? reject('problem.invalid');
  const shape = { ...shapeOf(schema), required: [] };
  const own = Object.keys(schema.shape).filter((column) => !(column in rowFields));
  const [key = ''] = own;
  const reader = new Reader(await vocabularyOf(game), { cast: [], tables: knownRows(game, state.tables) });
  const layout = layoutOf(decode(source, FILE_LIMITS.bytes), ['name', ...own], table, reader.vocabulary);
  const { columns, header } = layout;
  if (layout.rows.length === 0) reject('problem.no-rows', header);
  const before = state.tables[table] ?? [];
  const rows = [...before];

  /** The row that pasted cells belong to. Only an id and maybe a name, if it is yet to be added. */
  function targetOf({ name, [key]: value }: Cells, position: number, node: Node): Pick<Row, 'id' | 'name'> {
    if (columns.includes('name')) {
      if (name === undefined) reject(say('problem.missing', { word: 'word.name' }), node);
      const id = reader.references(table).find(name)?.id ?? rows.find((row) => row.name === name)?.id;
      return id === undefined ? { id: freeId(rows, name), name } : { id };
    }
    if (!columns.includes(key))
      return rows[position] ?? reject(say('problem.too-many', { limit: rows.length }), node);
    if (value === undefined) reject(say('problem.missing', { word: `column.${table}.${key}` }), node);
    const caption = JSON.stringify(value).replaceAll('"', '');
    return (
      rows.find((row) => (row as Cells)[key] === value) ?? { id: freeId(rows, key + caption), name: caption }
    );
  }

  const touched = new Set<string>();
  readAll([...layout.rows.entries()], ([position, pasted]) => {
    const node = nodeOf(layout, pasted);
    const cells = reader.read(shape, node) as Cells;
    const { name: _, ...values } = cells;
    const { id, name } = targetOf(cells, position, node);
    if (touched.has(id)) reject(say('problem.repeated', { word: quote(pasted.cells[0] ?? '') }), node);
    touched.add(id);
    const old = rows.find((row) => row.id === id);
    if (old && saysNothingNew(old, values)) return;
    if (!old && rows.length === LIMITS.rows) reject(say('problem.too-many', { limit: LIMITS.rows }), node);
    const row = check(schema, changedRow(old, { id, ...(name !== undefined && { name }), ...values }), node);
    rows.splice(old ? rows.indexOf(old) : rows.length, 1, row as Row);
  });
  const skipped = (header?.cells ?? []).filter((cell, at) => cell !== '' && !columns[at]);
  return {
    rows,
    changed: before.filter((row, at) => row !== rows[at]).length,
    added: rows.length - before.length,
    warnings: skipped.map((field) => ({ line: header?.line, field, reason: 'problem.column-skipped' })),
  };
}
