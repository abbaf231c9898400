// Windows renames and deletes no file that is open. libsql keeps a closed database open until its statements have been
// garbage collected, and a virus scanner opens any new file for a moment.
import fs from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

const WAITS_MS = [1, 10, 50, 200, 500, 1000, 2000];

const isHeld = (error: unknown): boolean =>
  ['EBUSY', 'EPERM', 'ENOTEMPTY'].includes((error as NodeJS.ErrnoException).code ?? '');

function collectGarbage(): void {
  setFlagsFromString('--expose-gc');
  (runInNewContext('gc') as () => void)();
}

async function onceFree(change: () => Promise<void>): Promise<void> {
  for (const wait of WAITS_MS) {
    try {
      return await change();
    } catch (error) {
      if (!isHeld(error)) throw error;
    }
    collectGarbage();
    await sleep(wait);
  }
  return change();
}

export const move = (from: string, to: string): Promise<void> => onceFree(() => fs.rename(from, to));

/** A file or a whole folder, if it is there. */
export const remove = (path: string): Promise<void> =>
  onceFree(() => fs.rm(path, { recursive: true, force: true }));
