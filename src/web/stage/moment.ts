import { type Spotlight, spotlightOf } from '../../engine/adventures/spotlight.ts';
import { type Sign, signOf } from '../../engine/endings/signs.ts';
import type { GameEvent } from '../../engine/event.ts';
import type { Game } from '../../engine/game.ts';
import { isAboutOrder } from '../../engine/initiative-order.ts';
import { type CharacterId, isHero } from '../../engine/state.ts';
import { allPending, type Asked, type PendingView, type View } from '../../table/view.ts';
import { type Beat, isSlight, rollsOf, startOfGroup } from './beats.ts';
import type { Staging } from './staging.ts';

/** One of several who roll at once: what they are asked, or else what they rolled. */
export type Roller = { readonly id: CharacterId; readonly asked?: Asked; readonly rolled?: GameEvent };

export type Asking = { readonly pending: PendingView; readonly rollers: readonly Roller[] };

/** The one thing in the middle of the stage. */
export type Moment =
  | { readonly kind: 'result'; readonly beat: Beat }
  | ({ readonly kind: 'question' } & Asking)
  | { readonly kind: 'turn'; readonly who: readonly CharacterId[] }
  | { readonly kind: 'card' | 'calm' }
  | Spotlight;

const ENDS = new Set<Sign | undefined>(['over', 'decided']);

function askingIn(view: View): Asking | undefined {
  const pending = allPending(view).find(({ asked }) => asked?.length);
  if (!pending?.asked) return undefined;
  const { asked, events } = pending;
  const isTie = asked.some((each) => each.kind === 'roll' && each.purpose === 'tie');
  const rolls = events
    .slice(startOfGroup(pending) ?? events.length)
    .filter(({ roll, key }) => roll && (!isTie || key === 'event.tie'))
    .toReversed();
  const rollers = view.state.cast.filter(isHero).flatMap(({ id }): Roller | [] => {
    const [own, rolled] = [asked.find(({ by }) => by === id), rolls.find(({ who }) => who === id)];
    return own ? { id, asked: own } : rolled ? { id, rolled } : [];
  });
  return { pending, rollers };
}

/** What shows once the held results have had their time. */
function standingMoment(game: Game, { view, isSpotlightStale }: Staging, hasCard: boolean): Moment {
  const asking = askingIn(view);
  if (asking) return { kind: 'question', ...asking };
  if (hasCard) return { kind: 'card' };
  const spotlight = isSpotlightStale ? undefined : spotlightOf(view.state);
  const who = game.rules.acting(view.state).filter((id) => view.state.cast.some((each) => each.id === id));
  return spotlight ?? (who.length > 0 ? { kind: 'turn', who } : { kind: 'calm' });
}

export function momentOf(game: Game, staging: Staging, hasCard = false): Moment {
  const [beat] = staging.queue;
  return beat ? { kind: 'result', beat } : standingMoment(game, staging, hasCard);
}

/** The blow that ends a fight is still told beside the board. Then the story goes on, over the scene's picture. */
export const isBackInStory = ({ endings }: Game, { isBoardDeserted, queue }: Staging): boolean =>
  isBoardDeserted &&
  !queue.some(({ told }) => told.events.some((event) => ENDS.has(signOf(endings.signs, event))));

export const rollersIn = (moment: Moment): number =>
  moment.kind === 'question'
    ? moment.rollers.length
    : moment.kind === 'result'
      ? rollsOf(moment.beat).length
      : 0;

const HOLD_MS = { slight: 1200, least: 2200, perEvent: 300, cheer: 2000, beforeTurn: 1500, beforeCalm: 5000 };

/** How long the result on screen stays, from when it came. It gives way sooner when something is waiting. */
export function holdOf(game: Game, staging: Staging, hasCard = false): number {
  const [beat, next] = staging.queue;
  if (!beat) return 0;
  const clauses = beat.fresh.filter((event) => !isAboutOrder(event)).length;
  const reading = (isSlight(beat) ? HOLD_MS.slight : HOLD_MS.least) + HOLD_MS.perEvent * Math.min(clauses, 5);
  const then = next ? 'result' : standingMoment(game, staging, hasCard).kind;
  const leisure = then === 'calm' ? HOLD_MS.beforeCalm : then === 'turn' ? HOLD_MS.beforeTurn : 0;
  return reading + leisure + (beat.cheers.length > 0 ? HOLD_MS.cheer : 0);
}
