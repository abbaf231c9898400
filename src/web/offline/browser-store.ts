import { type DBSchema, type IDBPDatabase, type IDBPObjectStore, openDB } from 'idb';
import { refuse } from '../../engine/refusal.ts';
import { type CampaignRecord, type Entry, FORMAT_VERSION } from '../../table/record.ts';
import { Conflict, type Store, summaryOf } from '../../table/store.ts';

const DATABASE = 'rollunder';
/** The version of the layout below. What the records hold is versioned by their own `version`. */
const LAYOUT_VERSION = 1;

interface Layout extends DBSchema {
  campaigns: { key: string; value: CampaignRecord };
  journal: { key: [campaign: string, number: number]; value: Entry };
}

type Names = ['campaigns', 'journal'];
type Shelves = { readonly [Name in Names[number]]: IDBPObjectStore<Layout, Names, Name, 'readwrite'> };

const span = (id: string, from = 0, to = Infinity): IDBKeyRange => IDBKeyRange.bound([id, from], [id, to]);

/** IndexedDB would keep `undefined` and shared references, which no other home does. */
const asJson = <T>(value: T): T => JSON.parse(JSON.stringify(value)) as T;

async function put(
  { campaigns, journal }: Shelves,
  record: CampaignRecord,
  entries: readonly Entry[],
): Promise<void> {
  await campaigns.put(asJson(record));
  await Promise.all(entries.map(async (entry) => journal.put(asJson(entry), [record.id, entry.number])));
}

/** Opens the database when it is first needed, and again if the browser has closed it. */
function onDemand(): () => Promise<IDBPDatabase<Layout>> {
  let opened: Promise<IDBPDatabase<Layout>> | undefined;
  const forget = (): void => (opened = undefined);
  return () => {
    opened ??= openDB<Layout>(DATABASE, LAYOUT_VERSION, {
      upgrade(db) {
        db.createObjectStore('campaigns', { keyPath: 'id' });
        db.createObjectStore('journal');
      },
      // A newer version of the app, in another tab, can't change the layout until this tab lets go.
      blocking(_current, _wanted, event) {
        (event.target as IDBDatabase).close();
        forget();
      },
      terminated: forget,
    });
    opened.catch(forget);
    return opened;
  };
}

/** Keeps campaigns in this browser's IndexedDB. */
export function browserStore(): Store {
  const database = onDemand();

  /** One transaction: no other tab comes between its steps, and it is on disk whole or not at all. */
  async function write<T>(work: (shelves: Shelves) => Promise<T>): Promise<T> {
    const names: Names = ['campaigns', 'journal'];
    const tx = (await database()).transaction(names, 'readwrite', { durability: 'strict' });
    const shelves = { campaigns: tx.objectStore('campaigns'), journal: tx.objectStore('journal') };
    const working = work(shelves);
    // IndexedDB rolls back by itself when a request fails, but not when our own code throws.
    working.catch(() => tx.abort()).catch(() => {});
    return (await Promise.all([working, tx.done]))[0];
  }

  async function upgrade(id: string): Promise<CampaignRecord | undefined> {
    const { upgradeCampaign } = await import('../../files/migrations.ts');
    return write(async (shelves) => {
      const old = await shelves.campaigns.get(id);
      // Another tab may have got here first.
      if (!old || old.version >= FORMAT_VERSION) return old;
      const entries = await shelves.journal.getAll(span(id));
      const { journal, ...campaign } = upgradeCampaign({ ...old, journal: entries }, old.version);
      const record = { ...old, ...campaign, version: FORMAT_VERSION, revision: old.revision + 1 };
      await put(shelves, record, journal);
      return record;
    });
  }

  return {
    list: async () => (await (await database()).getAll('campaigns')).map(summaryOf),

    async load(id) {
      const stored = await (await database()).get('campaigns', id);
      const record = stored && stored.version < FORMAT_VERSION ? await upgrade(id) : stored;
      if (record && record.version > FORMAT_VERSION) refuse('offline.newer');
      return record;
    },

    entries: async (id, from, to) =>
      from > to ? [] : (await database()).getAll('journal', span(id, from, to)),

    create: (record, journal) => write((shelves) => put(shelves, record, journal)),

    commit: (record, entry) =>
      write(async (shelves) => {
        const before = await shelves.campaigns.get(record.id);
        if (before?.revision !== record.revision - 1) throw new Conflict();
        if (entry) await shelves.journal.delete(span(record.id, entry.number));
        await put(shelves, record, entry ? [entry] : []);
      }),

    remove: (id) =>
      write(async ({ campaigns, journal }) => {
        await campaigns.delete(id);
        await journal.delete(span(id));
      }),
  };
}
