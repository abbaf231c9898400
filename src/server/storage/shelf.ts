import { refuse } from '../../engine/refusal.ts';
import { find } from '../../files/campaign/export.ts';
import { type CampaignFile, exportFile, type ExportSettings } from '../../files/campaign/file.ts';
import { inspect, inspectEntry } from '../../files/campaign/inspect.ts';
import { stillOf } from '../../files/campaign/still.ts';
import { listCampaigns, summaryOf } from '../../files/campaign/summaries.ts';
import type { CampaignSummary } from '../../table/connection.ts';
import { isDamaged } from '../../table/entry.ts';
import { entrySchema } from '../../table/record.ts';
import type { Store } from '../../table/store.ts';
import { type Backup, listBackups } from './backups.ts';
import { readOnly } from './reading.ts';
import { withReserve } from './reserve.ts';

/** A backup in which a campaign is sound, and the campaign as it is there. */
type Copy = Backup & { readonly summary: CampaignSummary };

/** Throws if the campaign doesn't open there. An entry that was not yet made is not damaged. */
async function copyIn(backup: Backup, id: string, numbers: readonly number[]): Promise<Copy | undefined> {
  const { store, close } = readOnly(backup.path);
  try {
    const record = await store.load(id);
    const { migrations } = await inspect(record);
    const last = await store.lastNumber(id);
    for (const number of numbers.filter((each) => each <= last)) {
      const entry = (await store.entries(id, number, number)).get(number);
      if (isDamaged(inspectEntry(entry, number, migrations))) return undefined;
    }
    return { ...backup, summary: { ...(await summaryOf(id, record)), backup: backup.at.toISOString() } };
  } finally {
    close();
  }
}

async function* closing({ pieces }: CampaignFile, close: () => void): CampaignFile['pieces'] {
  try {
    yield* pieces;
  } finally {
    close();
  }
}

async function exportFrom({ path }: Backup, id: string, settings: ExportSettings): Promise<CampaignFile> {
  const { store, close } = readOnly(path);
  try {
    const file = await exportFile(await find(store, id), settings);
    return { ...file, pieces: closing(file, close) };
  } catch (error) {
    close();
    throw error;
  }
}

/** The campaigns of a data folder, with their backups. */
export class Shelf {
  readonly store: Store;
  private readonly folder: string;

  constructor(folder: string, store: Store) {
    this.folder = folder;
    this.store = store;
  }

  list(): Promise<CampaignSummary[]> {
    return listCampaigns(this.store, async (id) => (await this.backupOf(id))?.summary);
  }

  /** Reads the whole journal. Entries that were damaged before they came here have been told of, and don't count. */
  async damagedEntries(id: string): Promise<number[]> {
    const numbers: number[] = [];
    for await (const batch of (await stillOf(this.store, id)).journal())
      for (const [number, entry] of batch)
        if (entrySchema.safeParse(entry).data?.number !== number) numbers.push(number);
    return numbers;
  }

  /** The latest in which the campaign opens, and these entries of it are sound. */
  async backupOf(id: string, entries: readonly number[] = []): Promise<Copy | undefined> {
    for (const backup of listBackups(this.folder)) {
      const copy = await copyIn(backup, id, entries).catch(() => undefined);
      if (copy) return copy;
    }
    return undefined;
  }

  /** The campaign's file from before whatever damage it has. */
  async exportBackup(id: string, settings: ExportSettings = {}): Promise<CampaignFile> {
    const { problem } = await summaryOf(id, await this.store.load(id));
    const backup = await this.backupOf(id, problem ? [] : await this.damagedEntries(id));
    return exportFrom(backup ?? refuse('refusal.no-backup'), id, settings);
  }

  makingRoom(work: () => Promise<void>): Promise<void> {
    return withReserve(this.folder, work);
  }
}
