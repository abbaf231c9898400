import { type DBSchema, type IDBPDatabase, type IDBPObjectStore, openDB } from 'idb';
import type { Bytes, PictureListing, PictureStore } from '../../table/picture-store.ts';
import { Conflict, type Store, type StoredEntries } from '../../table/store.ts';
import { reopening } from './reopening.ts';

const DATABASE = 'rollunder';
/** The version of the layout below. What the records hold is versioned by their own `version`. */
const LAYOUT_VERSION = 3;

/** A record as it was before an upgrade. Its entries are in the journal under `backupKey`. */
export type Backup = { readonly at: string; readonly record: unknown };

interface Layout extends DBSchema {
  campaigns: { key: string; value: unknown };
  journal: { key: [campaign: string, number: number]; value: unknown };
  backups: { key: string; value: Backup };
  /** When an import that is under way last wrote an entry. */
  arrivals: { key: string; value: number };
  pictures: { key: [campaign: string, id: string]; value: PictureListing };
  /** Apart, so that a listing doesn't read them. Safari stores no `Blob` in a private window. */
  pictureBytes: { key: [campaign: string, id: string]; value: Bytes };
}

const NAMES = ['campaigns', 'journal', 'backups', 'arrivals', 'pictures', 'pictureBytes'] as const;

export const LAYOUT = { version: LAYOUT_VERSION, stores: NAMES };

type Shelves<Mode extends IDBTransactionMode = 'readwrite'> = {
  readonly [Name in (typeof NAMES)[number]]: IDBPObjectStore<Layout, typeof NAMES, Name, Mode>;
};

type Journal = Shelves<'readonly' | 'readwrite'>['journal'];

const ABANDONED_AFTER_MS = 60 * 60 * 1000;

export const backupKey = (id: string): string => `backup/${id}`;

const span = (id: string, from = 0, to = Infinity): IDBKeyRange => IDBKeyRange.bound([id, from], [id, to]);

/** An array sorts after every string. */
const picturesOf = (id: string): IDBKeyRange => IDBKeyRange.bound([id], [id, []]);

/** IndexedDB would keep `undefined` and shared references, which no other home does. */
export const asJson = (value: unknown): unknown => JSON.parse(JSON.stringify(value));

export async function entriesIn(
  journal: Journal,
  id: string,
  from: number,
  to: number,
): Promise<StoredEntries> {
  if (from > to) return new Map();
  const range = span(id, from, to);
  const [keys, entries] = await Promise.all([journal.getAllKeys(range), journal.getAll(range)]);
  return new Map(keys.map(([, number], index) => [number, entries[index]]));
}

export const lastNumberIn = async (journal: Journal, id: string): Promise<number> =>
  (await journal.openKeyCursor(span(id), 'prev'))?.key[1] ?? 0;

export async function putEntries({ journal }: Shelves, id: string, entries: StoredEntries): Promise<void> {
  await Promise.all([...entries].map(async ([number, entry]) => journal.put(asJson(entry), [id, number])));
}

export async function dropBackup({ backups, journal }: Shelves, id: string): Promise<void> {
  await backups.delete(id);
  await journal.delete(span(backupKey(id)));
}

async function drop(shelves: Shelves, id: string): Promise<void> {
  await shelves.campaigns.delete(id);
  await shelves.arrivals.delete(id);
  await shelves.journal.delete(span(id));
  await shelves.pictures.delete(picturesOf(id));
  await shelves.pictureBytes.delete(picturesOf(id));
  await dropBackup(shelves, id);
}

const open = (forget: () => void): Promise<IDBPDatabase<Layout>> =>
  openDB<Layout>(DATABASE, LAYOUT_VERSION, {
    upgrade(db) {
      for (const name of NAMES.filter((each) => !db.objectStoreNames.contains(each)))
        db.createObjectStore(name, { keyPath: name === 'campaigns' ? 'id' : null });
    },
    // A newer version of the app, in another tab, can't change the layout until this tab lets go.
    blocking(_current, _wanted, event) {
      (event.target as IDBDatabase).close();
      forget();
    },
    terminated: forget,
  });

const journalOf = (db: IDBPDatabase<Layout>): Journal => db.transaction('journal').store as Journal;

