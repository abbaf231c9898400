import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { requireSupportedNode } from '../src/cli/node-version.js';
import { BUILD_STAMP, sourcesStamp } from './ensure.js';
import { fail, node, ROOT } from './run.js';

const VITE = 'node_modules/vite/bin/vite.js';

/**
 * The server sends these as they are, and so needn't compress the app again for each phone.
 * @param {string} folder
 * @returns {void}
 */
function compressAssets(folder) {
  for (const name of readdirSync(folder).filter((each) => /\.(js|css)$/.test(each)))
    writeFileSync(join(folder, `${name}.gz`), gzipSync(readFileSync(join(folder, name))));
}

requireSupportedNode();
if (!existsSync(join(ROOT, VITE))) {
  // npm builds after every install, also after one that leaves out the tools.
  if (!['ci', 'install'].includes(process.env['npm_command'] ?? ''))
    fail('Building needs the development packages: run "npm ci --include=dev".');
  console.error('Without the development packages nothing is built, and dist is left as it is.');
  process.exit(0);
}

const stamp = sourcesStamp();
rmSync(join(ROOT, 'dist'), { recursive: true, force: true });
node('node_modules/typescript/bin/tsc', '-p', 'tsconfig.build.json');
node('scripts/bundle-simulator.js');
node('--import', 'tsx', 'scripts/bundle-file-commands.ts');
node(VITE, 'build', '--logLevel', 'warn');
compressAssets(join(ROOT, 'dist/web/assets'));
chmodSync(join(ROOT, 'dist/cli/main.js'), 0o755);
writeFileSync(BUILD_STAMP, stamp);
