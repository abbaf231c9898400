import { Refusal, type Refused, refuse } from '../../engine/refusal.ts';
import type { Hello } from '../../table/protocol.ts';
import { SocketConnection } from './socket-connection.ts';

type Call = {
  readonly method?: 'POST' | 'DELETE';
  readonly token?: string;
  readonly body?: string;
  readonly timeoutMs?: number;
};

/** Relative to the page, so that it works under any sub-path. */
const urlOf = (path: string): string => new URL(`api/${path}`, document.baseURI).href;

/** Whatever goes wrong is thrown as a `Refusal`. */
export async function call<T>(
  path: string,
  { method, token, body, timeoutMs = 120_000 }: Call = {},
): Promise<T> {
  const unreachable = (): never => refuse('refusal.no-server');
  const response = await fetch(urlOf(path), {
    method,
    headers: token === undefined ? {} : { Authorization: `Bearer ${encodeURIComponent(token)}` },
    body,
    cache: 'no-store',
    signal: AbortSignal.timeout(timeoutMs),
  }).catch(unreachable);
  const answer: unknown = await response.json().catch(unreachable);
  if (response.ok) return answer as T;
  throw new Refusal({ reason: (answer as Partial<Refused> | null)?.reason ?? 'refusal.no-server' });
}

export const connect = (credentials: Pick<Hello, 'campaign' | 'token'>): SocketConnection =>
  new SocketConnection({ url: urlOf('socket').replace(/^http/, 'ws'), credentials });
