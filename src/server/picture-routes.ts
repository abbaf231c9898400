import { type Context, Hono, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { refuse } from '../engine/refusal.ts';
import { type Limits, tooHeavy } from '../files/pictures/checks.ts';
import { formatOf } from '../files/pictures/containers.ts';
import { addPicture } from '../files/pictures/keeping.ts';
import { MEGABYTE, PICTURE_LIMITS } from '../files/pictures/limits.ts';
import type { Store } from '../table/store.ts';
import { unlessDamaged } from '../files/campaign/inspect.ts';

export const PICTURE_PATH = '/campaigns/:campaign{[\\w-]+}/pictures/:id{[\\da-f]{64}}';

export const noHeavierThan = (limits: Limits): MiddlewareHandler =>
  bodyLimit({
    maxSize: limits.megabytes * MEGABYTE,
    onError: (c) => c.json({ reason: tooHeavy(limits) }, 413),
  });

/** Who asks must have been let in already. An id names the same bytes for good, so they are sent only once. */
export async function servePicture(
  c: Context,
  store: Store,
  campaign: string,
  id: string,
): Promise<Response> {
  const bytes = (await store.pictures.get(campaign, id)) ?? refuse('picture.missing');
  const { type } = unlessDamaged(() => formatOf(bytes)) ?? refuse('picture.missing');
  const headers = { ETag: `"${id}"`, 'Cache-Control': 'private, no-cache' };
  if (c.req.header('if-none-match') === headers.ETag) return c.body(null, 304, headers);
  return c.body(bytes, 200, { ...headers, 'Content-Type': type });
}

/** For the GM. */
export const pictureUploads = (store: Store): Hono =>
  new Hono().put(PICTURE_PATH, noHeavierThan(PICTURE_LIMITS.kept), async (c) => {
    const { campaign, id } = c.req.param();
    await addPicture(store, campaign, id, new Uint8Array(await c.req.arrayBuffer()));
    return c.json({ id }, 201);
  });
