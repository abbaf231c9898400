import { mkdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { licences } from '../scripts/licences.ts';
import { scratchFolder } from './live/scratch.ts';

const packageFiles = (name: string) => ({
  [`node_modules/${name}/package.json`]: JSON.stringify({ name, version: '1.2.3', license: 'MIT' }),
  [`node_modules/${name}/LICENSE.md`]: `Copyright ${name}`,
  [`node_modules/${name}/index.js`]: `console.log('${name}');`,
  [`node_modules/${name}/font.woff2`]: name,
});

test('a build has the notices of its libraries, its workers’ libraries and its fonts, and no others', async () => {
  const root = realpathSync.native(scratchFolder());
  const files: Record<string, string> = Object.assign(
    {
      'main.js': `import 'library'; import './style.css'; new Worker(new URL('./worker.js', import.meta.url));`,
      'worker.js': `import 'for-worker';`,
      'style.css': `@font-face { font-family: A; src: url('@fonts/a/font.woff2'); }`,
    },
    ...['library', 'for-worker', '@fonts/a', 'unused'].map(packageFiles),
  );
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), text);
  }
  await build({
    root,
    configFile: false,
    logLevel: 'warn',
    plugins: [licences()],
    build: { assetsInlineLimit: 0, rolldownOptions: { input: join(root, 'main.js') } },
  });
  const notices = readFileSync(join(root, 'dist/licences.txt'), 'utf8');
  expect(notices.match(/(?<=1\.2\.3 \(MIT\)\n\nCopyright ).*/g)).toEqual([
    '@fonts/a',
    'for-worker',
    'library',
  ]);
});
