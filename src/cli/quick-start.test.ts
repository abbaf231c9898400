import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../test/live/scratch.ts';
import { programIn, startsQuickly } from './quick-start.ts';

const SCRIPTS = ['part.cjs', 'program.cjs'];
const WITH_CODE = ['part.cjs', 'part.cjs.cache', 'program.cjs', 'program.cjs.cache'];

/** Two scripts that need each other. The program ends with the code that it is given. */
function bundle() {
  const folder = scratchFolder();
  writeFileSync(
    join(folder, 'program.cjs'),
    `exports.name = require('node:path').basename(__filename);
     exports.runProgram = async ([code], _env, { out }) => (out(require('./part.cjs').greeting), Number(code));`,
  );
  writeFileSync(join(folder, 'part.cjs'), `exports.greeting = 'Hej på ' + require('./program.cjs').name;`);
  async function run(code = 0) {
    let printed = '';
    const output = { out: (text: string) => void (printed += text), err: () => {} };
    return [await programIn(join(folder, 'program.cjs'))([String(code)], {}, output), printed];
  }
  return { run, cache: join(folder, 'part.cjs.cache'), files: () => readdirSync(folder).toSorted() };
}

test('compiled code is kept after a run that went well, and the next run is the same', async () => {
  const { run, files } = bundle();
  expect(await run(2)).toEqual([2, 'Hej på program.cjs']);
  expect(files()).toEqual(SCRIPTS);
  expect(await run()).toEqual([0, 'Hej på program.cjs']);
  expect(files()).toEqual(WITH_CODE);
  expect(await run()).toEqual([0, 'Hej på program.cjs']);
});

test('code that cannot be kept leaves nothing behind, and the run ends well', async () => {
  const { run, cache, files } = bundle();
  mkdirSync(join(cache, 'in the way'), { recursive: true });
  expect(await run()).toEqual([0, 'Hej på program.cjs']);
  expect(files()).toEqual(WITH_CODE);
});

test('code that V8 rejects is replaced', async () => {
  const { run, cache } = bundle();
  const stale = Buffer.alloc(200, 'of another Node');
  writeFileSync(cache, stale);
  expect(await run()).toEqual([0, 'Hej på program.cjs']);
  expect(readFileSync(cache)).not.toEqual(stale);
});

test.each([
  ['run fight.yaml --seed 1', true],
  ['run --help', false],
  ['export run', false],
  ['--data run', false],
  ['sim fight.yaml', false],
])('“%s” starts from the bundle: %s', (line, expected) => {
  expect(startsQuickly(line.split(' '))).toBe(expected);
});
