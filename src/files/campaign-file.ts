import { z } from 'zod';
import type { Game } from '../engine/game.ts';
import { LIMITS } from '../engine/limits.ts';
import { say, words } from '../engine/text.ts';
import { isGameId, loadGame } from '../games/index.ts';
import { type Campaign, FORMAT_VERSION } from '../table/record.ts';
import { CAMPAIGN_FORMAT, campaignSchema } from './campaign-schema.ts';
import { decode, type Source } from './decode.ts';
import { FILE_LIMITS } from './limits.ts';
import { requireKnownVersion, upgradeCampaign } from './migrations.ts';
import { quote, reject } from './problem.ts';

/** JSON, with the format first so that a cut-off file is still recognised, and a line for each entry. */
export function writeCampaignFile({ state, pending, cursor, journal }: Campaign): string {
  return [
    `{"format":"${CAMPAIGN_FORMAT}","version":${FORMAT_VERSION},"cursor":${cursor},`,
    `"state":${JSON.stringify(state)},`,
    `"pending":${JSON.stringify(pending)},`,
    `"journal":[`,
    journal.map((entry) => JSON.stringify(entry)).join(',\n'),
    ']}\n',
  ].join('\n');
}

/** How many brackets are open at the end. Nesting is bounded here, before anything recursive sees it. */
function openBrackets(text: string): number {
  let depth = 0;
  let line = 1;
  let inString = false;
  for (let at = 0; at < text.length; at++) {
    const sign = text[at];
    if (sign === '\n') line++;
    else if (sign === '"') inString = !inString;
    else if (inString) at += sign === '\\' ? 1 : 0;
    else if (sign === '}' || sign === ']') depth--;
    else if ((sign === '{' || sign === '[') && ++depth > FILE_LIMITS.depth)
      reject(say('problem.too-deep', { limit: FILE_LIMITS.depth }), { line });
  }
  return depth;
}

function parseJson(text: string): unknown {
  if (!text.includes(`"${CAMPAIGN_FORMAT}"`)) reject('problem.not-a-campaign');
  const cutOff = openBrackets(text) > 0;
  try {
    return JSON.parse(text);
  } catch {
    return reject(cutOff ? 'problem.cut-off' : 'problem.broken-json');
  }
}

const damaged = (path: readonly PropertyKey[] = []): never =>
  reject(say('problem.damaged', { part: quote(path.map(String).join(' › ')) }));

function checked<T>(schema: z.ZodType<T>, value: unknown): T {
  const result = schema.safeParse(value);
  return result.success ? result.data : damaged(result.error.issues[0]?.path);
}

/** For work on data that no schema has vouched for, or can. */
function orDamaged<T>(part: string, work: () => T): T {
  try {
    return work();
  } catch {
    return damaged([part]);
  }
}

/** A state can fit its schema and still name someone who isn't there. */
function tryToShow({ display }: Game, { state }: Campaign): void {
  display.scene(state);
  display.sceneOffers(state);
  for (const character of state.cast) {
    display.card(state, character);
    display.offers(state, character);
  }
}

/** Throws `BadInput` for a file that is cut off, foreign, damaged or from a later version. */
export async function readCampaignFile(source: Source): Promise<Campaign> {
  const file = parseJson((await decode(source, FILE_LIMITS.campaignBytes)).text);
  const { version } = checked(
    z.object({ format: z.literal(CAMPAIGN_FORMAT), version: z.int().min(1) }),
    file,
  );
  requireKnownVersion(version);
  const upgraded = orDamaged('journal', () => upgradeCampaign(file as Campaign, version));
  const outline = z.object({
    state: z.object({ game: z.string().max(LIMITS.name), cast: z.custom<unknown[]>(Array.isArray) }),
  });
  const { game: id, cast } = checked(outline, upgraded).state;
  if (!isGameId(id)) reject(say('problem.unknown-game', { game: words(id) }));
  if (cast.length > LIMITS.cast) reject(say('problem.too-many', { limit: LIMITS.cast }), { field: 'cast' });
  const game = await loadGame(id);
  const campaign = checked(campaignSchema(game), upgraded);
  orDamaged('state', () => tryToShow(game, campaign));
  return campaign;
}
