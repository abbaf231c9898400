// Runs before anything is installed, so it imports only Node's own modules.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { requireSupportedNode } from '../src/cli/node-version.js';
import { node, npm, ROOT } from './run.js';

const INSTALL_STAMP = join(ROOT, 'node_modules/.rollunder-stamp');

export const BUILD_STAMP = join(ROOT, 'dist/.stamp');

/**
 * @param {string} root
 * @param {string[]} inputs
 * @returns {string}
 */
function hashOf(root, inputs) {
  const hash = createHash('sha256');
  for (const input of inputs) {
    const path = join(root, input);
    if (statSync(path, { throwIfNoEntry: false })?.isFile()) hash.update(input).update(readFileSync(path));
  }
  return hash.digest('hex');
}

/** @type {(file: string, stamp: string) => boolean} */
const bears = (file, stamp) => existsSync(file) && readFileSync(file, 'utf8') === stamp;

/**
 * Of all that a build may read: the sources, the scripts, and the settings at the top.
 * @param {string} root
 * @returns {string}
 */
export function sourcesStamp(root = ROOT) {
  const settings = readdirSync(root).filter((name) => /\.(json|[jt]s)$|^LICENSE$/.test(name));
  const sources = ['src', 'scripts'].flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)),
  );
  return hashOf(root, [...settings, ...sources].filter((name) => !name.endsWith('.test.ts')).toSorted());
}

/** @returns {void} */
export function ensureInstalled() {
  requireSupportedNode();
  const stamp = hashOf(ROOT, ['package-lock.json']);
  if (bears(INSTALL_STAMP, stamp)) return;
  console.error('Installing what Rollunder needs…');
  npm('ci --include=dev --ignore-scripts --no-audit --no-fund');
  writeFileSync(INSTALL_STAMP, stamp);
}

/** @returns {void} */
export function ensureBuilt() {
  if (bears(BUILD_STAMP, sourcesStamp())) return;
  console.error('Building…');
  node('scripts/build.js');
}

/**
 * A current build needs no development packages. npm writes its own list of packages last.
 * @returns {void}
 */
export function ensureRunnable() {
  requireSupportedNode();
  if (existsSync(join(ROOT, 'node_modules/.package-lock.json')) && bears(BUILD_STAMP, sourcesStamp())) return;
  ensureInstalled();
  ensureBuilt();
}
