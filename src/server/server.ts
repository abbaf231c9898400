import { createServer, type IncomingMessage, type Server } from 'node:http';
import { fileURLToPath } from 'node:url';
import { getRequestListener } from '@hono/node-server';
import { Refusal } from '../engine/refusal.ts';
import type { Text } from '../engine/text.ts';
import { provenanceOf } from './access.ts';
import { api } from './api.ts';
import { createApp } from './app.ts';
import { Network, type NetworkOptions } from './network.ts';
import { Passes } from './passes.ts';
import { Rooms } from './rooms.ts';
import { SeatPhotos } from './seat-photos.ts';
import { SocketOrRequest, Sockets } from './sockets.ts';
import { listBackups } from './storage/backups.ts';
import { type DataFolder, explain, explained, explanation, openDataFolder } from './storage/data-folder.ts';
import { Shelf } from './storage/shelf.ts';
import { sqliteStore } from './storage/sqlite-store.ts';
import type { Sqlite } from './storage/sqlite.ts';
import { upgradeCampaigns } from './storage/upgrade.ts';
import { review, tend } from './storage/upkeep.ts';

export type ServerOptions = NetworkOptions & {
  readonly data: string;
  readonly newGmToken?: boolean;
  readonly webRoot?: string;
  /** Hears of faults, damage and failed backups. The server carries on after them. */
  report(this: void, error: unknown): void;
};

type RunningServer = {
  /** On this machine. */
  readonly url: string;
  /** From other devices, if they can reach it from the start. */
  readonly networkUrls: readonly string[];
  readonly gmToken: string;
  close(this: void): void;
};

/** Two up is the package's root, from `src/server` and from `dist/server` alike. */
const WEB_ROOT = fileURLToPath(new URL('../../dist/web', import.meta.url));

const CHORES_MS = 10 * 60 * 1000;

function assemble(
  db: Sqlite,
  options: ServerOptions,
): { passes: Passes; network: Network; sockets: Sockets } {
  const store = sqliteStore(db);
  const passes = explained(options.data, () => new Passes(db, options.newGmToken));
  const network: Network = new Network(options, listener);
  const services = {
    passes,
    rooms: new Rooms(store, { passes, network }, options.report),
    photos: new SeatPhotos(),
    report: options.report,
  };
  const sockets = new Sockets(services);
  const app = createApp(api(new Shelf(options.data, store), services), options.webRoot ?? WEB_ROOT);

  function listener(): Server {
    const onRequest = getRequestListener(
      (request, { incoming }) => {
        const provenance = provenanceOf(incoming as IncomingMessage, network);
        return provenance === 'foreign'
          ? new Response(
              'Rollunder does not answer to this Host or Origin. Behind a proxy, use --public-url.',
              { status: 403 },
            )
          : app.fetch(request, { isLocal: provenance === 'local' });
      },
      { overrideGlobalObjects: false },
    );
    return createServer(
      { IncomingMessage: SocketOrRequest },
      (request, response) => void onRequest(request, response),
    ).on('upgrade', (request, stream, head) =>
      sockets.upgrade(request, stream, head, provenanceOf(request, network)),
    );
  }

  return { passes, network, sockets };
}

async function upgrade({ db, isBackedUp }: DataFolder, { data, report }: ServerOptions): Promise<void> {
  const isNew = (await sqliteStore(db).ids()).length === 0;
  if (isNew && listBackups(data).length > 0) report(new Refusal({ reason: 'server.only-backups' }));
  for await (const reason of upgradeCampaigns(db, data, isBackedUp)) report(new Refusal({ reason }));
}

/** What stands in the way, such as a port in use, is thrown as a `Refusal`. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const folder = openDataFolder(options.data);
  const cleanups = [folder.close];
  const close = (): void => {
    for (const cleanup of cleanups.splice(0).toReversed()) cleanup();
  };
  try {
    await upgrade(folder, options).catch((error: unknown) => explain(options.data, error));
    const { passes, network, sockets } = assemble(folder.db, options);
    const warn = (error: unknown): void => {
      if (cleanups.length > 0) options.report(explanation(options.data, error));
    };
    const tell = (warnings: Text[]): void => warnings.forEach((reason) => warn(new Refusal({ reason })));
    const chores = async (): Promise<void> => {
      if (sockets.hasRemoteGuests) passes.notePlayers();
      // The review reads every journal, which the start doesn't wait for.
      if (await tend(folder.db, options.data)) review(folder.db, options.data).then(tell, warn);
    };
    const timer = setInterval(() => void chores().catch(warn), CHORES_MS).unref();
    cleanups.push(
      () => clearInterval(timer),
      () => sockets.close(),
      () => network.stop(),
    );
    await network.start();
    if (passes.playersExpected) await network.open();
    await chores().catch(warn);
    return { url: network.localUrl, networkUrls: network.urls, gmToken: passes.gmToken, close };
  } catch (error) {
    close();
    throw error;
  }
}
