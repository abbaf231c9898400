import { z } from 'zod';
import { identifier } from '../engine/schema-parts.ts';
import type { Row } from '../engine/state.ts';

const rowChange = z.strictObject({
  removed: z.literal(true).optional(),
  /** Those that differ from ours, which in a row of the group's own is all of them. */
  cells: z.record(identifier, z.unknown()).optional(),
  /** The columns that they have emptied. */
  cleared: z.array(identifier).optional(),
  /** The row that they have put it after, or `null` for first. A link keeps a move from touching other rows. */
  after: identifier.nullable().optional(),
});

type RowChange = z.infer<typeof rowChange>;

/** What a group has made of one of our tables, by row id. */
export const rowChangesSchema = z.record(identifier, rowChange);

export type RowChanges = z.infer<typeof rowChangesSchema>;

type Cells = Readonly<Record<string, unknown>>;

function cellChanges(ours: Cells, theirs: Cells): RowChange {
  const cells = Object.entries(theirs).filter(
    ([column, cell]) => cell !== undefined && JSON.stringify(cell) !== JSON.stringify(ours[column]),
  );
  const cleared = Object.keys(ours).filter(
    (column) => ours[column] !== undefined && theirs[column] === undefined,
  );
  return {
    ...(cells.length > 0 && { cells: Object.fromEntries(cells) }),
    ...(cleared.length > 0 && { cleared }),
  };
}

export function rowChanges(ours: readonly Row[], theirs: readonly Row[]): RowChanges {
  const places = new Map(ours.map(({ id }, place) => [id, place]));
  const changes = new Map<string, RowChange>(ours.map(({ id }) => [id, { removed: true }]));
  let reached = -1;
  for (const [index, row] of theirs.entries()) {
    const place = places.get(row.id) ?? -1;
    const change = cellChanges(ours[place] ?? { id: row.id }, row);
    if (place > reached) reached = place;
    else change.after = theirs[index - 1]?.id ?? null;
    if (Object.keys(change).length > 0) changes.set(row.id, change);
    else changes.delete(row.id);
  }
  return Object.fromEntries(changes);
}

/** Our rows keep our order, and each that the group has placed follows the row that it was put after. */
function orderOf(ours: readonly Row[], changes: RowChanges): Set<string> {
  const followers = new Map(Object.entries(changes).map(([id, { after }]) => [after, id]));
  const order = new Set<string>();
  const chainFrom = (first: string | undefined): void => {
    for (let id = first; id !== undefined && !order.has(id); id = followers.get(id)) order.add(id);
  };
  chainFrom(followers.get(null));
  for (const { id } of ours) if (changes[id]?.after === undefined) chainFrom(id);
  for (const id of Object.keys(changes)) chainFrom(id);
  return order;
}

/** Unchecked, since the cells are only as good as what was stored. */
export function changedRows(ours: readonly Row[], changes: RowChanges): Cells[] {
  const byId = new Map(ours.map((row) => [row.id, row]));
  return [...orderOf(ours, changes)]
    .filter((id) => !changes[id]?.removed)
    .map((id) => {
      const { cells, cleared = [] } = changes[id] ?? {};
      const row = Object.entries({ ...byId.get(id), id, ...cells });
      return Object.fromEntries(row.filter(([column]) => !cleared.includes(column)));
    });
}
