import type { Home } from '../../table/connection.ts';
import type { Campaign } from '../../table/record.ts';
import { call, connect, fetchFile, fetchPicture, isOutOfReach } from './api.ts';
import { recall, remember } from './memory.ts';

/** The GM's link ends in `#/gm/TOKEN`. The token is kept, and taken out of the address bar. */
function adoptGmLink(url: string): boolean {
  const [, token] = /#\/gm\/(\w+)$/.exec(url) ?? [];
  if (token === undefined) return false;
  remember('gm', token);
  history.replaceState(null, '', '#/');
  return true;
}

// As this module loads, which is before the router has a say. A link pasted into an open tab loads nothing by itself.
adoptGmLink(location.href);
addEventListener('hashchange', ({ newURL }) => adoptGmLink(newURL) && location.reload());

/**
 * The server that this page came from, unless it is a static host or doesn't know us as its GM. One that was here last
 * time and is out of reach is still the home of its campaigns.
 */
export async function findServerHome(): Promise<Home | undefined> {
  // Looked up each time, as it can be renewed.
  const token = (): string | undefined => recall('gm');
  const server = await call<{ gm?: unknown } | null>('server', { token: token(), timeoutMs: 8000 }).catch(
    () => null,
  );
  const here = `server.${new URL(document.baseURI).pathname.replace(/[^/]*$/, '')}` as const;
  const isAway = server === null && recall(here) === 'gm' && (await isOutOfReach());
  if (!isAway) remember(here, server?.gm === true ? 'gm' : '');
  if (!isAway && server?.gm !== true) return undefined;
  const pathOf = (id: string): string => `campaigns/${encodeURIComponent(id)}`;
  return {
    kind: 'server',
    list: () => call('campaigns', { token: token(), timeoutMs: isAway ? 3000 : undefined }),
    add: (body) => call('campaigns', { method: 'POST', token: token(), body, timeoutMs: Infinity }),
    export: (id) => fetchFile(`${pathOf(id)}/file`, { token: token() }),
    backup: (id) => fetchFile(`${pathOf(id)}/backup`, { token: token() }),
    addPicture: (id, picture, bytes) =>
      call(`${pathOf(id)}/pictures/${picture}`, { method: 'PUT', token: token(), body: new Blob([bytes]) }),
    picture: (id, picture, signal) => fetchPicture(`${pathOf(id)}/pictures/${picture}`, token(), signal),
    async read(id) {
      const [{ checkedEntry }, file] = await Promise.all([
        import('../../table/entry.ts'),
        call<Campaign>(`${pathOf(id)}/file?pictures=no`, { token: token(), timeoutMs: Infinity }),
      ]);
      return { ...file, journal: file.journal.map((entry, index) => checkedEntry(entry, index + 1)) };
    },
    remove: (id) => call(pathOf(id), { method: 'DELETE', token: token() }),
    open: (campaign) => connect({ campaign, token: token() }),
    watch: (campaign) => connect({ campaign, token: token(), watches: true }),
  };
}
