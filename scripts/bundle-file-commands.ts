// Makes the few scripts that src/cli/quick-start.ts runs.
import { join } from 'node:path';
import { build, type Plugin } from 'vite';
import { licences } from './licences.ts';
import { ROOT } from './run.js';

/** What only the other commands import, when they run. */
const LEFT_OUT = /\/(server\/(server|storage\/.*)|campaign-actions|print-simulation)\.ts$|^open$/;

/** Once jschardet has an encoding it names the text's language, which we never ask for, by unpacking all its models. */
const withoutLanguages: Plugin = {
  name: 'without-languages',
  load: (id) =>
    id.endsWith('/jschardet/build/pipeline/language.js')
      ? 'export const fillLanguages = (_bytes, results) => results;'
      : null,
};

await build({
  root: ROOT,
  configFile: false,
  publicDir: false,
  logLevel: 'warn',
  plugins: [withoutLanguages, licences()],
  ssr: { noExternal: true },
  build: {
    ssr: 'src/cli/program.ts',
    ssrEmitAssets: true,
    // As deep as src/cli, so that package.json is found in the same way.
    outDir: join(ROOT, 'dist/file-commands'),
    minify: true,
    rolldownOptions: {
      external: LEFT_OUT,
      output: {
        format: 'cjs',
        dynamicImportInCjs: false,
        entryFileNames: '[name].cjs',
        chunkFileNames: '[name]-[hash].cjs',
      },
    },
  },
});
