// Gives the built command line a file past each limit, and tells how long the refusal took and how much memory.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { HOSTILE_FILES } from '../test/hostile-files.ts';
import { ensureBuilt } from './ensure.js';
import { ROOT } from './run.js';

const REPORT = `data:text/javascript,process.on('exit', () => console.log(JSON.stringify(process.resourceUsage())))`;

ensureBuilt();
const folder = mkdtempSync(join(tmpdir(), 'rollunder-limits-'));
const file = join(folder, 'file');

function measure(command: string): { seconds: number; cpuSeconds: number; megabytes: number } {
  const args = ['--import', REPORT, join(ROOT, 'dist/cli/main.js'), command, file];
  if (command === 'import') args.push('--data', folder);
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  const seconds = Math.round((performance.now() - start) / 10) / 100;
  if (status !== 2) throw new Error(`The file was not refused: ${stderr}`);
  const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(stdout) as NodeJS.ResourceUsage;
  return {
    seconds,
    cpuSeconds: Math.round((userCPUTime + systemCPUTime) / 1e4) / 100,
    megabytes: Math.round(maxRSS / 1024),
  };
}

try {
  const results: Record<string, object> = {};
  for (const { name, command, text } of HOSTILE_FILES) {
    writeFileSync(file, text());
    results[name] = measure(command);
  }
  console.table(results);
} finally {
  rmSync(folder, { recursive: true });
}
