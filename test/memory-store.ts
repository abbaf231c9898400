import type { CampaignRecord, Entry } from '../src/table/record.ts';
import { Conflict, type Store, summaryOf } from '../src/table/store.ts';

const stored = <T>(value: T): T => JSON.parse(JSON.stringify(value));

/** Keeps campaigns as a real store does, through JSON, but in memory. */
export function memoryStore(): Store {
  const campaigns = new Map<string, { record: CampaignRecord; journal: Entry[] }>();
  return {
    list: async () => [...campaigns.values()].map(({ record }) => summaryOf(record)),
    create: async (record, journal) =>
      void campaigns.set(record.id, stored({ record, journal: [...journal] })),
    load: async (id) => (campaigns.has(id) ? stored(campaigns.get(id)!.record) : undefined),
    entries: async (id, from, to) => campaigns.get(id)!.journal.slice(Math.max(0, from - 1), Math.max(0, to)),
    remove: async (id) => void campaigns.delete(id),
    async commit(record, entry) {
      const campaign = campaigns.get(record.id)!;
      if (campaign.record.revision !== record.revision - 1) throw new Conflict();
      campaign.record = record;
      if (entry) campaign.journal.splice(entry.number - 1, Infinity, stored(entry));
    },
  };
}
