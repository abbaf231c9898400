import type { Display } from '../../engine/display.ts';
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

export const cheersIn = (events: readonly GameEvent[], cast: readonly Participant[]): Cheer[] =>
  cast.filter(isHero).flatMap((who) => {
    const event = events.find((each) => each.who === who.id && isSpecialSuccess(each));
    return event ? { who, name: event.key.endsWith('.critical') ? 'critical' : 'special' } : [];
  });

/** Bookkeeping follows no rule, merely ending a turn has no sentence, and people and handouts have the spotlight. */
export function isWorthShowing({ retell }: Pick<Display, 'retell'>, events: readonly GameEvent[]): boolean {
  if (events.some(({ roll, harm, tone }) => roll ?? (harm || tone === 'grave' || tone === 'heading')))
    return true;
  return (
    events.some(({ rule, key }) => rule && !/^event\.(person|handout)\./.test(key)) &&
    retell(summedUp(events)).length > 0
  );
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

const MOST_ROLLS = 4;

/** The dice to draw. Of a crowd's, they are each hero's first. */
export function rollsOf({ fresh, told }: Beat): GameEvent[] {
  const rolls = fresh.filter(({ roll }) => roll);
  if (rolls.length <= MOST_ROLLS && !rolls.some(isAboutOrder)) return rolls;
  const heroes = told.cast.filter(isHero).flatMap(({ id }) => rolls.find(({ who }) => who === id) ?? []);
  return heroes.length > 1 || rolls.some(isAboutOrder) ? heroes : rolls.slice(0, MOST_ROLLS);
}
