import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/**
 * Runs a program in the project's root, and tells whether it succeeded.
 * @param {string} program
 * @param {string[]} args
 * @returns {boolean}
 */
export function succeeds(program, args) {
  // On Windows, npm is a batch file, which only a shell can start.
  const shell = process.platform === 'win32' && program === 'npm';
  return spawnSync(program, args, { cwd: ROOT, stdio: 'inherit', shell }).status === 0;
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/**
 * @param {string[]} args
 * @returns {void}
 */
export function npm(...args) {
  if (!succeeds('npm', args)) fail(`"npm ${args.join(' ')}" failed.`);
}

/**
 * @param {string[]} args
 * @returns {void}
 */
export function node(...args) {
  if (!succeeds(process.execPath, args)) fail(`"node ${args.join(' ')}" failed.`);
}
