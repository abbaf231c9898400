import { randomBytes } from 'node:crypto';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sizeOf } from './paths.ts';

/** Deleting a campaign is a write like any other. On a full disk, this file gives up the room for it. */
const reservePath = (folder: string): string => join(folder, 'reserve');

const RESERVE_BYTES = 2 * 1024 * 1024;

/** Returns whether there was one. */
export function spendReserve(folder: string): boolean {
  const had = sizeOf(reservePath(folder)) !== undefined;
  if (had) rmSync(reservePath(folder));
  return had;
}

export function keepReserve(folder: string): void {
  try {
    if (sizeOf(reservePath(folder)) === RESERVE_BYTES) return;
    // Random, so that a file system that compresses sets the room aside too.
    writeFileSync(reservePath(folder), randomBytes(RESERVE_BYTES));
  } catch {
    // What little room there is, play needs more.
    rmSync(reservePath(folder), { force: true });
  }
}

export async function withReserve(folder: string, work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!spendReserve(folder)) throw error;
    await work();
  }
}
