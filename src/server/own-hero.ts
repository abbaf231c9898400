import { createHash } from 'node:crypto';
import { findCharacter, heroesInView } from '../engine/cast.ts';
import { isNameTaken, ownColour } from '../engine/heroes/choices.ts';
import { joining } from '../engine/heroes/joining.ts';
import { suggestHero } from '../engine/heroes/suggest.ts';
import { randomId } from '../engine/random.ts';
import { refuse } from '../engine/refusal.ts';
import type { CharacterId, State } from '../engine/state.ts';
import { say, words } from '../engine/text.ts';
import { translatorFor } from '../files/catalogues.ts';
import { loadGame } from '../games/index.ts';
import type { OwnHero } from '../table/protocol.ts';
import { GM } from '../table/seat.ts';
import type { Table } from '../table/table.ts';
import { SERVER_LIMITS } from './limits.ts';

/** Hidden heroes don't count, since the answer would tell of them. */
export const hasRoomForHero = (state: State): boolean => heroesInView(state).length < SERVER_LIMITS.heroes;

/** A request that comes again finds the hero that it made. Everyone sees this id, and the request's is a secret. */
const heroIdOf = (request: string): CharacterId =>
  `hero-${createHash('sha256').update(request).digest('hex').slice(0, 16)}`;

/** Builds the hero that a joining phone has picked, and adds them as the GM would, so that the GM can undo it. */
export async function addOwnHero(table: Table, request: string, picks: OwnHero): Promise<CharacterId> {
  const id = heroIdOf(request);
  const game = await loadGame(table.state.game);
  const [kit, { text }] = await Promise.all([game.content.heroes(), translatorFor(game, picks.language)]);
  const { state } = table;
  if (findCharacter(state, id)) return id;
  if (!hasRoomForHero(state)) refuse(say('refusal.enough-heroes', { limit: SERVER_LIMITS.heroes }));
  const others = heroesInView(state);
  if (isNameTaken(picks.name, others)) refuse(say('maker.name-taken', { name: words(picks.name) }));
  const hero = suggestHero(kit, state.tables, { ...picks, colour: ownColour(picks, others) }, text);
  const reply = await table.handle(GM, {
    id: randomId(),
    revision: table.view(GM).revision,
    request: { type: 'act', ...joining(game.rules, state, id, hero) },
  });
  // The GM's refusal might name something secret.
  return reply.ok ? id : refuse(reply.reason === 'refusal.not-saved' ? reply.reason : 'refusal.no-hero-now');
}
