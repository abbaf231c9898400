import type { Game } from './game.ts';
import { rowsNamedIn } from './row-refs.ts';
import { findRow } from './rows.ts';
import { isSharedTable } from './shared-tables.ts';
import type { Row, State } from './state.ts';
import type { MessageKey, Text } from './text.ts';

type Cells = Readonly<Record<string, unknown>>;

/** What is wrong with one cell of a row. */
export type Fault = { readonly column: string; readonly reason: Text };

/** A cell that means something only beside another. Where it has no `problem`, it does no harm elsewhere either. */
type Dependent = { readonly matters: (cells: Cells) => boolean; readonly problem?: MessageKey };

const isAimed: Dependent = { matters: ({ targets }) => targets !== 'self' };
const isDuration: Dependent = {
  matters: ({ condition }) => condition !== undefined,
  problem: 'problem.needs-condition',
};

const DEPENDENTS: Readonly<Record<string, Readonly<Record<string, Dependent>>>> = {
  powers: {
    range: isAimed,
    resist: isAimed,
    radius: { matters: ({ targets }) => targets === 'area', problem: 'problem.needs-area' },
    armour: { matters: ({ damage }) => damage !== undefined },
    rounds: isDuration,
    minutes: isDuration,
  },
};

/** Whether a column makes any difference in a row with these cells. */
export const matters = (table: string, column: string, cells: Cells): boolean =>
  DEPENDENTS[table]?.[column]?.matters(cells) ?? true;

/** The cells that contradict each other. No schema holds this, so that a stored campaign opens whatever we correct. */
export function faultsIn(table: string, cells: Cells): Fault[] {
  const has = (column: string): boolean => cells[column] !== undefined;
  const idle = Object.entries(DEPENDENTS[table] ?? {}).flatMap(([column, { problem }]) =>
    problem && has(column) && !matters(table, column, cells) ? { column, reason: problem } : [],
  );
  const lastsTwice = idle.length === 0 && has('rounds') && has('minutes');
  return lastsTwice ? [{ column: 'minutes', reason: 'problem.rounds-or-minutes' }] : idle;
}

const without = (row: Row, goes: (column: string) => boolean): Row =>
  Object.fromEntries(Object.entries(row).filter(([column]) => !goes(column))) as Row;

/** A row without the cells that a change replaces, such as its rounds when it is given minutes. */
export function yieldingTo(table: string, row: Row, change: Cells): Row {
  const replaced = faultsIn(table, { ...row, ...change }).map(({ column }) => column);
  if ('minutes' in change) replaced.push('rounds');
  return without(row, (column) => replaced.includes(column));
}

/** A row from another campaign, without the cells that point at what was deleted there. */
export function withoutLostRows(game: Game, tables: State['tables'], table: string, row: Row): Row {
  if (!isSharedTable(table)) return row;
  const lost = rowsNamedIn(game.schemas.tables[table], row)
    .filter((ref) => ![tables, game.tables].some((each) => findRow(each[ref.table] ?? [], ref.id)))
    .map(({ field }) => field);
  const left = without(row, (column) => lost.includes(column));
  return yieldingTo(table, left, {});
}
