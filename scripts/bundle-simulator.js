// Replaces the simulator's thread with a bundle. V8 checks an imported binding at every use, but takes one from the
// same module as a constant. The rules are many small functions, so a fight takes an eighth less time.
import { join } from 'node:path';
import { build } from 'vite';
import { ROOT } from './run.js';

await build({
  root: ROOT,
  configFile: false,
  publicDir: false,
  logLevel: 'warn',
  plugins: [
    {
      // The command line knows a refusal by its class, so there must be only one.
      name: 'one-refusal',
      enforce: 'pre',
      resolveId: (id) =>
        id.endsWith('/refusal.ts') ? { id: '../../engine/refusal.js', external: true } : null,
    },
  ],
  build: {
    ssr: 'src/cli/chances/simulator.ts',
    outDir: join(ROOT, 'dist/cli/chances'),
    emptyOutDir: false,
    // A `var` may be assigned again, and so is no constant.
    rolldownOptions: { output: { chunkFileNames: 'simulator-[hash].js', topLevelVar: false } },
  },
});
