import { findRow, isStandIn } from '../../../engine/rows.ts';
import type { Row, State } from '../../../engine/state.ts';
import { keyFor, rowName } from '../../../engine/text.ts';
import type { Translator } from '../../../text/translator.ts';
import { type Cell, cellOf, type Column, type TableShape } from './columns.ts';

/** A table with more columns than this keeps those that few rows use among each row's notes. */
const ROOMY_COLUMNS = 6;
const WELL_USED = 0.25;

export const signed = (t: Translator, amount: number): string =>
  `${amount > 0 ? '+' : ''}${t.number(amount)}`;

const isModifier = (column: Column): boolean =>
  column.kind === 'number' && column.min < 0 && column.initial === 0;

export const columnName = (t: Translator, table: string, column: Column): string =>
  t.message(keyFor('column', table, column.id));

/** The abbreviation that the game's players know, such as STY, if there is one. */
export function shortColumnName(t: Translator, table: string, column: Column): string {
  const key = [`column.${table}.${column.id}.short`, `field.${column.id}.short`].find(t.has);
  return key && column.kind === 'number' ? t.message(key) : columnName(t, table, column);
}

export function cellText(
  t: Translator,
  tables: State['tables'],
  table: string,
  column: Column,
  cell: Cell,
): string {
  if (cell === null || cell === undefined || cell === false) return '';
  if (cell === true) return columnName(t, table, column);
  if (typeof cell === 'number') return isModifier(column) ? signed(t, cell) : t.number(cell);
  if (column.kind === 'choice') {
    // A choice among attributes has the sheet's words for them.
    const key = keyFor('column', table, column.id, cell);
    return t.message(t.has(key) ? key : keyFor('field', cell));
  }
  if (column.kind === 'dice') return cell.replaceAll('-', '−');
  // Free text may be one of the game's own words, such as a specialisation.
  const word = `${column.id}.${cell}`;
  if (column.kind !== 'row') return t.has(word) ? t.message(word) : cell;
  const [name = 'rules.table.removed-row'] = column.tables.flatMap((other) => {
    const row = findRow(tables[other] ?? [], cell);
    return row ? [rowName(other, row)] : [];
  });
  return t.text(name);
}

export type ShownCell = {
  readonly text: string;
  /** Nothing, or zero. */
  readonly blank: boolean;
  /** In a row that is all stand-in, the row is marked instead. */
  readonly standIn: boolean;
};

export type ShownRow = {
  readonly row: Row;
  readonly name: string;
  readonly cells: readonly ShownCell[];
  readonly notes: readonly ShownCell[];
};

type ShownTable = { readonly columns: readonly Column[]; readonly rows: readonly ShownRow[] };

/** A table in words, narrow enough for a page. */
export function showTable(
  t: Translator,
  tables: State['tables'],
  shape: TableShape,
  rows: readonly Row[] = tables[shape.id] ?? [],
): ShownTable {
  const differs = (row: Row, column: Column): boolean => cellOf(row, column) !== column.initial;
  const columns = shape.columns.filter((column) => {
    if (column.kind === 'flag' || column.kind === 'text') return false;
    const used = rows.filter((row) => differs(row, column)).length;
    return shape.columns.length <= ROOMY_COLUMNS || used >= rows.length * WELL_USED;
  });
  const show = (row: Row, column: Column): ShownCell => {
    const cell = cellOf(row, column);
    const text = cellText(t, tables, shape.id, column, cell);
    const standIn = text !== '' && row.source !== 'stand-in' && isStandIn(row, column.id);
    return { text, blank: !cell && !standIn, standIn };
  };
  const note = (row: Row, column: Column): ShownCell => {
    const shown = show(row, column);
    const name = shortColumnName(t, shape.id, column);
    const speaksForItself =
      column.kind === 'flag' || (column.kind === 'choice' && column.initial !== undefined);
    return speaksForItself ? shown : { ...shown, text: `${name}: ${shown.text}` };
  };
  const noted = (row: Row): Column[] =>
    shape.columns.filter(
      (column) => !columns.includes(column) && differs(row, column) && cellOf(row, column),
    );
  return {
    columns,
    rows: rows.map((row) => ({
      row,
      name: t.text(rowName(shape.id, row)),
      cells: columns.map((column) => show(row, column)),
      notes: noted(row).map((column) => note(row, column)),
    })),
  };
}
