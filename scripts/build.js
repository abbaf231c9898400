import { chmodSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { node, ROOT } from './run.js';

rmSync(join(ROOT, 'dist'), { recursive: true, force: true });
node('node_modules/typescript/bin/tsc', '-p', 'tsconfig.build.json');
node('scripts/bundle-simulator.js');
node('node_modules/vite/bin/vite.js', 'build', '--logLevel', 'warn');
chmodSync(join(ROOT, 'dist/cli/main.js'), 0o755);
