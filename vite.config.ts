import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { portraits } from './scripts/portraits/plugin.ts';
import { chunks } from './scripts/chunks.ts';
import { webLicences } from './scripts/licences.ts';
import { buildTarget } from './scripts/oldest-browsers.ts';
import { pwa } from './scripts/pwa.ts';

export default defineConfig({
  root: 'src/web',
  // Relative addresses let one build work from any host and any sub-path.
  base: './',
  plugins: [react(), portraits(), webLicences(), VitePWA(pwa)],
  // WebKit runs a worker's script again when one of its chunks imports it, so each is one file.
  worker: { format: 'es', rolldownOptions: { output: { codeSplitting: false } } },
  build: {
    target: buildTarget,
    outDir: '../../dist/web',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    rolldownOptions: { output: { codeSplitting: chunks } },
    // The encodings' tables are one chunk of 1.4 MB, which runs only when a file is opened.
    chunkSizeWarningLimit: 1500,
  },
});