export interface BrowserStore extends Store {
  /** One transaction: no other tab comes between its steps, and it is on disk whole or not at all. */
  write<T>(work: (shelves: Shelves) => Promise<T>): Promise<T>;
  backupOf(id: string): Promise<Backup | undefined>;
  /** Clears away what an import left behind when its tab was closed. */
  sweep(now?: number): Promise<void>;
}

/** Keeps campaigns in this browser's IndexedDB. */
export function browserStore(): BrowserStore {
  const withDatabase = reopening(open);

  function write<T>(work: (shelves: Shelves) => Promise<T>): Promise<T> {
    // One that lost its connection half way may be on disk all the same, so it is not made twice.
    let hasBegun = false;
    const transact = async (db: IDBPDatabase<Layout>): Promise<T> => {
      const tx = db.transaction(NAMES, 'readwrite', { durability: 'strict' });
      hasBegun = true;
      const working = work(Object.fromEntries(NAMES.map((name) => [name, tx.objectStore(name)])) as Shelves);
      // IndexedDB rolls back by itself when a request fails, but not when our own code throws.
      working.catch(() => tx.abort()).catch(() => {});
      return (await Promise.all([working, tx.done]))[0];
    };
    return withDatabase(transact, () => !hasBegun);
  }

  const pictures: PictureStore = {
    list: (campaign) => withDatabase((db) => db.getAll('pictures', picturesOf(campaign))),
    get: (campaign, id) => withDatabase((db) => db.get('pictureBytes', [campaign, id])),

    put: (campaign, id, bytes, wanted) =>
      write(async (shelves) => {
        // Another tab may have deleted it.
        if (await shelves.arrivals.count(campaign)) await shelves.arrivals.put(Date.now(), campaign);
        else if (!(await shelves.campaigns.count(campaign))) throw new Conflict();
        await shelves.pictures.put({ id, size: bytes.length, wanted }, [campaign, id]);
        await shelves.pictureBytes.put(bytes, [campaign, id]);
      }),

    want: (campaign, id, wanted) =>
      write(async (shelves) => {
        const picture = await shelves.pictures.get([campaign, id]);
        if (picture) await shelves.pictures.put({ ...picture, wanted }, [campaign, id]);
      }),

    drop: (campaign, { id, wanted }) =>
      write(async (shelves) => {
        if ((await shelves.pictures.get([campaign, id]))?.wanted !== wanted) return;
        await shelves.pictures.delete([campaign, id]);
        await shelves.pictureBytes.delete([campaign, id]);
      }),
  };

  return {
    write,
    pictures,
    ids: () => withDatabase((db) => db.getAllKeys('campaigns')),
    load: (id) => withDatabase((db) => db.get('campaigns', id)),
    backupOf: (id) => withDatabase((db) => db.get('backups', id)),
    entries: (id, from, to) => withDatabase((db) => entriesIn(journalOf(db), id, from, to)),
    lastNumber: (id) => withDatabase((db) => lastNumberIn(journalOf(db), id)),
    remove: (id) => write((shelves) => drop(shelves, id)),

    stage: (id, entries) =>
      write(async (shelves) => {
        await shelves.arrivals.put(Date.now(), id);
        await putEntries(shelves, id, entries);
      }),

    create: (record) =>
      write(async ({ campaigns, arrivals }) => {
        await campaigns.put(asJson(record));
        await arrivals.delete(record.id);
      }),

    commit: (record, entry) =>
      write(async (shelves) => {
        const before = (await shelves.campaigns.get(record.id)) as { revision?: unknown } | undefined;
        if (before?.revision !== record.revision - 1) throw new Conflict();
        await shelves.campaigns.put(asJson(record));
        if (!entry) return;
        await shelves.journal.delete(span(record.id, entry.number));
        await putEntries(shelves, record.id, new Map([[entry.number, entry]]));
      }),

    sweep: (now = Date.now()) =>
      write(async (shelves) => {
        for (const id of await shelves.arrivals.getAllKeys())
          if (now - ((await shelves.arrivals.get(id)) ?? 0) > ABANDONED_AFTER_MS) await drop(shelves, id);
      }),
  };
}
