import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

// One run of the compiler serves both, since nearly all its time goes on the source that they share.
test('misspelt names and fields with no audience don’t compile, and the library’s types have all that release 1’s had', () => {
  const args = ['node_modules/typescript/bin/tsc', '-p', 'test/types'];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  expect({ status, errors: stdout + stderr }).toEqual({ status: 0, errors: '' });
});
