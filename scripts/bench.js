import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ensureBuilt, ensureInstalled } from './ensure.js';
import { node, ROOT } from './run.js';

ensureInstalled();
ensureBuilt();
const [only = ''] = process.argv.slice(2);
for (const file of readdirSync(join(ROOT, 'bench'))) {
  if (file.endsWith('.bench.ts') && file.includes(only)) node('--import', 'tsx', join('bench', file));
}
