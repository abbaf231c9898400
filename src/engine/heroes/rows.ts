import { one } from '../belongings/rows.ts';
import { findRow } from '../rows.ts';
import type { Row, Shapes } from '../state.ts';
import type { Outfit } from './kit.ts';

type Likeness<R> = {
  /** Whether a row is used in the same way as ours. */
  readonly fits: (row: R, ours: R) => boolean;
  readonly strength: (row: R) => number;
};

/** The campaign's row with this id. If it is gone or has become something else, the one that is most like ours. */
export function rowLike<R extends Row>(
  rows: readonly R[],
  ours: R | undefined,
  { fits, strength }: Likeness<R>,
): R | undefined {
  if (!ours) return undefined;
  const fitting = rows.filter((row) => fits(row, ours));
  const gap = (row: R): number => Math.abs(strength(row) - strength(ours));
  return findRow(fitting, ours.id) ?? fitting.toSorted((a, b) => gap(a) - gap(b))[0];
}

export const distinctIds = (rows: readonly (Row | undefined)[]): string[] => [
  ...new Set(rows.flatMap((row) => row?.id ?? [])),
];

/** Those of the ids that the table still has, once each. */
export const stillIn = (rows: readonly Row[], ids: readonly string[]): string[] =>
  distinctIds(ids.map((id) => findRow(rows, id)));

export type Pack = {
  readonly items: readonly string[];
  readonly powers?: readonly string[];
  readonly cash: number;
};

/** No ammunition is listed, so none is counted and none runs out. */
export function packed(tables: Shapes['tables'], { items, powers = [], cash }: Pack): Omit<Outfit, 'sheet'> {
  const known = stillIn(tables.powers, powers);
  return { items: stillIn(tables.items, items).map(one), cash, ...(known.length > 0 && { powers: known }) };
}
