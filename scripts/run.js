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
  return spawnSync(program, args, { cwd: ROOT, stdio: 'inherit' }).status === 0;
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
 * On Windows, npm is a batch file, which only a shell can start.
 * @param {string} command plain words, which every shell reads alike
 * @returns {void}
 */
export function npm(command) {
  const { status } = spawnSync(`npm ${command}`, { cwd: ROOT, stdio: 'inherit', shell: true });
  if (status !== 0) fail(`"npm ${command}" failed.`);
}

/**
 * @param {string[]} args
 * @returns {void}
 */
export function node(...args) {
  if (!succeeds(process.execPath, args)) fail(`"node ${args.join(' ')}" failed.`);
}
