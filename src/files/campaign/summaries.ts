import { z } from 'zod';
import { Refusal } from '../../engine/refusal.ts';
import { isHero } from '../../engine/state.ts';
import type { CampaignSummary } from '../../table/connection.ts';
import { listed } from '../../table/journal.ts';
import { recordSchema } from '../../table/record.ts';
import type { Store } from '../../table/store.ts';
import { inspect } from './inspect.ts';

const text = z.string().catch('');

/** As much as can be told of any record at all. */
const remains = z.object({
  updated: recordSchema.shape.updated,
  cursor: z.int().catch(0),
  state: z.object({ game: text, name: text }).catch({ game: '', name: '' }),
});

export async function summaryOf(id: string, record: unknown): Promise<CampaignSummary> {
  const { updated, cursor, state } = remains.safeParse(record).data ?? remains.parse({});
  const summary = { id, ...state, updated, actions: cursor };
  try {
    return { ...summary, heroes: (await inspect(record)).state.cast.filter(isHero).map(listed) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const problem = error.refused.reason === 'refusal.newer-campaign' ? 'newer' : 'damaged';
    return { ...summary, heroes: [], problem };
  }
}

/** Latest first. A campaign that can't be opened is listed with its problem, and with the latest backup of it. */
export async function listCampaigns(
  store: Store,
  backupOf: (id: string) => Promise<CampaignSummary | undefined>,
): Promise<CampaignSummary[]> {
  const summaries: CampaignSummary[] = [];
  for (const id of await store.ids()) {
    const summary = await summaryOf(id, await store.load(id));
    const backup = summary.problem === 'damaged' ? await backupOf(id) : undefined;
    summaries.push(backup ? { ...backup, problem: 'damaged' } : summary);
  }
  return summaries.toSorted((a, b) => b.updated.localeCompare(a.updated));
}
