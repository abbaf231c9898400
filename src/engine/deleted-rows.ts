import { LIMITS } from './limits.ts';
import { isSharedTable } from './shared-tables.ts';
import type { Row, State } from './state.ts';
import { rowName, type Text, words } from './text.ts';

type Named = Pick<Row, 'id' | 'name'>;
type Remembered = Pick<State, 'deletedRows'>;

/** The rows that there are, and the names of those that there were. */
export type Book = Pick<State, 'tables' | 'deletedRows'>;

export const deletedFrom = ({ deletedRows }: Remembered, table: string): readonly Named[] =>
  deletedRows?.[table] ?? [];

/**
 * Replaces a table's rows, and remembers what the group's own were called. Ours have their names in the catalogues, and
 * are remembered only in the shared tables, whose rules have no game to look them up in.
 */
export function setRows(state: State, table: string, rows: readonly Row[]): void {
  const earlier = deletedFrom(state, table);
  const deleted = [...earlier, ...(state.tables[table] ?? [])]
    .filter(
      ({ id, name }) => (name !== undefined || isSharedTable(table)) && !rows.some((row) => row.id === id),
    )
    .map(({ id, name }) => ({ id, name }));
  state.tables = { ...state.tables, [table]: rows };
  if (earlier.length + deleted.length > 0)
    state.deletedRows = { ...state.deletedRows, [table]: deleted.slice(-LIMITS.rows) };
}

/** For a row that went before names were remembered, or in another campaign: "own-törnspjut" was "Törnspjut". */
export const nameFromId = (id: string): string =>
  id
    .replace(/^own-/, '')
    .replaceAll('-', ' ')
    .replace(/^./u, (first) => first.toUpperCase());

/** What to call a row that a sheet names and its table no longer has. */
export function deletedRowName(state: Remembered, table: string, id: string): Text {
  const row = deletedFrom(state, table).find((each) => each.id === id);
  return row ? rowName(table, row) : words(nameFromId(id));
}

/** What to call a row that a sheet names, whether or not its table still has it. */
export function nameInRulebook(state: Book, table: string, id: string): Text {
  const row = state.tables[table]?.find((each) => each.id === id);
  return row ? rowName(table, row) : deletedRowName(state, table, id);
}
