// Runs before anything is installed, so it imports only Node's own modules.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { node, npm, ROOT } from './run.js';

/**
 * Does the work unless it was last done for the same inputs.
 * @param {string} stampFile
 * @param {string[]} inputs
 * @param {() => void} work
 * @returns {void}
 */
function unlessCurrent(stampFile, inputs, work) {
  const hash = createHash('sha256');
  for (const input of inputs) {
    const path = join(ROOT, input);
    if (statSync(path).isFile()) hash.update(input).update(readFileSync(path));
  }
  const stamp = hash.digest('hex');
  const file = join(ROOT, stampFile);
  if (existsSync(file) && readFileSync(file, 'utf8') === stamp) return;
  work();
  writeFileSync(file, stamp);
}

/** @returns {void} */
export function ensureInstalled() {
  unlessCurrent('node_modules/.rollunder-stamp', ['package-lock.json'], () => {
    console.error('Installing what Rollunder needs…');
    npm('ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund');
  });
}

/** @returns {void} */
export function ensureBuilt() {
  const sources = readdirSync(join(ROOT, 'src'), { recursive: true, encoding: 'utf8' })
    .filter((name) => !name.endsWith('.test.ts'))
    .map((name) => join('src', name))
    .toSorted();
  const settings = [
    'package-lock.json',
    'vite.config.ts',
    'tsconfig.json',
    'tsconfig.build.json',
    'scripts/bundle-simulator.js',
    'scripts/chunks.ts',
    ...readdirSync(join(ROOT, 'scripts/portraits')).map((name) => `scripts/portraits/${name}`),
  ];
  unlessCurrent('dist/.stamp', [...settings, ...sources], () => {
    console.error('Building…');
    node('scripts/build.js');
  });
}
