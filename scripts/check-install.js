// Installs Rollunder as a stranger would, from a tarball and from a git URL, and tries what they would try.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import assert from 'node:assert/strict';
import { ensureInstalled } from './ensure.js';
import { fail, ROOT } from './run.js';

const SCENARIO = `game: tassar
cast:
  - { name: Vide, strength: 6, speed: 6, knowledge: 5, toughness: 6 }
  - { name: Shrew, side: foes, strength: 4, speed: 6, knowledge: 3, toughness: 4 }
steps:
  - { do: damage, who: Shrew, amount: 2 }
`;

const PROGRAM = `import { loadScenario, type Odds } from 'rollunder';
const scenario = await loadScenario(${JSON.stringify(SCENARIO)});
const odds: Odds = scenario.odds();
console.log(JSON.stringify(odds.cast[1]?.damage));
`;

/**
 * @param {string} cwd
 * @param {string} program
 * @param {string[]} args
 * @returns {string} what it printed
 */
function output(cwd, program, ...args) {
  return execFileSync(program, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
}

// On Windows, `npm` is a batch file, and a shell would split a path with a space in it.
const NPM = process.env['npm_execpath'] ?? fail('Run this as "npm run check:install".');

/** @type {(cwd: string, ...args: string[]) => string} */
const npm = (cwd, ...args) => output(cwd, process.execPath, NPM, ...args);

/**
 * @param {string} folder
 * @returns {Promise<void>}
 */
async function checkServing(folder) {
  const args = [
    'node_modules/rollunder/dist/cli/main.js',
    'serve',
    '--port',
    '0',
    '--data',
    'data',
    '--no-open',
  ];
  const server = spawn(process.execPath, args, {
    cwd: folder,
    stdio: ['ignore', 'pipe', 'inherit'],
    timeout: 60_000,
  });
  const ended = once(server, 'exit');
  try {
    let url;
    for await (const line of createInterface(server.stdout)) if ((url = /http:\S+/.exec(line)?.[0])) break;
    assert.ok(url, 'The server printed no address');
    assert.equal((await fetch(new URL('healthz', url))).status, 200);
    const script = /<script[^>]+src="([^"]+)"/.exec(await (await fetch(url)).text())?.[1];
    assert.ok(script, 'The page has no script');
    assert.match((await fetch(new URL(script, url))).headers.get('content-type') ?? '', /javascript/);
  } finally {
    server.kill();
    await ended;
  }
}

/**
 * @param {string} folder
 * @param {string} source
 * @returns {Promise<void>}
 */
async function checkInstalling(folder, source) {
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  writeFileSync(join(folder, 'fight.yaml'), SCENARIO);
  writeFileSync(join(folder, 'program.ts'), PROGRAM);
  const needsLeave = Number.parseInt(npm(folder, '--version')) >= 12;
  npm(folder, 'install', '--no-audit', '--no-fund', ...(needsLeave ? ['--allow-git=root'] : []), source);

  /** @type {(...args: string[]) => string} */
  const rollunder = (...args) => npm(folder, 'exec', '--no', '--', 'rollunder', ...args);
  assert.equal(JSON.parse(rollunder('run', 'fight.yaml', '--json')).cast[1].wounds, 2);
  assert.equal(
    JSON.parse(rollunder('sim', 'fight.yaml', '--fights', '20000', '--threads', '2', '--json')).fights,
    20_000,
  );

  const compiler = join(ROOT, 'node_modules/typescript/bin/tsc');
  output(
    folder,
    process.execPath,
    compiler,
    '--strict',
    '--module',
    'nodenext',
    '--target',
    'es2023',
    'program.ts',
  );
  assert.deepEqual(JSON.parse(output(folder, process.execPath, 'program.js')), { 2: '1' });

  await checkServing(folder);
  console.log(
    `Installed from ${source}, it runs a scenario, simulates, works as a library and serves the app.`,
  );
}

ensureInstalled();
const scratch = mkdtempSync(join(tmpdir(), 'rollunder-install-'));
try {
  npm(ROOT, 'pack', '--loglevel', 'warn', '--pack-destination', scratch);
  const tarball = join(scratch, readdirSync(scratch)[0] ?? '');
  console.log(npm(ROOT, 'exec', '--no', '--', 'publint', 'run', '--strict', tarball));
  await checkInstalling(join(scratch, 'from-tarball'), tarball);
  // This one installs what is committed, and builds it.
  const commit = output(ROOT, 'git', 'rev-parse', 'HEAD').trim();
  await checkInstalling(join(scratch, 'from-git'), `git+${pathToFileURL(ROOT).href}#${commit}`);
} finally {
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
}
