import { randomId } from '../../engine/random.ts';
import { Refusal } from '../../engine/refusal.ts';
import type { Connection, Link } from '../../table/connection.ts';
import { drive } from '../../table/drive.ts';
import type { Pointing } from '../../table/protocol.ts';
import { GM, type Seat } from '../../table/seat.ts';
import type { Table } from '../../table/table.ts';

/** Tells every open connection to a campaign, in any tab, that the store has changed. */
const newsOf = (campaign: string): BroadcastChannel => new BroadcastChannel(`rollunder:${campaign}`);

type News = 'changed' | 'removed' | Pointing;

/** A line to a table that runs in this tab. Only the GM's lets the foes play. */
export function localConnection(
  campaign: string,
  opening: Promise<Table>,
  picture: Connection['picture'],
  seat: Seat = GM,
): Connection {
  const listeners = new Set<() => void>();
  const news = newsOf(campaign);
  let link: Link = { status: 'connecting', view: undefined };
  let stopDriving: (() => void) | undefined;

  function update(next: Link): void {
    if (link.status === 'closed') return;
    link = next;
    if (next.status === 'closed') {
      news.close();
      stopDriving?.();
    }
    for (const listener of listeners) listener();
  }

  function fail(error: unknown): void {
    if (!(error instanceof Refusal)) console.error(error);
    const reason = error instanceof Refusal ? error.refused.reason : 'offline.unreadable';
    update({ status: 'closed', view: undefined, reason });
  }

  const isOnline = (): boolean => link.status === 'online';
  const tellOthers = (): void => announce(campaign, 'changed', isOnline() ? news : undefined);

  opening.then((table) => {
    const show = (): void => update({ status: 'online', view: table.view(seat) });
    table.subscribe(show);
    show();
    if (isOnline() && seat.role === 'gm')
      stopDriving = drive(table, { played: tellOthers, failed: (error) => reportError(error) });
  }, fail);

  news.addEventListener('message', ({ data }: MessageEvent<News>) => {
    if (data === 'removed') fail(new Refusal({ reason: 'refusal.no-such-campaign' }));
    else if (data === 'changed') opening.then((table) => table.refresh()).catch(fail);
  });

  return {
    current: () => link,

    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },

    async send(request) {
      if (!isOnline() || !link.view) return { ok: false, reason: link.reason ?? 'offline.not-open' };
      const envelope = { id: randomId(), revision: link.view.revision, request };
      const reply = await (await opening).handle(seat, envelope);
      if (reply.ok) tellOthers();
      return reply;
    },

    page: async (upTo) => (await opening).page(seat, upTo),

    picture,
    point: (at) => isOnline() && announce(campaign, { at, by: null }, news),

    onPointing(listener) {
      const hear = ({ data }: MessageEvent<News>): void => {
        if (typeof data === 'object') listener(data);
      };
      news.addEventListener('message', hear);
      return () => news.removeEventListener('message', hear);
    },

    close: () => update({ status: 'closed', view: link.view }),
  };
}

/** A channel doesn't hear its own messages, so a connection that passes its own isn't told what it knows. */
export function announce(campaign: string, what: News, own?: BroadcastChannel): void {
  const channel = own ?? newsOf(campaign);
  channel.postMessage(what);
  if (!own) channel.close();
}
