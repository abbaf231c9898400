import { z } from 'zod';
import { LIMITS } from '../../engine/limits.ts';
import { picturesIn } from '../../engine/pictures.ts';
import { randomId } from '../../engine/random.ts';
import { schemasOf } from '../../engine/schemas.ts';
import { say, words } from '../../engine/text.ts';
import { isGameId } from '../../games/index.ts';
import type { Imported } from '../../table/connection.ts';
import type { Bytes } from '../../table/picture-store.ts';
import { pendingOf, queueOf } from '../../table/queue.ts';
import { type CampaignRecord, FORMAT_VERSION, type Head } from '../../table/record.ts';
import type { Store } from '../../table/store.ts';
import { quote, reject } from '../problem.ts';
import { requireKnownVersion } from '../version.ts';
import { Damaged, type Inspected, inspect } from './inspect.ts';
import type { Unchecked } from './migrations.ts';
import { CampaignParser, type Pieces } from './parse.ts';
import { BATCH, replay } from './replay.ts';

const damagedAt = (part: string): never => reject(say('problem.damaged', { part: quote(part) }));

const outline = z.object({
  version: z.int().min(1),
  state: z.object({ game: z.string().max(LIMITS.name), cast: z.custom<unknown[]>(Array.isArray) }),
});

async function inspectHead(head: Unchecked): Promise<Inspected> {
  const { data, error } = outline.safeParse(head);
  const { game, cast } = data?.state ?? damagedAt(error?.issues[0]?.path.join(' › ') ?? '');
  if (!isGameId(game)) reject(say('problem.unknown-game', { game: words(game) }));
  if (cast.length > LIMITS.cast) reject(say('problem.too-many', { limit: LIMITS.cast }), { field: 'cast' });
  return inspect(head).catch((thrown: unknown) => {
    if (thrown instanceof Damaged) damagedAt(thrown.part);
    throw thrown;
  });
}

/** Stages the journal as it is. JSON's fields may come in any order, so the head is whole only at the end. */
async function stageFile(store: Store, id: string, file: Pieces): Promise<{ head: Unchecked; last: number }> {
  const parser = new CampaignParser();
  let batch = new Map<number, unknown>();
  let last = 0;
  for await (const piece of file) {
    const entries = parser.write(piece);
    requireKnownVersion(parser.head['version'], FORMAT_VERSION);
    for (const entry of entries) {
      // With a line missing or doubled, no later entry would be where the cursor expects it.
      if (((entry as Unchecked | null)?.['number'] ?? last + 1) !== ++last) damagedAt('journal');
      if (batch.set(last, entry).size < BATCH) continue;
      await store.stage(id, batch);
      batch = new Map();
    }
  }
  parser.end();
  if (batch.size > 0) await store.stage(id, batch);
  return { head: parser.head, last };
}

type Pictures = AsyncIterable<[id: string, bytes: Bytes]> | [];

/** Returns how many of those that the state names are not among them. */
async function stagePictures(
  store: Store,
  id: string,
  { game, state }: Inspected,
  pictures: Pictures,
): Promise<number> {
  const missing = picturesIn(schemasOf(game).state, state);
  for await (const [picture, bytes] of pictures) {
    // A journal may be empty, and then nothing is staged yet.
    await store.stage(id, new Map());
    await store.pictures.put(id, picture, bytes, Date.now());
    missing.delete(picture);
  }
  return missing.size;
}

/** Always under a new id, so nothing is ever overwritten. */
const newCampaignId = (): string => randomId().slice(0, 16);

function firstRecord(id: string, { state, pending, cursor }: Head): CampaignRecord {
  const updated = new Date().toISOString();
  const waiting = pendingOf(queueOf(pending).map((each) => ({ ...each, since: 0 })));
  return { id, version: FORMAT_VERSION, revision: 0, updated, applied: [], state, pending: waiting, cursor };
}

/**
 * Adds the campaign in a file of any length, a few entries at a time. It appears whole or not at all. Throws
 * `BadInput` for a file that is cut off, foreign, from a later version or damaged outside its journal.
 */
export async function importCampaign(store: Store, file: Pieces, pictures: Pictures = []): Promise<Imported> {
  const id = newCampaignId();
  try {
    const { head, last } = await stageFile(store, id, file);
    const campaign = await inspectHead(head);
    if (campaign.head.cursor > last) damagedAt('cursor');
    const losses = await replay(campaign, {
      last,
      read: (from, to) => store.entries(id, from, to),
      write: (entries) => store.stage(id, entries),
    });
    const missingPictures = await stagePictures(store, id, campaign, pictures);
    await store.create(firstRecord(id, campaign.head));
    const imported = { id, name: campaign.state.name, actions: campaign.head.cursor, ...losses };
    return missingPictures > 0 ? { ...imported, missingPictures } : imported;
  } catch (error) {
    // If this fails too, the store sweeps the entries away later.
    await store.remove(id).catch(() => {});
    throw error;
  }
}
