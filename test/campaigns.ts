import { find, wholeCampaign } from '../src/files/campaign/export.ts';
import { writeCampaignFile } from '../src/files/campaign/format.ts';
import { importCampaign } from '../src/files/campaign/import.ts';
import { memoryStore } from '../src/files/campaign/memory-store.ts';
import type { Campaign } from '../src/table/record.ts';
import type { Store } from '../src/table/store.ts';

/** Returns its id. */
export const addCampaign = async (store: Store, campaign: Campaign): Promise<string> =>
  (await importCampaign(store, [writeCampaignFile(campaign)])).id;

export const readCampaign = async (store: Store, id: string): Promise<Campaign> =>
  wholeCampaign(await find(store, id));

export async function readCampaignFile(source: string | Uint8Array): Promise<Campaign> {
  const store = memoryStore();
  return readCampaign(store, (await importCampaign(store, [source])).id);
}
