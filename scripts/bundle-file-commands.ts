// Makes the few scripts that src/cli/quick-start.ts runs.
import { join } from 'node:path';
import { build, type Plugin } from 'vite';
import { licences } from './licences.ts';
import { ROOT } from './run.js';

/** What only the other commands import, when they run. */
const LEFT_OUT = /\/(server\/(server|storage\/.*)|campaign-actions|print-simulation)\.ts$|^open$/;

const MODELS = 'models.cjs';

const MODELS_SOURCE = '/jschardet/build/models/models.bin.js';
const LANGUAGE_SOURCE = '/jschardet/build/pipeline/language.js';

/** jschardet's models are a megabyte, and tell only the older encodings apart. Other files do without them. */
const modelsOnDemand: Plugin = {
  name: 'models-on-demand',
  resolveId: (id) => (id === `./${MODELS}` ? { id, external: true } : null),
  load(id) {
    if (id.endsWith(MODELS_SOURCE)) {
      this.emitFile({ type: 'chunk', id: `${id}?whole`, fileName: MODELS, preserveSignature: 'strict' });
      return `export const readBytes = () => require('./${MODELS}').readBytes();`;
    }
    // It would also use them to name each text's language, which we never ask for.
    return id.endsWith(LANGUAGE_SOURCE) ? 'export const fillLanguages = (_bytes, results) => results;' : null;
  },
  buildEnd(error) {
    if (error) return;
    const ids = [...this.getModuleIds()];
    for (const source of [MODELS_SOURCE, LANGUAGE_SOURCE])
      if (!ids.some((id) => id.endsWith(source)))
        this.error(`${source} has moved, so every command would load jschardet's models at its start.`);
  },
};

await build({
  root: ROOT,
  configFile: false,
  publicDir: false,
  logLevel: 'warn',
  plugins: [modelsOnDemand, licences()],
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
        // zod compiles each schema at its first use, which doesn't pay for one file.
        intro: 'globalThis.__zod_globalConfig ??= { jitless: true };',
        dynamicImportInCjs: false,
        entryFileNames: '[name].cjs',
        chunkFileNames: '[name]-[hash].cjs',
      },
    },
  },
});
