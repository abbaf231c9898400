import { numbers } from '../../table/entry.ts';
import type { Bytes, PictureListing } from '../../table/picture-store.ts';
import { Conflict, type Store } from '../../table/store.ts';

type Kept = {
  record?: string;
  revision?: number;
  readonly journal: string[];
  readonly pictures: Map<string, PictureListing & { readonly bytes: Bytes }>;
};

const parsed = (json: string | undefined): unknown => json && JSON.parse(json);

/** Keeps campaigns as a real store does, as JSON, but only for as long as the program runs. */
export function memoryStore(): Store {
  const campaigns = new Map<string, Kept>();
  const placeFor = (id: string): Kept => {
    const kept = campaigns.get(id) ?? { journal: [], pictures: new Map() };
    campaigns.set(id, kept);
    return kept;
  };
  return {
    ids: async () => [...campaigns].flatMap(([id, { record }]) => (record ? id : [])),
    load: async (id) => parsed(campaigns.get(id)?.record),
    lastNumber: async (id) => campaigns.get(id)?.journal.length ?? 0,
    remove: async (id) => void campaigns.delete(id),

    pictures: {
      list: async (campaign) =>
        [...(campaigns.get(campaign)?.pictures.values() ?? [])].map(({ id, size, wanted }) => ({
          id,
          size,
          wanted,
        })),
      get: async (campaign, id) => campaigns.get(campaign)?.pictures.get(id)?.bytes,
      put: async (campaign, id, bytes, wanted) =>
        void placeFor(campaign).pictures.set(id, { id, size: bytes.length, wanted, bytes }),
      async want(campaign, id, wanted) {
        Object.assign(campaigns.get(campaign)?.pictures.get(id) ?? {}, { wanted });
      },
      async drop(campaign, { id, wanted }) {
        const pictures = campaigns.get(campaign)?.pictures;
        if (pictures?.get(id)?.wanted === wanted) pictures.delete(id);
      },
    },

    async entries(id, from, to) {
      const journal = campaigns.get(id)?.journal ?? [];
      const found = numbers(Math.max(1, from), Math.min(to, journal.length));
      return new Map(found.map((number) => [number, parsed(journal[number - 1])]));
    },

    async stage(id, entries) {
      for (const [number, entry] of entries) placeFor(id).journal[number - 1] = JSON.stringify(entry);
    },

    async create(record) {
      Object.assign(placeFor(record.id), { record: JSON.stringify(record), revision: record.revision });
    },

    async commit(record, entry) {
      const kept = campaigns.get(record.id);
      if (kept?.revision !== record.revision - 1) throw new Conflict();
      Object.assign(kept, { record: JSON.stringify(record), revision: record.revision });
      if (entry) kept.journal.splice(entry.number - 1, Infinity, JSON.stringify(entry));
    },
  };
}
