import { randomId } from '../engine/random.ts';
import { isHero } from '../engine/state.ts';
import { participantOf } from './journal.ts';
import {
  type Campaign,
  type CampaignRecord,
  type CampaignSummary,
  type Entry,
  FORMAT_VERSION,
} from './record.ts';

/** Someone else, such as another tab, changed the campaign first. */
export class Conflict extends Error {}

/** Where campaigns live. A write resolves only once it is durable, and happens whole or not at all. */
export interface Store {
  list(): Promise<CampaignSummary[]>;
  create(record: CampaignRecord, journal: readonly Entry[]): Promise<void>;
  load(id: string): Promise<CampaignRecord | undefined>;
  /** The entries numbered `from` to `to`, both included, in order. */
  entries(id: string, from: number, to: number): Promise<Entry[]>;
  /**
   * Replaces the record, and throws `Conflict` unless the stored revision is the one before. An entry replaces
   * all entries from its number on.
   */
  commit(record: CampaignRecord, entry?: Entry): Promise<void>;
  remove(id: string): Promise<void>;
}

export const summaryOf = ({ id, state, updated, cursor }: CampaignRecord): CampaignSummary => ({
  id,
  game: state.game,
  name: state.name,
  updated,
  actions: cursor,
  heroes: state.cast.filter(isHero).map(participantOf),
});

/** Always under a new id, so nothing is ever overwritten. */
export async function addCampaign(
  store: Store,
  { journal, state, pending, cursor }: Campaign,
): Promise<string> {
  const id = randomId().slice(0, 16);
  const updated = new Date().toISOString();
  const waiting = pending && { ...pending, since: 0 };
  await store.create(
    { id, version: FORMAT_VERSION, revision: 0, updated, applied: [], state, pending: waiting, cursor },
    journal,
  );
  return id;
}

export async function readCampaign(store: Store, id: string): Promise<Campaign | undefined> {
  const record = await store.load(id);
  if (!record) return undefined;
  const { state, pending, cursor } = record;
  return { state, pending, cursor, journal: await store.entries(id, 1, Number.MAX_SAFE_INTEGER) };
}
