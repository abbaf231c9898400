import type { Game } from '../engine/game.ts';
import { LIMITS } from '../engine/limits.ts';
import { findRow, isStandIn } from '../engine/rows.ts';
import type { Row, State } from '../engine/state.ts';
import { keyFor, say } from '../engine/text.ts';
import { pastedRows, transposed } from './pasted-cells.ts';
import { type Place, type Problem, quote, readAll, reject } from './problem.ts';
import { checkRow } from './reading/check.ts';
import type { GridRow } from './reading/csv.ts';
import { isSideways, type Layout, layoutOf, pastedColumns } from './reading/grid-layout.ts';
import { Reader } from './reading/reader.ts';
import { shapeOf } from './reading/shape.ts';
import { changedRow, knownRows } from './reading/table-changes.ts';
import { type Entry, mapNode, type Node, valueNode } from './reading/tree.ts';
import { idForNewRow, ownRowId } from './row-id.ts';

type Cells = { readonly name?: string; readonly [column: string]: unknown };

function nodeOf({ columns, header }: Layout, { line, cells }: GridRow): Node {
  const placeOf = (at: number): Place =>
    header ? { line, field: header.cells[at] } : { line, spot: { row: line, column: at + 1 } };
  const entries = columns.flatMap((column, at): Entry[] =>
    column && cells[at] ? [[column, valueNode(cells[at], placeOf(at))]] : [],
  );
  return mapNode(entries, { line });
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
  readonly swapped: boolean;
  readonly warnings: readonly Problem[];
};

/**
 * Lays cells copied from a spreadsheet over a table. A pasted row goes to the row with its name, or else with its
 * first column's value, and is added if there is none; a bare block of numbered columns goes in from the top.
 * Empty cells change nothing. Without `swap`, the headings tell which way round a grid is. Throws `BadInput`.
 */
export function pasteIntoTable(
  game: Game,
  state: State,
  table: string,
  text: string,
  swap?: boolean,
): Pasted {
  const schema = game.schemas.tables[table] ?? reject('problem.invalid');
  const shape = { ...shapeOf(schema), required: [] };
  const [, key = ''] = pastedColumns(schema);
  const reader = new Reader(game, knownRows(game, state.tables));
  const given = pastedRows(text);
  if (given.length === 0) reject('problem.no-rows');
  const lexicon = reader.vocabulary.wordsFor(table, pastedColumns(schema));
  const swapped = swap ?? isSideways(given, lexicon);
  const layout = layoutOf(swapped ? transposed(given) : given, lexicon);
  const { columns, header } = layout;
  if (layout.rows.length === 0) reject('problem.no-rows', header);
  const before = state.tables[table] ?? [];
  const rows = [...before];

  /** The row that pasted cells belong to. Only an id and maybe a name, if it is yet to be added. */
  function targetOf({ name, [key]: value }: Cells, position: number, node: Node): Pick<Row, 'id' | 'name'> {
    if (columns.includes('name')) {
      if (name === undefined) reject('problem.nameless-row', node);
      const id = reader.references(table).find(name)?.id ?? rows.find((row) => row.name === name)?.id;
      return id === undefined ? { id: idForNewRow(state, table, name, rows), name } : { id };
    }
    if (!columns.includes(key))
      return rows[position] ?? reject(say('problem.too-many', { limit: rows.length }), node);
    if (value === undefined) reject(say('problem.missing', { word: keyFor('column', table, key) }), node);
    const caption = JSON.stringify(value).replaceAll('"', '');
    return (
      rows.find((row) => (row as Cells)[key] === value) ?? { id: ownRowId(caption, rows), name: caption }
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
    if (!old && rows.length === LIMITS.rows) reject(say('problem.too-many', { limit: LIMITS.rows }), node);
    // One of ours that was deleted comes back with the cells that weren't pasted.
    const base = old ?? findRow(game.tables[table] ?? [], id);
    const change = { id, ...(name !== undefined && { name }), ...values };
    const row =
      base && saysNothingNew(base, values)
        ? base
        : checkRow(table, schema, changedRow(table, base, change), node);
    rows.splice(old ? rows.indexOf(old) : rows.length, 1, row);
  });
  const skipped = (header?.cells ?? []).filter((cell, at) => cell !== '' && !columns[at]);
  return {
    rows,
    changed: before.filter((row, at) => row !== rows[at]).length,
    added: rows.length - before.length,
    swapped: swapped ?? false,
    warnings: [
      ...(swapped === undefined
        ? [{ reason: say('problem.either-way', { column: keyFor('column', table, key) }) }]
        : []),
      ...skipped.map((field): Problem => ({ line: header?.line, field, reason: 'problem.column-skipped' })),
    ],
  };
}
