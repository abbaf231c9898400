import { LIMITS } from '../engine/limits.ts';
import type { Row } from '../engine/state.ts';

/** The id comes from the name, so a row that is deleted and made again goes back to those who carried it. */
export function ownRowId(name: string, others: readonly Row[]): string {
  const slug = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const stem = ['own', ...slug].join('-').slice(0, LIMITS.name - 5);
  const taken = new Set(others.map((row) => row.id));
  let id = stem;
  for (let count = 2; taken.has(id); count++) id = `${stem}-${count}`;
  return id;
}
