import { Refusal, refuse } from '../../engine/refusal.ts';
import { loadGame } from '../../games/index.ts';
import type { Home } from '../../table/connection.ts';
import { addCampaign, readCampaign, type Store } from '../../table/store.ts';
import type { Table } from '../../table/table.ts';
import { browserStore } from './browser-store.ts';
import { forgetExports, postponeReminder } from './exports.ts';
import { announce, localConnection } from './local-connection.ts';
import { askToKeep } from './persistence.ts';

async function openTable(store: Store, id: string): Promise<Table> {
  const record = (await store.load(id)) ?? refuse('refusal.no-such-campaign');
  const [game, { Table }] = await Promise.all([loadGame(record.state.game), import('../../table/table.ts')]);
  return Table.open(game, store, record);
}

/** A full disk, or a browser that is set to store nothing, gets a reason that people can read. */
async function explained<T>(work: Promise<T>, reason: string): Promise<T> {
  try {
    return await work;
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal({ reason });
  }
}

/** The campaigns that live in this browser, and need no server. */
export function browserHome(): Home {
  const store = browserStore();
  return {
    kind: 'browser',

    async list() {
      const campaigns = await explained(store.list(), 'offline.no-storage');
      return campaigns.toSorted((a, b) => b.updated.localeCompare(a.updated));
    },

    async add(campaign) {
      const id = await explained(addCampaign(store, campaign), 'offline.not-stored');
      // What came from a file is in that file already.
      postponeReminder(id, campaign.cursor);
      void askToKeep();
      return id;
    },

    read: async (id) =>
      (await explained(readCampaign(store, id), 'offline.no-storage')) ?? refuse('refusal.no-such-campaign'),

    async remove(id) {
      await explained(store.remove(id), 'offline.no-storage');
      forgetExports(id);
      announce(id, 'removed');
    },

    open: (id) => localConnection(id, openTable(store, id)),
  };
}
