import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { fail, ROOT } from './run.js';

const LAYERS = ['engine', 'text', 'games', 'table', 'files', 'server', 'cli', 'web'];
const GAME_FOLDER = /^src\/(?:web\/)?games\/([^/]+)\//;
const devPackages = Object.keys(JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).devDependencies);

// The bundler's graph has what is loaded at run time, so an import of types alone is free.
const { metafile } = await build({
  absWorkingDir: ROOT,
  entryPoints: readdirSync(join(ROOT, 'src'), { recursive: true, encoding: 'utf8' })
    .filter((name) => /(?<!\.test|\.d)\.tsx?$/.test(name))
    .map((name) => join('src', name)),
  packages: 'external',
  external: ['*.css'],
  format: 'esm',
  outdir: 'unwritten',
  bundle: true,
  splitting: true,
  write: false,
  metafile: true,
});

/** @type {(file: string) => string[]} */
const importsOf = (file) => metafile.inputs[file]?.imports.map(({ path }) => path) ?? [];

/** @type {(file: string, ...folders: string[]) => boolean} */
const isIn = (file, ...folders) => folders.some((folder) => file.startsWith(`src/${folder}/`));

/** @type {(file: string) => string | undefined} */
const gameOf = (file) => GAME_FOLDER.exec(file)?.[1];

const loadedByRules = new Set(['src/games/rules.ts']);
for (const file of loadedByRules) for (const next of importsOf(file)) loadedByRules.add(next);

const loadedFirst = new Set(['src/web/main.tsx']);
for (const file of loadedFirst)
  for (const { kind, path } of metafile.inputs[file]?.imports ?? [])
    if (kind === 'import-statement') loadedFirst.add(path);

/** @type {Record<string, (from: string, to: string) => boolean>} */
const BREACHES = {
  'A layer imports only the layers before it': (from, to) =>
    LAYERS.slice(0, -1).some(
      (layer, at) => isIn(from, layer) && isIn(to, ...LAYERS.slice(at + 1), 'library'),
    ),
  'The web app has no server code': (from, to) => isIn(from, 'web') && isIn(to, 'server', 'cli'),
  'Only a registry knows a game': (from, to) =>
    !isIn(from, 'games', 'web/games') && (gameOf(to) ?? 'messages') !== 'messages',
  'The games keep apart': (from, to) => !!gameOf(from) && !!gameOf(to) && gameOf(from) !== gameOf(to),
  'Only the server and the command line use Node': (from, to) =>
    !isIn(from, 'server', 'cli') && to.startsWith('node:'),
  'Only the web app uses development packages': (from, to) =>
    !isIn(from, 'web') && devPackages.some((name) => `${to}/`.startsWith(`${name}/`)),
  'The first screen loads no schemas': (from, to) => loadedFirst.has(from) && /^zod\b/.test(to),
  'The rules load no schemas': (from, to) => loadedByRules.has(from) && /^zod\b/.test(to),
};

const files = Object.keys(metafile.inputs);
const found = Object.entries(BREACHES).flatMap(([rule, isBreach]) =>
  files.flatMap((from) =>
    importsOf(from)
      .filter((to) => isBreach(from, to))
      .map((to) => `${rule}: ${from} imports ${to}`),
  ),
);
if (found.length > 0) fail(found.join('\n'));
console.log(`The imports of ${files.length} files keep to their boundaries.`);
