import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { CampaignRecord, Entry } from '../../table/record.ts';
import { Conflict, type Store, summaryOf } from '../../table/store.ts';

const DATABASE = 'rollunder';
/** The version of the layout below. What the records hold is versioned by their own `version`. */
const LAYOUT_VERSION = 1;
const DURABLE = { durability: 'strict' } as const;

interface Layout extends DBSchema {
  campaigns: { key: string; value: CampaignRecord };
  journal: { key: [campaign: string, number: number]; value: Entry };
}

const span = (id: string, from = 0, to = Infinity): IDBKeyRange => IDBKeyRange.bound([id, from], [id, to]);

/** IndexedDB would keep `undefined` and shared references, which no other home does. */
const asJson = <T>(value: T): T => JSON.parse(JSON.stringify(value)) as T;

/** Keeps campaigns in this browser's IndexedDB. */
export function browserStore(): Store {
  let opened: Promise<IDBPDatabase<Layout>> | undefined;
  const forget = (): void => (opened = undefined);

  function database(): Promise<IDBPDatabase<Layout>> {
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
  }

  const writing = async () => (await database()).transaction(['campaigns', 'journal'], 'readwrite', DURABLE);

  return {
    list: async () => (await (await database()).getAll('campaigns')).map(summaryOf),

    load: async (id) => (await database()).get('campaigns', id),

    entries: async (id, from, to) =>
      from > to ? [] : (await database()).getAll('journal', span(id, from, to)),

    async create(record, journal) {
      const stored = asJson({ record, journal });
      const tx = await writing();
      await Promise.all([
        tx.done,
        tx.objectStore('campaigns').add(stored.record),
        ...stored.journal.map((entry) => tx.objectStore('journal').add(entry, [record.id, entry.number])),
      ]);
    },

    async commit(record, entry) {
      const stored = asJson({ record, entry });
      // The check and the write share a transaction, so no other tab can come between them.
      const tx = await writing();
      const before = await tx.objectStore('campaigns').get(record.id);
      if (before?.revision !== record.revision - 1) throw new Conflict();
      await Promise.all([
        tx.done,
        tx.objectStore('campaigns').put(stored.record),
        stored.entry && tx.objectStore('journal').delete(span(record.id, stored.entry.number)),
        stored.entry && tx.objectStore('journal').add(stored.entry, [record.id, stored.entry.number]),
      ]);
    },

    async remove(id) {
      const tx = await writing();
      await Promise.all([
        tx.done,
        tx.objectStore('campaigns').delete(id),
        tx.objectStore('journal').delete(span(id)),
      ]);
    },
  };
}
