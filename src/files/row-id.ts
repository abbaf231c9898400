import { deletedFrom } from '../engine/deleted-rows.ts';
import { LIMITS } from '../engine/limits.ts';
import { shortened } from '../engine/shorten.ts';
import type { Row, State } from '../engine/state.ts';

/** The id comes from the name, so the same row has the same id in another campaign. */
export function ownRowId(name: string, others: readonly Pick<Row, 'id'>[]): string {
  const slug = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const stem = shortened(['own', ...slug].join('-'), LIMITS.name - 5);
  const taken = new Set(others.map((row) => row.id));
  let id = stem;
  for (let count = 2; taken.has(id); count++) id = `${stem}-${count}`;
  return id;
}

/** A row that is deleted and made again has its old id, so it goes back to those who carried it. */
export function idForNewRow(state: State, table: string, name: string, rows: readonly Row[]): string {
  const deleted = deletedFrom(state, table).filter(({ id }) => !rows.some((row) => row.id === id));
  const old = deleted.findLast((row) => row.name?.toLowerCase() === name.toLowerCase());
  return old?.id ?? ownRowId(name, [...rows, ...deleted]);
}
