import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';
import { portraitFiles } from './portraits.ts';

/** Makes an SVG file of each portrait. Their folder is named by their contents, so browsers may keep them for good. */
export function portraits(): Plugin {
  const files = portraitFiles();
  const hash = createHash('sha256')
    .update([...files].join())
    .digest('hex');
  const folder = `assets/portraits-${hash.slice(0, 8)}`;
  return {
    name: 'portraits',
    config: () => ({ define: { 'import.meta.env.PORTRAITS': JSON.stringify(folder) } }),
    configureServer({ middlewares }) {
      middlewares.use(`/${folder}`, ({ url = '' }, response, next) => {
        const file = files.get(url.slice(1));
        if (file === undefined) next();
        else response.setHeader('Content-Type', 'image/svg+xml').end(file);
      });
    },
    generateBundle() {
      for (const [name, source] of files)
        this.emitFile({ type: 'asset', fileName: `${folder}/${name}`, source });
    },
  };
}
