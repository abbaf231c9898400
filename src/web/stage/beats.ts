import type { Display } from '../../engine/display.ts';
import { SHARED_SIGNS, signOf } from '../../engine/endings/signs.ts';
import type { GameEvent } from '../../engine/event.ts';
import { isAboutOrder } from '../../engine/initiative-order.ts';
import { summedUp } from '../../engine/retelling.ts';
import { isHero } from '../../engine/state.ts';
import type { Participant } from '../../table/record.ts';
import type { PendingView, Told } from '../../table/view.ts';

/** A hero's special success. `critical` is Tri-Stat's name for it. */
export type Cheer = { readonly who: Participant; readonly name: 'special' | 'critical' };

/** Something that has just happened, which the stage holds for long enough to read. */
export type Beat = {
  readonly id: number;
  /** The log entry or the waiting action that it is of. */
  readonly source: string;
  /** The whole action so far, for its sentence. */
  readonly told: Told;
  /** What no earlier beat has shown of it. */
  readonly fresh: readonly GameEvent[];
  readonly cheers: readonly Cheer[];
};

const isSpecialSuccess = ({ key, tone }: GameEvent): boolean =>
  tone === 'special' && /\.(special|special\.success|critical)$/.test(key);

/** Whether a roll made it. Damage and initiative are neither. */
export function passed(event: GameEvent): boolean | undefined {
  if (event.tone === 'special') return isSpecialSuccess(event);
  return event.tone === 'success' || event.tone === 'failure' ? event.tone === 'success' : undefined;
}

/** A poison or a fall rolls too, and under its victim's face those dice would pass for the victim's. */
export const isHazardsRoll = (event: GameEvent): boolean =>
  passed(event) !== undefined && event.sums?.[0] !== undefined && event.sums[0].who === undefined;

export const hasDiceToShow = (event: GameEvent): boolean => event.roll !== undefined && !isHazardsRoll(event);

/** A prepared hazard or a camp, in which one hero after another has their say. */
export const isInTurns = ([first]: readonly GameEvent[]): boolean =>
  /^event\.(cue|camp)\b/.test(first?.key ?? '');

export const cheersIn = (events: readonly GameEvent[], cast: readonly Participant[]): Cheer[] =>
  cast.filter(isHero).flatMap((who) => {
    const event = events.find((each) => each.who === who.id && isSpecialSuccess(each));
    return event ? { who, name: event.key.endsWith('.critical') ? 'critical' : 'special' } : [];
  });

/** The spotlight or a card tells these. */
const TOLD_OTHERWISE = /^event\.(person|handout|evening)\./;

/** Bookkeeping follows no rule, and merely ending a turn has no sentence. */
export function isWorthShowing({ retell }: Pick<Display, 'retell'>, events: readonly GameEvent[]): boolean {
  if (events.some(({ key }) => TOLD_OTHERWISE.test(key))) return false;
  if (events.some(({ roll, harm, tone }) => roll ?? (harm || tone === 'grave' || tone === 'heading')))
    return true;
  return events.some(({ rule }) => rule) && retell(summedUp(events)).length > 0;
}

/** Where the events begin that everyone rolls for together. Those are shown as a row of faces until the last has rolled. */
export function startOfGroup({ events, asked = [] }: PendingView): number | undefined {
  const check = events.findIndex(({ key }) => key === 'event.group-check');
  if (check >= 0) return check;
  const isOrder =
    asked.some((each) => each.kind === 'roll' && ['initiative', 'tie'].includes(each.purpose)) ||
    events.slice(-1).some(isAboutOrder);
  const start = events.findIndex((event) => event.tone === 'heading' || isAboutOrder(event));
  return isOrder ? (start < 0 ? events.length : start) : undefined;
}

/** A move or the like, which is read at a glance and can be missed. A find is neither. */
export const isSlight = ({ fresh }: Beat): boolean =>
  !fresh.some((event) => event.roll ?? event.harm ?? event.tone ?? signOf(SHARED_SIGNS, event) === 'loot');

/** The dice to draw: one roll each for the heroes and for whoever acts. A hero who rolls alone has room for two. */
export function rollsOf({ fresh, told, cheers }: Beat): GameEvent[] {
  const rolls = fresh.filter(hasDiceToShow);
  const heroes = new Set<string | undefined>(told.cast.filter(isHero).map(({ id }) => id));
  const isOrder = rolls.some(isAboutOrder);
  const chosen = rolls.filter(({ who }) => heroes.has(who) || (!isOrder && who === told.events[0]?.who));
  const firsts = chosen.filter((event) => event === chosen.find(({ who }) => who === event.who));
  if (isOrder || firsts.length > 1) return firsts;
  if (cheers.length > 0) return [chosen.find(passed) ?? firsts].flat();
  return (chosen.length > 0 ? chosen : rolls).slice(0, heroes.has(chosen[0]?.who) ? 2 : 1);
}
