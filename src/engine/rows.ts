import type { Row } from './state.ts';

type Index = { readonly rows: readonly Row[]; readonly byId: ReadonlyMap<string, Row> };

const indexes = new WeakMap<readonly Row[], Index>();

function indexOf(rows: readonly Row[]): Index {
  const index = { rows, byId: new Map(rows.map((row) => [row.id, row])) };
  indexes.set(rows, index);
  return index;
}

/** In a fight it is nearly always the weapons again. */
let latest = indexOf([]);

/** A group may have removed any row, so every caller copes with a missing one. */
export function findRow<R extends Row>(rows: readonly R[], id: string | null | undefined): R | undefined {
  if (id === null || id === undefined) return undefined;
  if (latest.rows !== rows) latest = indexes.get(rows) ?? indexOf(rows);
  return latest.byId.get(id) as R | undefined;
}

export const isStandIn = (row: Row, column: string): boolean =>
  row.source === 'stand-in' || (row.standIns?.includes(column) ?? false);
