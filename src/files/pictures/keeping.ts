import { refuse } from '../../engine/refusal.ts';
import { say } from '../../engine/text.ts';
import type { Bytes, PictureListing } from '../../table/picture-store.ts';
import type { Store } from '../../table/store.ts';
import { requireFit } from './checks.ts';
import { MEGABYTE, PICTURE_LIMITS } from './limits.ts';

export function fitInCampaign(pictures: readonly Pick<PictureListing, 'size'>[]): boolean {
  const { megabytes, pictures: most } = PICTURE_LIMITS.campaign;
  return pictures.length <= most && pictures.reduce((sum, { size }) => sum + size, 0) <= megabytes * MEGABYTE;
}

export async function addPicture(store: Store, campaign: string, id: string, bytes: Bytes): Promise<void> {
  requireFit(id, bytes);
  if ((await store.load(campaign)) === undefined) refuse('refusal.no-such-campaign');
  const others = (await store.pictures.list(campaign)).filter((each) => each.id !== id);
  if (!fitInCampaign([...others, { size: bytes.length }]))
    refuse(say('picture.campaign-full', PICTURE_LIMITS.campaign));
  await store.pictures.put(campaign, id, bytes, Date.now());
}
