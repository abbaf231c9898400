import type { GameEvent } from '../../engine/event.ts';
import type { CharacterId } from '../../engine/state.ts';
import { type Beat, isHazardsRoll, isInTurns } from './beats.ts';

/** The celebration or the `Topic` says these, or they are for the GM. */
const ASIDES = /^event\.(special\.success|forced|cue|group-check|joined)$/;

/** The board shows it, and the sentence needs its room for what the dice did. */
const STEPS = /^event\.(went|stride)\./;

/** Once the camp has gone on, a failed try is left out whole. Abridged, it would get the credit for what the rest heals. */
function withoutFailedTries(events: readonly GameEvent[]): readonly GameEvent[] {
  if (!events.some(({ key }) => key === 'event.camp')) return events;
  const earlier = events.slice(
    0,
    Math.max(
      0,
      events.findLastIndex(({ roll }) => roll),
    ),
  );
  const isOver = ({ who }: GameEvent, at: number): boolean =>
    earlier.slice(at).find((event) => event.who === who && event.roll)?.tone === 'failure';
  return events.filter((event, at) => !isOver(event, at));
}

/** Those whom a beat has news of. */
export const newsOf = ({ fresh }: Beat): CharacterId[] =>
  fresh.flatMap((event) =>
    (event.roll ?? event.harm ?? event.tone) && !isHazardsRoll(event) ? (event.who ?? []) : [],
  );

/** The events that the stage puts into words. Where heroes take turns, it is only those `about` some of them. */
export function gistOf(events: readonly GameEvent[], about: readonly CharacterId[]): readonly GameEvent[] {
  const hasDice = events.some(({ roll }) => roll);
  const isNarrowed = isInTurns(events) && about.length > 0;
  const isOthers = ({ who, target }: GameEvent): boolean =>
    isNarrowed && who !== undefined && !about.some((id) => id === who || id === target);
  return withoutFailedTries(events).filter(
    (event) => !ASIDES.test(event.key) && !(hasDice && STEPS.test(event.key)) && !isOthers(event),
  );
}
