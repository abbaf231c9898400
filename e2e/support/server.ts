import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const LOOPBACK_INVITES = ['--invite-on', 'table.test=127.0.0.1'];

/** The built command line, serving from a temporary data folder on a free port. */
export class TestServer {
  readonly data = mkdtempSync(join(tmpdir(), 'rollunder-e2e-'));
  url = '';
  private child: ChildProcess | undefined;

  /** After a kill it comes back on the same port, with the same data. */
  async start(): Promise<this> {
    const port = this.url ? new URL(this.url).port : '0';
    const args = [
      'dist/cli/main.js',
      'serve',
      '--no-open',
      '--port',
      port,
      '--data',
      this.data,
      ...LOOPBACK_INVITES,
    ];
    const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
    this.child = child;
    this.url = await new Promise((resolve, reject) => {
      let printed = '';
      child.on('exit', () => reject(new Error(`The server stopped: ${printed}`)));
      child.stdout.on('data', (chunk) => {
        printed += chunk;
        const [address] = /http:\/\/(?:localhost|127\.0\.0\.1):\d+/.exec(printed) ?? [];
        if (address) resolve(address);
      });
    });
    return this;
  }

  async kill(signal: NodeJS.Signals = 'SIGKILL'): Promise<void> {
    if (this.child?.kill(signal)) await once(this.child, 'exit');
    this.child = undefined;
  }

  async dispose(): Promise<void> {
    await this.kill();
    rmSync(this.data, { recursive: true, force: true, maxRetries: 5 });
  }
}
