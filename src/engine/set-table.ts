import { keepShownFigures } from './additions.ts';
import { deletedFrom, nameFromId, setRows } from './deleted-rows.ts';
import type { Game } from './game.ts';
import type { Host } from './host.ts';
import { refuse } from './refusal.ts';
import { type Fault, faultsIn } from './row-faults.ts';
import { rowsNamedIn } from './row-refs.ts';
import { findRow } from './rows.ts';
import { same } from './same.ts';
import { isSharedTable } from './shared-tables.ts';
import type { CampaignCommandOf, Row, State } from './state.ts';
import { keyFor, rowName, say, type Text, words } from './text.ts';

export const badCell = (table: string, row: Text, { column, reason }: Fault): Text =>
  say('refusal.bad-cell', { row, column: keyFor('column', table, column), reason });

/** A row may go on naming one that has been deleted, as a sheet does. */
function unknownRowsIn(game: Game, state: State, table: string, row: Row, old: Row | undefined): Fault[] {
  const schema = game.schemas.tables[table];
  const named = rowsNamedIn(schema, old);
  return rowsNamedIn(schema, row).flatMap((ref) => {
    const rows = [state.tables[ref.table], game.tables[ref.table], deletedFrom(state, ref.table)].flat();
    return rows.some((each) => each?.id === ref.id) || named.some((each) => same(each, ref))
      ? []
      : { column: ref.field, reason: say('problem.no-such-row', { name: words(nameFromId(ref.id)) }) };
  });
}

function requireSense(game: Game, state: State, table: string, rows: readonly Row[]): void {
  for (const row of rows) {
    const old = findRow(state.tables[table] ?? [], row.id);
    if (same(row, old)) continue;
    const [fault] = [...faultsIn(table, row), ...unknownRowsIn(game, state, table, row, old)];
    if (fault) refuse(badCell(table, rowName(table, row), fault));
  }
}

type SetTable = CampaignCommandOf<'set-table'>;

export function setTable(state: State, { table, rows, keepFigures }: SetTable, io: Host, game: Game): void {
  const before = state.tables;
  const isShared = isSharedTable(table);
  if (rows && isShared) requireSense(game, state, table, rows);
  setRows(state, table, rows ?? game.tables[table] ?? []);
  io.record?.({
    key: rows ? 'event.table-set' : 'event.table-reset',
    values: { table: keyFor('table', table) },
    // A change to one of these is often a monster in the making.
    ...(isShared && { secret: true }),
  });
  if (keepFigures) keepShownFigures(game, state, before, io);
}
