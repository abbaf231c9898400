import type { ItemRow } from '../engine/belongings/types.ts';
import type { Game } from '../engine/game.ts';
import { type RowRef, rowsNamedIn } from '../engine/row-refs.ts';
import { findRow } from '../engine/rows.ts';
import { same } from '../engine/same.ts';
import { schemasOf } from '../engine/schemas.ts';
import { isSharedTable, SHARED_TABLES, type SharedTable } from '../engine/shared-tables.ts';
import type { Row, State } from '../engine/state.ts';
import { Memo } from './memo.ts';

type Tables = State['tables'];

/** The ids of the rows that players have met. */
type Met = Readonly<Record<SharedTable, ReadonlySet<string>>>;

/** Those that a player's state names outside those three tables, and those that they point at. */
function metIn(game: Game, seen: State): Met {
  const met = { conditions: new Set<string>(), powers: new Set<string>(), items: new Set<string>() };
  const meet = ({ table, id }: RowRef): void => {
    if (!isSharedTable(table) || met[table].has(id)) return;
    met[table].add(id);
    rowsNamedIn(game.schemas.tables[table], findRow<Row>(seen.tables[table], id)).forEach(meet);
  };
  const openTables = { ...seen.tables, conditions: [], powers: [], items: [] };
  rowsNamedIn(schemasOf(game).state, { ...seen, tables: openTables }).forEach(meet);
  return met;
}

/** Our rows in our order and then the group's, each as `seenAs` has it. What is the same as ours is ours, and shared. */
function rowsSeen<R extends Row>(
  ours: readonly R[],
  real: readonly R[],
  seenAs: (id: string, our: R | undefined, row: R | undefined) => R | undefined,
): R[] {
  return [...new Set([...ours, ...real].map(({ id }) => id))].flatMap((id) => {
    const our = findRow(ours, id);
    const row = seenAs(id, our, findRow(real, id));
    return (same(row, our) ? our : row) ?? [];
  });
}

function tablesSeen(ours: Tables, real: Tables, met: Met): Tables {
  const ifMet = <R extends Row>(table: SharedTable, our: readonly R[], rows: readonly R[]): R[] =>
    rowsSeen(our, rows, (id, original, row) => (met[table].has(id) ? row : original));
  const powers = ifMet('powers', ours.powers, real.powers);
  // What is for sale is no secret, but a power of the group's own is learnt by owning it.
  const inShop = ({ power, ...row }: ItemRow): ItemRow => (findRow(powers, power) ? { ...row, power } : row);
  const items = rowsSeen(ours.items, real.items, (id, our, row) => {
    if (met.items.has(id)) return row;
    if (row && row.price > 0) return inShop(row);
    return our && our.price > 0 ? undefined : our;
  });
  return { ...real, conditions: ifMet('conditions', ours.conditions, real.conditions), powers, items };
}

function deletedSeen({ deletedRows = {} }: State, met: Met): State['deletedRows'] {
  const lists = Object.entries(deletedRows).flatMap(([table, rows]) => {
    if (!isSharedTable(table)) return [[table, rows] as const];
    const named = rows.filter(({ id }) => met[table].has(id));
    return named.length > 0 ? [[table, named] as const] : [];
  });
  return lists.length > 0 ? Object.fromEntries(lists) : undefined;
}

// Tables seldom change, and neither does what players have met. One object for both keeps views quick to compare.
const readings = new Memo<Tables, string, Tables>();

/**
 * A player's state, which still has the real tables, with only what they may know of those. A condition, a power or an
 * item is as we ship it, or not there at all, until something that they see names it.
 */
export function withSeenRows(game: Game, seen: State): State {
  const met = metIn(game, seen);
  const key = JSON.stringify(SHARED_TABLES.map((table) => [...met[table]].toSorted()));
  const tables = readings.of(seen.tables, key, () => tablesSeen(game.tables, seen.tables, met));
  const { deletedRows: _, ...rest } = seen;
  const deletedRows = deletedSeen(seen, met);
  return { ...rest, tables, ...(deletedRows && { deletedRows }) };
}

/** Whether a value names a condition, a power or an item that a player's state knows nothing of. */
export function namesUnseenRow(game: Game, seen: State, refs: readonly RowRef[]): boolean {
  return refs.some(
    ({ table, id }) =>
      isSharedTable(table) && !findRow<Row>(seen.tables[table], id) && !metIn(game, seen)[table].has(id),
  );
}
