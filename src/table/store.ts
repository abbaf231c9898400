import type { PictureStore } from './picture-store.ts';
import type { CampaignRecord, Entry } from './record.ts';

/** Someone else, such as another tab, changed the campaign first. */
export class Conflict extends Error {}

/** Entries by number, unchecked. One that isn't even JSON is `null`. */
export type StoredEntries = ReadonlyMap<number, unknown>;

/**
 * Where campaigns live. A write resolves only once it is durable, and happens whole or not at all. What is read may
 * be damaged or of another version, so it is `unknown`.
 */
export interface Store {
  readonly pictures: PictureStore;
  ids(): Promise<string[]>;
  /** `undefined` if there is no such campaign. */
  load(id: string): Promise<unknown>;
  /** Those numbered `from` to `to`, both included. */
  entries(id: string, from: number, to: number): Promise<StoredEntries>;
  /** 0 for an empty journal. */
  lastNumber(id: string): Promise<number>;
  /** Writes entries of a campaign that is on its way in. Nothing lists or loads it until `create`. */
  stage(id: string, entries: StoredEntries): Promise<void>;
  create(record: CampaignRecord): Promise<void>;
  /**
   * Replaces the record, and throws `Conflict` unless the stored revision is the one before. An entry replaces
   * all entries from its number on.
   */
  commit(record: CampaignRecord, entry?: Entry): Promise<void>;
  /** Also takes its pictures, and what has only been staged. */
  remove(id: string): Promise<void>;
}
