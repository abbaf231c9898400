import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { remove } from '../../src/server/storage/held-files.ts';

/** An empty folder that lasts as long as the test. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'rollunder-'));
  onTestFinished(() => remove(folder));
  return folder;
}
