import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { getMimeType } from 'hono/utils/mime';

const SUB_PATH = '/games/rollunder/';

/** A plain file host that knows nothing of Rollunder, with the built app under a sub-path. */
export class StaticHost {
  url = '';
  /** Every path that was asked for. */
  readonly requests: string[] = [];
  /** Changes files on their way out, as publishing a new version would. */
  rewrite: Record<string, (text: string) => string> = {};

  private readonly server = createServer((request, response) => {
    const { pathname } = new URL(request.url!, this.url);
    this.requests.push(pathname);
    const file = pathname.startsWith(SUB_PATH) ? pathname.slice(SUB_PATH.length) || 'index.html' : 'missing';
    readFile(join('dist/web', file)).then(
      (bytes) =>
        response
          .writeHead(200, { 'content-type': getMimeType(file) ?? 'application/octet-stream' })
          .end(this.rewrite[file]?.(String(bytes)) ?? bytes),
      () => response.writeHead(404).end(),
    );
  });

  async start() {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}${SUB_PATH}`;
    return this;
  }

  stop() {
    this.server.close();
    this.server.closeAllConnections();
  }
}
