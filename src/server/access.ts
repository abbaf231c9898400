import type { IncomingMessage } from 'node:http';
import { hostnameOf, LOOPBACK_NAMES, type Network } from './network.ts';

/** `local` is the GM at the server's own machine, who needs no token. `foreign` gets nothing at all. */
export type Provenance = 'local' | 'network' | 'foreign';

const PROXY_HEADERS = ['forwarded', 'x-forwarded-for', 'x-forwarded-host', 'x-real-ip', 'via'];

const parse = (url: string): URL | undefined => (URL.canParse(url) ? new URL(url) : undefined);

const nameOf = (address = ''): string => hostnameOf(address.replace(/^::ffff:/, ''));

/**
 * A page on another site can make a browser send requests here. Its `Origin` gives it away; and if it has pointed
 * its own name at this address, so that the origin matches, its `Host` does.
 */
export function provenanceOf({ headers, socket }: IncomingMessage, network: Network): Provenance {
  const { publicUrl } = network;
  const host = /^[\w.:[\]-]+$/.test(headers.host ?? '') ? parse(`http://${headers.host}`) : undefined;
  if (!host) return 'foreign';
  const arrival = nameOf(socket.localAddress);
  const isOurs =
    [...LOOPBACK_NAMES, arrival, publicUrl?.hostname].includes(host.hostname) ||
    network.names.includes(host.hostname);
  if (!isOurs) return 'foreign';
  if (headers.origin !== undefined && ![host.origin, publicUrl?.origin].includes(headers.origin))
    return 'foreign';
  const isLocal = [host.hostname, arrival, nameOf(socket.remoteAddress)].every((name) =>
    LOOPBACK_NAMES.includes(name),
  );
  // A proxy on this machine makes everyone look local.
  const isProxied = publicUrl !== undefined || PROXY_HEADERS.some((name) => name in headers);
  return isLocal && !isProxied ? 'local' : 'network';
}
