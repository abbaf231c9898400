import { refuse } from '../../engine/refusal.ts';
import { say } from '../../engine/text.ts';
import type { Bytes, PictureListing } from '../../table/picture-store.ts';
import type { Store } from '../../table/store.ts';
import { stillOf } from '../campaign/still.ts';
import { summaryOf } from '../campaign/summaries.ts';
import { fitInCampaign, requireFit } from './checks.ts';
import { inUse } from './in-use.ts';
import { PICTURE_LIMITS } from './limits.ts';

const MINUTE_MS = 60 * 1000;

/** A picture is added before the command that names it, which the GM may take a while over. */
const GRACE_MS = { usual: 24 * 60 * MINUTE_MS, whenFull: 10 * MINUTE_MS } as const;

/**
 * Clears away the pictures that nothing names: those never used, and those of actions that were undone and played
 * over. `backups` is a store whose copy of the campaign shares its pictures.
 */
export async function clearUnused(
  store: Store,
  campaign: string,
  { now = Date.now(), graceMs = GRACE_MS.usual, backups }: Clearing = {},
): Promise<void> {
  const due = (await store.pictures.list(campaign)).filter(({ wanted }) => now - wanted > graceMs);
  if (due.length === 0) return;
  const still = await stillOf(store, campaign);
  // What a damaged campaign names is not known.
  if ((await summaryOf(campaign, still.record)).problem) return;
  const ids = due.map(({ id }) => id);
  const used = [await inUse(still, ids), backups && (await inUse(await stillOf(backups, campaign), ids))];
  if (JSON.stringify(await store.load(campaign)) !== JSON.stringify(still.record)) return;
  for (const picture of due) {
    if (used.some((each) => each?.has(picture.id))) await store.pictures.want(campaign, picture.id, now);
    else await store.pictures.drop(campaign, picture);
  }
}

type Clearing = { readonly now?: number; readonly graceMs?: number; readonly backups?: Store };

export async function addPicture(
  store: Store,
  campaign: string,
  id: string,
  bytes: Bytes,
  backups?: Store,
): Promise<void> {
  requireFit(id, bytes);
  if ((await store.load(campaign)) === undefined) refuse('refusal.no-such-campaign');
  const isOther = (picture: PictureListing): boolean => picture.id !== id;
  const fits = async (): Promise<boolean> =>
    fitInCampaign([...(await store.pictures.list(campaign)).filter(isOther), { size: bytes.length }]);
  if (!(await fits())) {
    await clearUnused(store, campaign, { graceMs: GRACE_MS.whenFull, backups });
    if (!(await fits())) refuse(say('picture.campaign-full', PICTURE_LIMITS.campaign));
  }
  await store.pictures.put(campaign, id, bytes, Date.now());
}
