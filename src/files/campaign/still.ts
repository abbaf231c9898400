import { refuse } from '../../engine/refusal.ts';
import type { Store, StoredEntries } from '../../table/store.ts';
import type { Unchecked } from './migrations.ts';
import { BATCH, batches } from './replay.ts';

/** A campaign as it was at one moment, unchecked. It holds no lock, so play goes on while it is read. */
export type Still = {
  readonly record: unknown;
  /** Every number from `from` to the journal's end, in batches. */
  journal(from?: number): AsyncGenerator<StoredEntries>;
};

/** How far back the GM may undo, and play on, during a reading. */
const SLACK = 30;

const fieldOf = (record: unknown, field: string): number =>
  Number((record as Unchecked | null)?.[field]) || 0;

export async function stillOf(store: Store, id: string): Promise<Still> {
  for (;;) {
    const record = await store.load(id);
    const cursor = fieldOf(record, 'cursor');
    const last = Math.max(cursor, await store.lastNumber(id));
    const anchor = cursor - SLACK;
    const tail = await store.entries(id, anchor, last);
    if (fieldOf(await store.load(id), 'revision') !== fieldOf(record, 'revision')) continue;

    // An entry replaces all from its number on. So while the anchor stands, nothing before it has changed.
    async function before(first: number): Promise<StoredEntries> {
      const entries = await store.entries(id, first, first + BATCH - 1);
      const now = (await store.entries(id, anchor, anchor)).get(anchor);
      return JSON.stringify(now) === JSON.stringify(tail.get(anchor)) ? entries : refuse('refusal.stale');
    }

    async function* journal(from = 1): AsyncGenerator<StoredEntries> {
      for (const batch of batches(from, last)) {
        const [first = from] = batch;
        const early = first < anchor ? await before(first) : tail;
        yield new Map(batch.map((number) => [number, (number < anchor ? early : tail).get(number)]));
      }
    }
    return { record, journal };
  }
}
