import { setImmediate } from 'node:timers/promises';
import { refuse } from '../../engine/refusal.ts';
import { Conflict } from '../../table/store.ts';
import { isDamage, isLocked, type Sqlite } from './sqlite.ts';

const SLICE_MS = 10;

let sliceBegan = 0;

/** SQLite answers at once, so long work would never let the other tables have their turn. */
export async function giveWay(): Promise<void> {
  if (performance.now() - sliceBegan < SLICE_MS) return;
  await setImmediate();
  sliceBegan = performance.now();
}

export function unlessMalformed<T>(read: () => T, otherwise: () => T): T {
  try {
    return read();
  } catch (error) {
    if (isDamage(error)) return otherwise();
    throw error;
  }
}

/** One transaction. What stands in its way is thrown as a `Refusal` that names it. */
export function save(db: Sqlite, work: () => void): void {
  try {
    db.transaction(work);
  } catch (error) {
    if (error instanceof Conflict) throw error;
    if (isLocked(error)) refuse('refusal.busy');
    refuse(isDamage(error) ? 'refusal.damaged-campaign' : 'refusal.not-saved');
  }
}
