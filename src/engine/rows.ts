import type { Row } from './state.ts';

const indexes = new WeakMap<readonly Row[], ReadonlyMap<string, Row>>();

/** A group may have removed any row, so every caller copes with a missing one. */
export function findRow<R extends Row>(rows: readonly R[], id: string | null | undefined): R | undefined {
  if (id === null || id === undefined) return undefined;
  let index = indexes.get(rows);
  if (!index) {
    index = new Map(rows.map((row) => [row.id, row]));
    indexes.set(rows, index);
  }
  return index.get(id) as R | undefined;
}

export const isStandIn = (row: Row, column: string): boolean =>
  row.source === 'stand-in' || (row.standIns?.includes(column) ?? false);
