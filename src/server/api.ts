import { type Context, Hono, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { refuse } from '../engine/refusal.ts';
import type { Text } from '../engine/text.ts';
import { BadInput } from '../files/problem.ts';
import { PROTOCOL_VERSION } from '../table/protocol.ts';
import { campaignRoutes } from './campaign-routes.ts';
import { readSeatRequest } from './client-message.ts';
import { SERVER_LIMITS } from './limits.ts';
import type { Pass } from './passes.ts';
import { photoRoutes } from './photo-routes.ts';
import { PICTURE_PATH, pictureUploads, servePicture } from './picture-routes.ts';
import { refusalFor, type Services } from './session.ts';
import type { Shelf } from './storage/shelf.ts';

export type Env = { Bindings: { readonly isLocal: boolean }; Variables: { campaign: string } };

const STATUSES = new Map<Text, ContentfulStatusCode>([
  ['refusal.no-such-campaign', 404],
  ['picture.missing', 404],
  ['refusal.server-fault', 500],
  ['refusal.busy', 503],
  ['refusal.not-saved', 507],
]);

const no = (c: Context, status: ContentfulStatusCode, reason: Text): Response => c.json({ reason }, status);

const atMost = (maxSize: number): MiddlewareHandler =>
  bodyLimit({ maxSize, onError: (c) => no(c, 413, 'refusal.too-big') });

/** All that isn't play: the GM's shelf of campaigns, and taking a seat. A "no" is a `Refused` as JSON. */
export function api(shelf: Shelf, services: Services): Hono<Env> {
  const { passes, rooms, report } = services;
  const passOf = (c: Context<Env>): Pass | undefined =>
    passes.find(c.req.header('authorization')?.replace(/^Bearer /, '') ?? '');
  const isGm = (c: Context<Env>): boolean => c.env.isLocal || passOf(c)?.kind === 'gm';

  const gmOnly: MiddlewareHandler<Env> = async (c, next) =>
    isGm(c) ? next() : no(c, 401, 'refusal.gm-link-needed');

  const invitedOnly: MiddlewareHandler<Env> = async (c, next) => {
    const pass = passOf(c);
    if (pass?.kind !== 'invitation') return no(c, 401, 'refusal.old-invitation');
    c.set('campaign', pass.campaign);
    return next();
  };

  /** A seat is told the same of a picture that it isn't shown as of one that doesn't exist. */
  const shownOnly: MiddlewareHandler<Env, typeof PICTURE_PATH> = async (c, next) => {
    if (isGm(c)) return next();
    const [pass, { campaign, id }] = [passOf(c), c.req.param()];
    if (pass?.kind !== 'seat' && pass?.kind !== 'tv') return no(c, 401, 'refusal.no-seat');
    const isShown =
      pass.campaign === campaign &&
      (await rooms.use(campaign, (room) => room.table.shows(room.seatOf({ pass }), id)));
    return isShown ? next() : refuse('picture.missing');
  };

  return new Hono<Env>()
    .onError((error, c) => {
      if (error instanceof BadInput) return no(c, 400, error.problems[0]?.reason ?? 'problem.not-a-campaign');
      const refused = refusalFor(error, report);
      return c.json(refused, STATUSES.get(refused.reason) ?? 400);
    })
    .get('/server', (c) =>
      c.json({ rollunder: PROTOCOL_VERSION, gm: isGm(c), seat: passOf(c)?.kind === 'seat' }),
    )
    .get(PICTURE_PATH, shownOnly, (c) =>
      servePicture(c, shelf.store, c.req.param('campaign'), c.req.param('id')),
    )
    .route('/', photoRoutes(shelf.store, services, passOf))
    .use('/campaigns/*', gmOnly)
    .route('/', pictureUploads(shelf.store))
    .route('/campaigns', campaignRoutes(shelf, services))
    .get('/invitation', invitedOnly, async (c) =>
      c.json(await rooms.use(c.var.campaign, (room) => room.invitation())),
    )
    .get('/invitation/tables', invitedOnly, async (c) =>
      c.json(await rooms.use(c.var.campaign, (room) => room.openTables())),
    )
    .post('/seats', invitedOnly, atMost(SERVER_LIMITS.joinBytes), async (c) => {
      const reading = readSeatRequest(await c.req.text());
      if ('problem' in reading) refuse(reading.problem);
      const token = await rooms.use(c.var.campaign, (room) =>
        // The invitation may have been renewed while a slow body was on its way.
        passOf(c) ? room.takeSeat(reading.message) : refuse('refusal.old-invitation'),
      );
      return c.json({ token }, 201);
    });
}
