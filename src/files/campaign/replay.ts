import type { Losses } from '../../table/connection.ts';
import { isDamaged, numbers } from '../../table/entry.ts';
import { difference, patched } from '../../table/patch.ts';
import { type CampaignRecord, type Entry, FORMAT_VERSION, recordSchema } from '../../table/record.ts';
import type { StoredEntries } from '../../table/store.ts';
import { type Inspected, inspectEntry, unlessDamaged } from './inspect.ts';
import { migrated, type Unchecked } from './migrations.ts';

/** A journal that nobody else is using. */
export type Journal = {
  readonly last: number;
  read(from: number, to: number): Promise<StoredEntries>;
  write(entries: StoredEntries): Promise<void>;
};

/** Entries are handled this many at a time, which takes a few milliseconds and little memory. */
export const BATCH = 40;

export const batches = (from: number, to: number): number[][] =>
  numbers(0, Math.floor((to - from) / BATCH)).map((index) =>
    numbers(from + index * BATCH, Math.min(to, from + (index + 1) * BATCH - 1)),
  );

/** One of a journal's states, as it was stored and in today's shape. */
type Place = { readonly old: Unchecked; readonly now: Unchecked };

type Way = 'undo' | 'redo';

/** Patches are paths into a state, so in a new format they are made anew from the states that they led between. */
function cross({ migrations }: Inspected, from: Place, entry: Entry, way: Way): [Place, Entry] | undefined {
  const [there, back] = way === 'undo' ? [entry.undo, entry.redo] : [entry.redo, entry.undo];
  if (!there || !back) return undefined;
  const old = patched(from.old, there);
  patched(old, back);
  const to = { old, now: migrated('state', old, migrations) };
  if (migrations.length === 0) return [to, entry];
  const [before, after] = way === 'undo' ? [to.now, from.now] : [from.now, to.now];
  return [to, { ...entry, redo: difference(before, after), undo: difference(after, before) }];
}

async function walk(campaign: Inspected, journal: Journal, way: Way, route: number[][]): Promise<Losses> {
  const { migrations, stored } = campaign;
  const old = stored['state'] as Unchecked;
  let place: Place | undefined = { old, now: migrated('state', old, migrations) };
  let [damaged, undoEnds] = [0, 0];
  for (const batch of route) {
    const found = await journal.read(Math.min(...batch), Math.max(...batch));
    const rewritten = new Map<number, Entry>();
    for (const number of batch) {
      const entry = inspectEntry(found.get(number), number, migrations);
      const from: Place | undefined = place;
      const crossed: [Place, Entry] | undefined =
        from && unlessDamaged(() => cross(campaign, from, entry, way));
      const kept = crossed?.[1] ?? { ...entry, redo: null, undo: null };
      place = crossed?.[0];
      if (kept !== found.get(number)) rewritten.set(number, kept);
      if (isDamaged(entry)) damaged++;
      if (!crossed && way === 'undo') undoEnds ||= number;
    }
    if (rewritten.size > 0) await journal.write(rewritten);
  }
  return { damaged, undoEnds };
}

/**
 * Tries every patch, outwards from the state, and leaves the journal in today's format. From the first patch that
 * doesn't fit, entries keep their story and lose their patches. It awaits nothing but the journal.
 */
export async function replay(campaign: Inspected, journal: Journal): Promise<Losses> {
  const { cursor } = campaign.head;
  const backwards = batches(1, cursor).map((batch) => batch.toReversed());
  const past = await walk(campaign, journal, 'undo', backwards.toReversed());
  const undone = await walk(campaign, journal, 'redo', batches(cursor + 1, journal.last));
  return { ...past, damaged: past.damaged + undone.damaged };
}

/** The record of a campaign whose journal has been replayed in place. */
export function upgradedRecord({ stored, head }: Inspected): CampaignRecord {
  const revision = Number(stored['revision']) + 1;
  return recordSchema.parse({ ...stored, ...head, version: FORMAT_VERSION, revision });
}
