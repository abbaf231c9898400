import { type Context, Hono, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { Refusal, refuse } from '../engine/refusal.ts';
import type { Text } from '../engine/text.ts';
import { readCampaignFile } from '../files/campaign-file.ts';
import { FILE_LIMITS } from '../files/limits.ts';
import { BadInput } from '../files/problem.ts';
import { PROTOCOL_VERSION } from '../table/protocol.ts';
import { addCampaign, readCampaign, type Store } from '../table/store.ts';
import { readSeatRequest } from './client-message.ts';
import { SERVER_LIMITS } from './limits.ts';
import type { Pass } from './passes.ts';
import { refusalFor, type Services } from './session.ts';

export type Env = { Bindings: { readonly isLocal: boolean }; Variables: { campaign: string } };

const ONE_CAMPAIGN = '/campaigns/:id{[\\w-]+}';

const no = (c: Context, status: ContentfulStatusCode, reason: Text): Response => c.json({ reason }, status);

const atMost = (maxSize: number): MiddlewareHandler =>
  bodyLimit({ maxSize, onError: (c) => no(c, 413, 'refusal.too-big') });

/** All that isn't play: the GM's shelf of campaigns, and taking a seat. A "no" is a `Refused` as JSON. */
export function api(store: Store, { passes, rooms, report }: Services): Hono<Env> {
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

  return new Hono<Env>()
    .onError((error, c) => {
      if (error instanceof BadInput) return no(c, 400, error.problems[0]?.reason ?? 'problem.not-a-campaign');
      return c.json(refusalFor(error, report), error instanceof Refusal ? 400 : 500);
    })
    .get('/server', (c) =>
      c.json({ rollunder: PROTOCOL_VERSION, gm: isGm(c), seat: passOf(c)?.kind === 'seat' }),
    )
    .get('/campaigns', gmOnly, async (c) => c.json(await store.list()))
    .post('/campaigns', gmOnly, atMost(FILE_LIMITS.campaignBytes), async (c) => {
      const campaign = await readCampaignFile(await c.req.text());
      const id = await addCampaign(store, campaign).catch(() => undefined);
      return id === undefined ? no(c, 507, 'refusal.not-saved') : c.json({ id }, 201);
    })
    .get(ONE_CAMPAIGN, gmOnly, async (c) => {
      const campaign = await readCampaign(store, c.req.param('id'));
      return campaign ? c.json(campaign) : no(c, 404, 'refusal.no-such-campaign');
    })
    .delete(ONE_CAMPAIGN, gmOnly, async (c) => {
      await rooms.remove(c.req.param('id'));
      return c.json({});
    })
    .get('/invitation', invitedOnly, async (c) =>
      c.json(await rooms.use(c.var.campaign, (room) => room.invitation())),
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
