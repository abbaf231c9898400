import { spawn } from 'node:child_process';
import { ensureInstalled } from './ensure.js';
import { ROOT } from './run.js';

ensureInstalled();
const port = process.env['PORT'] ?? '2667';
const serve = ['src/cli/main.ts', 'serve', '--no-open', '--port', port, '--data', '.dev-data'];
const server = spawn(
  process.execPath,
  ['node_modules/tsx/dist/cli.mjs', 'watch', '--clear-screen=false', ...serve],
  {
    cwd: ROOT,
    stdio: ['ignore', 'ignore', 'inherit'],
  },
);
process.on('exit', () => server.kill());

const { createServer } = await import('vite');
// The server checks Origin against Host, so the proxy leaves both as the browser sent them.
const vite = await createServer({
  server: { proxy: { '/api': { target: `http://127.0.0.1:${port}`, ws: true } } },
});
await vite.listen();
vite.printUrls();
