import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { sourcesStamp } from '../scripts/ensure.js';
import { isSupported } from '../src/cli/node-version.js';
import { scratchFolder } from './live/scratch.ts';

function write(root: string, file: string): void {
  mkdirSync(dirname(join(root, file)), { recursive: true });
  writeFileSync(join(root, file), '{ "type": "module" }');
}

/** A clone with a build but no packages. */
function bareClone(): string {
  const root = scratchFolder();
  for (const path of ['scripts', 'src/cli/node-version.js'])
    cpSync(path, join(root, path), { recursive: true });
  for (const file of ['package.json', 'src/index.ts', 'dist/index.js']) write(root, file);
  return root;
}

function run(cwd: string, args: string[], npmCommand = 'run') {
  // Windows has one variable for all spellings of a name.
  const inherited = Object.entries(process.env).filter(([name]) => !/^npm_command$/i.test(name));
  const env = { ...Object.fromEntries(inherited), npm_command: npmCommand };
  const { status, stderr } = spawnSync(process.execPath, args, { cwd, env, encoding: 'utf8' });
  return { status, stderr };
}

test('the supported versions of Node are 20 from 20.19, and all from 22.13', () => {
  const versions = ['18.20.8', '20.18.3', '20.19.0', '21.7.3', '22.12.0', '22.13.0', '24.0.0'];
  expect(versions.filter(isSupported)).toEqual(['20.19.0', '22.13.0', '24.0.0']);
});

test.each(['start', 'test', 'build'])('on Node 18, the script %s says so in one line', (script) => {
  const asNode18 = `data:text/javascript,Object.defineProperty(process.versions,'node',{value:'18.20.8'})`;
  expect(run(bareClone(), ['--import', asNode18, `scripts/${script}.js`])).toEqual({
    status: 1,
    stderr: expect.stringMatching(/^Rollunder needs Node\.js .* this is 18\.20\.8\..*\n$/),
  });
});

test('without the development packages, an install keeps the build, and packing is refused', () => {
  const root = bareClone();
  const statuses = ['ci', 'pack'].map((command) => run(root, ['scripts/build.js'], command).status);
  expect([statuses, existsSync(join(root, 'dist/index.js'))]).toEqual([[0, 1], true]);
});

test('any new source, script or setting makes a build stale, but a test or a campaign doesn’t', () => {
  const root = bareClone();
  const inputs = ['src/web/public/icon.svg', 'scripts/new/plugin.ts', 'new.config.ts', 'LICENSE'];
  const stale = [...inputs, 'src/new.test.ts', 'campaigns/rollunder.sqlite'].filter((file) => {
    const before = sourcesStamp(root);
    write(root, file);
    return sourcesStamp(root) !== before;
  });
  expect(stale).toEqual(inputs);
});
