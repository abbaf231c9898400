import { type Context, Hono } from 'hono';
import { refuse } from '../engine/refusal.ts';
import { requireFit } from '../files/pictures/checks.ts';
import { addPicture } from '../files/pictures/keeping.ts';
import { PICTURE_LIMITS } from '../files/pictures/limits.ts';
import type { Store } from '../table/store.ts';
import type { Pass } from './passes.ts';
import { noHeavierThan, servePicture } from './picture-routes.ts';
import type { Services } from './session.ts';

const PHOTO_PATH = '/photos/:id{[\\da-f]{64}}';

const { fromSeat } = PICTURE_LIMITS;

/** Heroes' photos: a seat uploads its own, and whoever is invited sees those of the heroes on offer. */
export const photoRoutes = (
  store: Store,
  { rooms, photos }: Services,
  passOf: (c: Context) => Pass | undefined,
): Hono =>
  new Hono()
    .get(PHOTO_PATH, async (c) => {
      const [pass, id] = [passOf(c), c.req.param('id')];
      if (pass?.kind !== 'invitation') return c.json({ reason: 'refusal.old-invitation' }, 401);
      const { heroes } = await rooms.use(pass.campaign, (room) => room.invitation());
      if (!heroes.some(({ photo }) => photo === id)) refuse('picture.missing');
      return servePicture(c, store, pass.campaign, id);
    })
    .put(
      PHOTO_PATH,
      async (c, next) => (passOf(c)?.kind === 'seat' ? next() : c.json({ reason: 'refusal.no-seat' }, 401)),
      noHeavierThan(fromSeat),
      async (c) => {
        const [id, bytes] = [c.req.param('id'), new Uint8Array(await c.req.arrayBuffer())];
        // The seat may have ended while a slow body was on its way.
        const pass = passOf(c);
        if (pass?.kind !== 'seat') refuse('refusal.no-seat');
        // Only someone who has the bytes may name their hash, so they are checked before it is noted.
        requireFit(id, bytes, fromSeat);
        photos.add(pass.token, id);
        await addPicture(store, pass.campaign, id, bytes);
        return c.json({ id }, 201);
      },
    );
