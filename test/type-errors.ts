import { spawnSync } from 'node:child_process';

/** What the compiler makes of the project in a folder. */
export function typeErrors(folder: string) {
  const args = ['node_modules/typescript/bin/tsc', '-p', folder];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  return { status, errors: stdout + stderr };
}
