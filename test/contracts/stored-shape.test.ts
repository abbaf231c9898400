import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { RELEASE_1_DEFAULTS } from '../../src/files/campaign/release-1-defaults.ts';
import { FORMAT_VERSION } from '../../src/table/record.ts';
import { LAST_RELEASED_FORMAT, requireOpenFormat } from './formats.ts';
import { shapeOf, shapePath, storedShape } from './stored-shape.ts';

const textOf = (path: string, encoding: BufferEncoding = 'utf8') =>
  readFileSync(path, encoding).replaceAll('\r\n', '\n');

const sha256 = (content: string | Buffer) => createHash('sha256').update(content).digest('hex');

test('what is stored has the shape that is recorded for its format', async () => {
  const remedy =
    FORMAT_VERSION > LAST_RELEASED_FORMAT
      ? 'If this is meant, see that the migration gives the new shape, and run "npm run record-format"'
      : 'This format is released. Raise FORMAT_VERSION, add a migration, and run "npm run record-format"';
  expect(await storedShape(), remedy).toBe(textOf(shapePath(FORMAT_VERSION)));
});

test('there is at most one format that is not released, and only that can be recorded', () => {
  expect([0, 1]).toContain(FORMAT_VERSION - LAST_RELEASED_FORMAT);
  expect(() => requireOpenFormat(LAST_RELEASED_FORMAT)).toThrow('is released');
  expect(() => requireOpenFormat(LAST_RELEASED_FORMAT + 1)).not.toThrow();
});

test('the fixtures and shapes of released formats are as they were released', () => {
  const isReleased = (path: string) =>
    Number(/(?:-v|campaigns-|format-)(\d+)/.exec(path)?.[1]) <= LAST_RELEASED_FORMAT;
  const sums = ['test/contracts/stored-shapes', 'test/fixtures']
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => `${folder}/${String(name)}`))
    .map((path) => path.replaceAll('\\', '/'))
    .filter(isReleased)
    .map((path) => `${sha256(/\.(sqlite|zip)$/.test(path) ? readFileSync(path) : textOf(path))}  ${path}`);
  expect(sums.toSorted()).toEqual(textOf('test/contracts/released.sha256').trim().split('\n').toSorted());
});

test.each(['tassar', 'tristat'] as const)('release 1’s defaults for %s are those that it stored', (game) => {
  const [start] = JSON.parse(textOf(`test/fixtures/every-command/${game}-every-command-v1.undo.json`));
  expect(RELEASE_1_DEFAULTS[game]).toEqual({ options: start.options, tables: start.tables });
});

const plain = z.strictObject({ name: z.string().max(9), side: z.enum(['a', 'b']) });

test.each([
  ['a new field', plain.extend({ age: z.int().optional() })],
  ['a field that is gone', plain.omit({ side: true })],
  ['a field that may be left out', plain.partial()],
  ['another bound', plain.extend({ name: z.string().max(8) })],
  ['another choice', plain.extend({ side: z.enum(['a', 'c']) })],
])('%s is another shape', (_, changed) => {
  expect(shapeOf('x', changed)).not.toEqual(shapeOf('x', plain));
});

test('metadata and order are not', () => {
  const described = z.strictObject({
    side: z.enum(['b', 'a']).describe('Whose side'),
    name: z.string().max(9).meta({ refersTo: 'cast', format: 'name' }),
  });
  expect(shapeOf('x', described)).toEqual(shapeOf('x', plain));
});
