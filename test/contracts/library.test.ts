import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as library from '../../src/index.ts';

test('the package exports all that release 1 did', () => {
  expect(library).toMatchObject({ loadScenario: expect.any(Function), RollunderError: expect.any(Function) });
  expect(JSON.parse(readFileSync('package.json', 'utf8'))).toMatchObject({
    bin: { rollunder: expect.any(String) },
    exports: {
      '.': { types: './dist/index.d.ts', default: './dist/index.js' },
      './schemas/*': './schemas/*',
      './package.json': './package.json',
    },
  });
});

test('its types have all that release 1’s had', () => {
  const args = ['node_modules/typescript/bin/tsc', '-p', 'test/contracts/library'];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  expect({ status, errors: stdout + stderr }, 'Programs rely on these').toEqual({ status: 0, errors: '' });
});
