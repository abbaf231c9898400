import { parseDiceExpression } from '../../../engine/dice.ts';
import { matters } from '../../../engine/row-faults.ts';
import { isStandIn } from '../../../engine/rows.ts';
import type { Row } from '../../../engine/state.ts';
import { ownRowId } from '../../../files/row-id.ts';
import { type Cell, cellOf, type Column, type TableShape } from './columns.ts';

export type Cells = Readonly<Record<string, Cell>>;

export const cellsOf = (columns: readonly Column[], row: Row | undefined): Cells =>
  Object.fromEntries(
    columns.map((column) => {
      const lowest = column.kind === 'number' && column.required ? Math.max(column.min, 0) : undefined;
      return [column.id, row ? cellOf(row, column) : column.initial === undefined ? lowest : column.initial];
    }),
  );

/** What was typed in a field that has since gone from view stays in the draft, and out of the row. */
export const cellsThatMatter = ({ id: table, columns }: TableShape, cells: Cells): Cells =>
  Object.fromEntries(columns.map(({ id, initial }) => [id, matters(table, id, cells) ? cells[id] : initial]));

export const badDice = ({ columns }: TableShape, cells: Cells): string[] =>
  columns
    .filter(
      ({ kind, id }) => kind === 'dice' && cells[id] !== undefined && !parseDiceExpression(String(cells[id])),
    )
    .map(({ id }) => id);

/** A changed figure is the group's own. The stand-ins that were left alone stay marked, unless `vouched` for. */
export function editedRow(row: Row, cells: Cells, vouched = false): Row {
  const ids = Object.keys(cells);
  const kept = ids.filter((id) => cells[id] === cellOf(row, { id }));
  if (kept.length === ids.length && !vouched) return row;
  const standIns = vouched ? [] : kept.filter((id) => isStandIn(row, id));
  return { ...row, ...cells, source: 'own', standIns: standIns.length > 0 ? standIns : undefined };
}

export const newRow = (name: string, cells: Cells, others: readonly Row[]): Row => ({
  ...cells,
  id: ownRowId(name, others),
  name,
  source: 'own',
});

export const withRow = (rows: readonly Row[], row: Row): Row[] =>
  rows.some(({ id }) => id === row.id) ? rows.map((old) => (old.id === row.id ? row : old)) : [...rows, row];

const fingerprint = (rows: readonly Row[]): string =>
  JSON.stringify(rows, [...new Set(rows.flatMap((row) => Object.keys(row)))].toSorted());

/** Whatever order their fields were stored in. */
export const sameRows = (a: readonly Row[], b: readonly Row[]): boolean => fingerprint(a) === fingerprint(b);
