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
