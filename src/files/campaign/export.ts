import { checkedEntry, isDamaged } from '../../table/entry.ts';
import type { Bytes } from '../../table/picture-store.ts';
import type { Campaign, Entry } from '../../table/record.ts';
import type { Store } from '../../table/store.ts';
import { FILE_ENDING, fileLine, fileOpening } from './format.ts';
import { importCampaign } from './import.ts';
import { type Inspected, inspect, inspectEntry } from './inspect.ts';
import { memoryStore } from './memory-store.ts';
import { type Still, stillOf } from './still.ts';

/** A sound campaign in a store, in whatever version it is stored. */
export type Found = Inspected &
  Still & {
    readonly pictures: { ids(): Promise<string[]>; get(this: void, id: string): Promise<Bytes | undefined> };
  };

export async function find(store: Store, id: string): Promise<Found> {
  const still = await stillOf(store, id);
  const pictures: Found['pictures'] = {
    ids: async () => (await store.pictures.list(id)).map((picture) => picture.id),
    get: (picture) => store.pictures.get(id, picture),
  };
  return { ...still, ...(await inspect(still.record)), pictures };
}

/** The campaign's JSON, in the version that it is stored in. A damaged entry is written as `null`. */
export async function* exportPieces(
  campaign: Pick<Found, 'stored' | 'migrations' | 'journal'>,
  onDamage?: (number: number) => void,
): AsyncGenerator<string> {
  yield fileOpening(campaign.stored);
  for await (const batch of campaign.journal()) {
    const lines = [...batch].map(([number, entry]) => {
      const isSound = !isDamaged(inspectEntry(entry, number, campaign.migrations));
      if (!isSound) onDamage?.(number);
      return fileLine(isSound ? entry : null, number);
    });
    yield lines.join('');
  }
  yield FILE_ENDING;
}

/** An old campaign is upgraded in memory, so that reading needs no write access. */
export async function upToDate(campaign: Found): Promise<Found> {
  if (campaign.migrations.length === 0) return campaign;
  const store = memoryStore();
  return find(store, (await importCampaign(store, exportPieces(campaign))).id);
}

/** The entries of a campaign that is up to date, one at a time. */
export async function* entriesOf(campaign: Found, from?: number): AsyncGenerator<Entry> {
  for await (const batch of campaign.journal(from))
    for (const [number, entry] of batch) yield checkedEntry(entry, number);
}

/** All in memory at once, or all from entry `from` on. */
export async function wholeCampaign(found: Found, from?: number): Promise<Campaign> {
  const campaign = await upToDate(found);
  const journal: Entry[] = [];
  for await (const entry of entriesOf(campaign, from)) journal.push(entry);
  return { ...campaign.head, journal };
}
