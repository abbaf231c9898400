import { existsSync } from 'node:fs';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { compress } from 'hono/compress';
import { secureHeaders } from 'hono/secure-headers';
import type { Env } from './api.ts';

const SELF = "'self'";

const headers = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: [SELF],
    // React Aria adds a few style elements of its own.
    styleSrc: [SELF, "'unsafe-inline'"],
    imgSrc: [SELF, 'data:', 'blob:'],
    fontSrc: [SELF, 'data:'],
    objectSrc: ["'none'"],
    baseUri: ["'none'"],
    formAction: [SELF],
    frameAncestors: ["'none'"],
  },
  // Browsers complain of these on plain http, and the last is for a proxy to decide.
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
  strictTransportSecurity: false,
  // With no referrer at all, some browsers send `Origin: null` to the page's own server.
  referrerPolicy: 'same-origin',
});

function cachingOf(path: string, found: boolean): string {
  if (path.startsWith('/api/')) return 'no-store';
  return found && path.startsWith('/assets/') ? 'public, max-age=31536000, immutable' : 'no-cache';
}

/** Everything over HTTP. The app's own files hold no campaign's data, so they need no token. */
export function createApp(api: Hono<Env>, webRoot: string): Hono<Env> {
  const app = new Hono<Env>()
    .use(headers)
    .use(compress())
    .use(async (c, next) => {
      await next();
      if (!c.res.headers.has('Cache-Control')) c.header('Cache-Control', cachingOf(c.req.path, c.res.ok));
    })
    .get('/healthz', (c) => c.text('ok'))
    .route('/api', api);
  return existsSync(webRoot)
    ? app.use(serveStatic({ root: webRoot, precompressed: true }))
    : app.get('/', (c) => c.text('The web app is not built. Run `npm run build`.', 503));
}
