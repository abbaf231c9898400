import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { refuse } from '../engine/refusal.ts';
import { say, words } from '../engine/text.ts';

/** An address to listen on, and the name by which phones know it. */
export type Outlet = { readonly address: string; readonly name: string };

export type NetworkOptions = {
  readonly port: number;
  /** Listen here from the start, as well as on loopback. */
  readonly host?: string;
  /** The address of a proxy in front. Players come through it, so an invitation opens nothing more. */
  readonly publicUrl?: URL;
  /** Where to listen once players are invited. By default, on each of this machine's private addresses. */
  readonly outlets?: () => readonly Outlet[];
};

const LOOPBACK = '127.0.0.1';
const EVERYWHERE = ['0.0.0.0', '::'];
export const LOOPBACK_NAMES = ['localhost', LOOPBACK, '[::1]'];

/** Home Wi-Fi first; then offices, containers and VPNs. */
const PRIVATE_RANGES = [
  /^192\.168\./,
  /^10\./,
  /^172\.(1[6-9]|2\d|3[01])\./,
  /^100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7])\./,
];

export function privateOutlets(addresses: readonly string[]): Outlet[] {
  const ranked = PRIVATE_RANGES.flatMap((range) => addresses.filter((address) => range.test(address)));
  return ranked.map((address) => ({ address, name: address }));
}

const ownOutlets = (): Outlet[] =>
  privateOutlets(
    Object.values(networkInterfaces()).flatMap((list = []) => list.map(({ address }) => address)),
  );

/** As it is written in a URL. */
export const hostnameOf = (address: string): string =>
  address.includes(':') ? `[${address}]` : address.toLowerCase();

/** Where the server listens: on loopback always, and on the network only when asked. */
export class Network {
  readonly publicUrl: URL | undefined;
  private readonly host: string | undefined;
  private readonly outlets: () => readonly Outlet[];
  private readonly createServer: () => Server;
  private readonly permanent: Server[] = [];
  private readonly invited = new Map<string, { readonly name: string; readonly server?: Server }>();
  private port: number;

  constructor({ port, host, publicUrl, outlets = ownOutlets }: NetworkOptions, createServer: () => Server) {
    this.port = port;
    this.host = host === LOOPBACK || host === 'localhost' ? undefined : host;
    this.publicUrl = publicUrl;
    this.outlets = outlets;
    this.createServer = createServer;
  }

  get localUrl(): string {
    return `http://${LOOPBACK}:${this.port}/`;
  }

  /** Where phones reach the app just now. */
  get urls(): string[] {
    if (this.publicUrl) return [this.publicUrl.href];
    return this.names.map((name) => `http://${name}:${this.port}/`);
  }

  /** The server's own names on the network. */
  get names(): string[] {
    const { host } = this;
    if (host === undefined) return [...this.invited.values()].map(({ name }) => hostnameOf(name));
    return (EVERYWHERE.includes(host) ? this.outlets().map(({ name }) => name) : [host]).map(hostnameOf);
  }

  async start(): Promise<void> {
    const { host } = this;
    const addresses = host === undefined ? [LOOPBACK] : EVERYWHERE.includes(host) ? [host] : [LOOPBACK, host];
    for (const address of addresses) {
      const server = await this.listen(address).catch((error: NodeJS.ErrnoException) => {
        const values = {
          port: words(String(this.port)),
          address: words(address),
          cause: words(error.message),
        };
        return refuse(
          say(error.code === 'EADDRINUSE' ? 'server.port-in-use' : 'server.cannot-listen', values),
        );
      });
      this.permanent.push(server);
      this.port = (server.address() as AddressInfo).port;
    }
  }

  /** Listens on the addresses that the machine has now, which change when a laptop moves. */
  async open(): Promise<void> {
    if (this.host !== undefined || this.publicUrl) return;
    const outlets = this.outlets();
    this.shut((address) => !outlets.some((outlet) => outlet.address === address));
    for (const { address, name } of outlets) {
      if (this.invited.has(address)) continue;
      // Loopback is listened on already, and only gets one more name.
      const server = address === LOOPBACK ? undefined : await this.listen(address).catch(() => undefined);
      if (server || address === LOOPBACK) this.invited.set(address, { name, server });
    }
  }

  /** Stops listening where `open` began to. */
  shut(which: (address: string) => boolean = () => true): void {
    for (const [address, { server }] of this.invited) {
      if (!which(address)) continue;
      server?.close().closeAllConnections();
      this.invited.delete(address);
    }
  }

  stop(): void {
    this.shut();
    for (const server of this.permanent) server.close().closeAllConnections();
  }

  private listen(address: string): Promise<Server> {
    return new Promise((resolve, reject) => {
      const server = this.createServer();
      server.on('error', reject).listen(this.port, address, () => resolve(server));
    });
  }
}
