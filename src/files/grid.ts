import type { Game } from '../engine/game.ts';
import { LIMITS } from '../engine/limits.ts';
import { schemasOf } from '../engine/schemas.ts';
import type { Row, State } from '../engine/state.ts';
import { listOf, say, words } from '../engine/text.ts';
import { type GridRow, parseRows, SEPARATORS } from './csv.ts';
import { decode, type Source } from './decode.ts';
import { FILE_LIMITS } from './limits.ts';
import { type Problem, quote, readAll, reject } from './problem.ts';
import { check, Reader } from './reader.ts';
import { type Shape, shapeOf } from './shape.ts';
import { changedRow, knownRows } from './table-changes.ts';
import { mapNode, valueNode } from './tree.ts';
import { fold, type Vocabulary, vocabularyOf } from './vocabulary.ts';
import { same } from './writer.ts';

/** Which column of the table each cell of a row goes to. */
type Layout = {
  readonly columns: readonly (string | undefined)[];
  readonly rows: readonly GridRow[];
  readonly header?: GridRow;
};

function rowsOf(text: string): GridRow[] {
  const separator = SEPARATORS.find((each) => text.includes(each));
  // Numbers copied from a PDF have only spaces between them.
  return parseRows(
    separator ? text : text.replaceAll(/[ \u00A0]+/g, '\t').replaceAll(/^\t/gm, ''),
    separator ?? '\t',
  );
}

const numberIn = (text: string): string | undefined => /^\D*(\d+)$/.exec(text)?.[1];

/** The columns that a row names, if it is a heading row. Over `level0`, `level1`, … it need only count. */
function headingsIn(
  { cells }: GridRow,
  columns: readonly string[],
  table: string,
  vocabulary: Vocabulary,
): Layout['columns'] | undefined {
  const lexicon = vocabulary.lexicon(columns.map((id) => ({ id, scope: table })));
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

function layoutOf(
  rows: readonly GridRow[],
  columns: readonly string[],
  table: string,
  vocabulary: Vocabulary,
): Layout {
  for (const [index, header] of rows.slice(0, 5).entries()) {
    const named = headingsIn(header, columns, table, vocabulary);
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

function freeId(rows: readonly Row[], wanted: string): string {
  let id = wanted.slice(0, LIMITS.name - 5);
  for (let number = 2; id in Object.prototype || rows.some((row) => row.id === id); number++)
    id = `${wanted.slice(0, LIMITS.name - 5)}-${number}`;
  return id;
}

export type Pasted = {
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
  const {
    id: _id,
    name = {},
    source: _source,
    standIns: _standIns,
    ...own
  } = shapeOf(schema).properties ?? {};
  const shape: Shape = { type: 'object', properties: { name, ...own } };
  const vocabulary = await vocabularyOf(game);
  const reader = new Reader(vocabulary, { cast: [], tables: knownRows(game, state.tables) });
  const [key = ''] = Object.keys(own);
  const {
    columns,
    rows: pasted,
    header,
  } = layoutOf(rowsOf(decode(source, FILE_LIMITS.bytes)), ['name', ...Object.keys(own)], table, vocabulary);
  if (pasted.length === 0) reject('problem.no-rows', header);
  if (pasted.length > LIMITS.rows) reject(say('problem.too-many', { limit: LIMITS.rows }));

  const before = state.tables[table] ?? [];
  const rows = [...before];
  const touched = new Set<string>();
  readAll([...pasted.entries()], ([position, { line, cells }]) => {
    const entries = columns.flatMap((column, at) =>
      column && cells[at]
        ? [[column, valueNode(cells[at], { line, field: header?.cells[at] })] as const]
        : [],
    );
    const node = mapNode(entries, { line });
    const { name: label, ...values } = reader.read(shape, node) as {
      name?: string;
      [column: string]: unknown;
    };
    if (label === undefined && columns.includes('name'))
      reject(say('problem.missing', { word: 'word.name' }), node);
    const namesake = label === undefined ? undefined : reader.references(table).find(label);
    const old =
      label !== undefined
        ? rows.find(({ id }) => id === namesake?.id)
        : columns.includes(key)
          ? rows.find((row) => (row as Record<string, unknown>)[key] === values[key])
          : (rows[position] ?? reject(say('problem.too-many', { limit: rows.length }), node));
    const caption = label ?? cells[0] ?? '';
    if (touched.has(old?.id ?? fold(caption)))
      reject(say('problem.repeated', { word: quote(caption) }), node);
    const id = old?.id ?? namesake?.id ?? freeId(rows, fold(label ?? `${key}${caption}`) || 'row');
    touched.add(old?.id ?? fold(caption)).add(id);
    // Cells that say what a sourced row says already leave it its source.
    if (
      old &&
      old.source !== 'stand-in' &&
      same({ ...old, ...values }, old) &&
      !old.standIns?.some((column) => column in values)
    )
      return;
    const row = check(
      schema,
      changedRow(old, { id, ...(!old && !namesake && { name: caption }), ...values }),
      node,
    ) as Row;
    rows.splice(old ? rows.indexOf(old) : rows.length, 1, row);
  });
  check(schemasOf(game).tables, { ...state.tables, [table]: rows }, mapNode([], {}));
  const skipped = (header?.cells ?? []).filter((cell, at) => cell !== '' && !columns[at]);
  return {
    rows,
    changed: before.filter((row, at) => row !== rows[at]).length,
    added: rows.length - before.length,
    warnings: skipped.map((field) => ({ line: header?.line, field, reason: 'problem.column-skipped' })),
  };
}
