import { Refusal, type Refused, refuse } from '../../engine/refusal.ts';
import type { Hello } from '../../table/protocol.ts';
import { SocketConnection } from './socket-connection.ts';

type Call = {
  readonly method?: 'POST' | 'PUT' | 'DELETE';
  readonly token?: string;
  readonly body?: string | Blob;
  readonly timeoutMs?: number;
  readonly cache?: RequestCache;
  /** In place of the timeout. */
  readonly signal?: AbortSignal;
};

/** Relative to the page, so that it works under any sub-path. */
const urlOf = (path: string): string => new URL(`api/${path}`, document.baseURI).href;

const unreachable = (): never => refuse('refusal.no-server');

/** Whatever goes wrong is thrown as a `Refusal`. With `Infinity`, it waits for as long as a large file takes. */
async function send(path: string, options: Call): Promise<Response> {
  const { method, token, body, timeoutMs = 120_000, cache = 'no-store', signal } = options;
  const response = await fetch(urlOf(path), {
    method,
    headers: token === undefined ? {} : { Authorization: `Bearer ${encodeURIComponent(token)}` },
    body,
    cache,
    signal: signal ?? (timeoutMs === Infinity ? null : AbortSignal.timeout(timeoutMs)),
  }).catch(unreachable);
  if (response.ok) return response;
  const answer = (await response.json().catch(unreachable)) as Partial<Refused> | null;
  throw new Refusal({ reason: answer?.reason ?? 'refusal.no-server' });
}

export const call = async <T>(path: string, options: Call = {}): Promise<T> =>
  (await (await send(path, options)).json().catch(unreachable)) as T;

/** Whether nothing answers for the server, or only a proxy in front of it. A static host does answer, with a 404. */
export const isOutOfReach = (): Promise<boolean> =>
  fetch(urlOf('server'), { cache: 'no-store', signal: AbortSignal.timeout(2000) }).then(
    ({ status }) => status >= 500,
    () => true,
  );

export const fetchFile = async (path: string, options: Call): Promise<Blob> =>
  (await send(path, { ...options, timeoutMs: Infinity })).blob().catch(unreachable);

/** The browser keeps a picture, but asks each time whether it may still have it. */
export const fetchPicture = (path: string, token: string | undefined, signal: AbortSignal): Promise<Blob> =>
  fetchFile(path, { token, signal, cache: 'no-cache' });

export const connect = (credentials: Pick<Hello, 'campaign' | 'token' | 'watches'>): SocketConnection =>
  new SocketConnection({
    url: urlOf('socket').replace(/^http/, 'ws'),
    credentials,
    fetchFile: fetchPicture,
    sendFile: (path, token, body) => call(path, { method: 'PUT', token, body }),
  });
