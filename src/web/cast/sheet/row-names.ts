import { deletedRowName } from '../../../engine/deleted-rows.ts';
import type { Game } from '../../../engine/game.ts';
import { rowsNamedIn } from '../../../engine/row-refs.ts';
import { findRow } from '../../../engine/rows.ts';
import type { Row, Shapes, State } from '../../../engine/state.ts';
import { rowName, say, type Text } from '../../../engine/text.ts';

/** What a sheet is read against. `useTable()` is one. */
export type Rulebook<G extends Shapes = Shapes> = { readonly game: Game<G>; readonly state: State<G> };

/** A sheet keeps what a group has taken out of a table, and says so. */
export function nameInTable<G extends Shapes>({ game, state }: Rulebook<G>, table: string, id: string): Text {
  const row = findRow(state.tables[table] ?? [], id);
  if (row) return rowName(table, row);
  const original = findRow(game.tables[table] ?? [], id);
  return say('cast.not-in-table', {
    name: original ? rowName(table, original) : deletedRowName(state, table, id),
  });
}

/** The ids of a table's rows, and then those on the sheet that the table has lost. */
export const idsWith = (rows: readonly { readonly id: string }[], onSheet: readonly string[]): string[] => [
  ...new Set([...rows.map(({ id }) => id), ...onSheet]),
];

/** A row in words. A cell that points at a deleted row does nothing, so it is told apart from the rest. */
export function withLossesTold<R extends Row>(
  book: Rulebook,
  table: string,
  row: R,
  inWords: (row: R) => Text[],
): Text[] {
  const lost = rowsNamedIn(book.game.schemas.tables[table], row).filter(
    (ref) => !findRow(book.state.tables[ref.table] ?? [], ref.id),
  );
  return [
    ...inWords({ ...row, ...Object.fromEntries(lost.map(({ field }) => [field, undefined])) }),
    ...lost.map((ref) => nameInTable(book, ref.table, ref.id)),
  ];
}
