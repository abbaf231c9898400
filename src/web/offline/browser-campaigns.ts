import { refuse } from '../../engine/refusal.ts';
import { find, wholeCampaign } from '../../files/campaign/export.ts';
import { exportFile, FILE_TYPES, importFile } from '../../files/campaign/file.ts';
import { type Inspected, inspect } from '../../files/campaign/inspect.ts';
import { batches, replay, upgradedRecord } from '../../files/campaign/replay.ts';
import { listCampaigns, summaryOf } from '../../files/campaign/summaries.ts';
import { formatOf } from '../../files/pictures/containers.ts';
import { addPicture, clearUnused } from '../../files/pictures/keeping.ts';
import { BadInput } from '../../files/problem.ts';
import type { CampaignSummary, Imported } from '../../table/connection.ts';
import { gameOf, versionOf } from '../../table/opened.ts';
import type { Bytes } from '../../table/picture-store.ts';
import { type Campaign, FORMAT_VERSION } from '../../table/record.ts';
import type { Store, StoredEntries } from '../../table/store.ts';
import { Table } from '../../table/table.ts';
import {
  asJson,
  backupKey,
  type BrowserStore,
  dropBackup,
  entriesIn,
  lastNumberIn,
  putEntries,
} from './browser-store.ts';

/** The backups, as a store to read from. Each shares its campaign's pictures. */
const backupsIn = (store: BrowserStore): Store => ({
  ...store,
  load: async (id) => (await store.backupOf(id))?.record,
  entries: (id, from, to) => store.entries(backupKey(id), from, to),
  lastNumber: (id) => store.lastNumber(backupKey(id)),
});

/** The backup and the upgrade are one transaction, so there is never one without the other. */
function upgrade(store: BrowserStore, id: string, campaign: Inspected): Promise<void> {
  return store.write(async (shelves) => {
    const { campaigns, journal, backups } = shelves;
    // Another tab may have got here first.
    if (JSON.stringify(await campaigns.get(id)) !== JSON.stringify(campaign.stored)) return;
    const last = await lastNumberIn(journal, id);
    const read = (from: number, to: number): Promise<StoredEntries> => entriesIn(journal, id, from, to);
    await dropBackup(shelves, id);
    await backups.put({ at: new Date().toISOString(), record: campaign.stored }, id);
    for (const batch of batches(1, last))
      await putEntries(shelves, backupKey(id), await read(Math.min(...batch), Math.max(...batch)));
    await replay(campaign, { last, read, write: (entries) => putEntries(shelves, id, entries) });
    await campaigns.put(asJson(upgradedRecord(campaign)));
  });
}

export async function open(store: BrowserStore, id: string): Promise<Table> {
  const stored = (await store.load(id)) ?? refuse('refusal.no-such-campaign');
  if (versionOf(stored) === FORMAT_VERSION) return Table.open(await gameOf(stored), store, stored);
  await upgrade(store, id, await inspect(stored)).catch(() => refuse('offline.not-upgraded'));
  return open(store, id);
}

export const list = (store: BrowserStore): Promise<CampaignSummary[]> =>
  listCampaigns(store, async (id) => {
    const backup = await store.backupOf(id);
    const summary = backup && (await summaryOf(id, backup.record));
    return summary && !summary.problem ? { ...summary, backup: backup.at } : undefined;
  });

export const add = (store: Store, file: Blob): Promise<Imported> =>
  importFile(store, file).catch((error: unknown) => {
    if (error instanceof BadInput) refuse(error.problems[0]?.reason ?? 'problem.not-a-campaign');
    throw error;
  });

/** The browser may keep a `Blob` on disk, so the file is never in memory at once. */
export async function fileOf(store: Store, id: string): Promise<Blob> {
  const { kind, pieces } = await exportFile(await find(store, id));
  const blobs: Blob[] = [];
  for await (const piece of pieces) blobs.push(new Blob([piece]));
  return new Blob(blobs, { type: FILE_TYPES[kind] });
}

export const backupOf = (store: BrowserStore, id: string): Promise<Blob> => fileOf(backupsIn(store), id);

export const keepPicture = (store: BrowserStore, id: string, picture: string, bytes: Bytes): Promise<void> =>
  addPicture(store, id, picture, bytes, backupsIn(store));

export async function clearPictures(store: BrowserStore, now?: number): Promise<void> {
  for (const id of await store.ids()) await clearUnused(store, id, { now, backups: backupsIn(store) });
}

export async function pictureOf(store: Store, id: string, picture: string): Promise<Blob> {
  const bytes = (await store.pictures.get(id, picture)) ?? refuse('picture.missing');
  return new Blob([bytes], { type: formatOf(bytes).type });
}

export const read = async (store: Store, id: string): Promise<Campaign> =>
  wholeCampaign(await find(store, id));
