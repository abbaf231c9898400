import type { GameEvent } from '../../engine/event.ts';
import type { Asked } from '../../table/view.ts';
import { passed } from './beats.ts';

export const TWO_ONES = 2;

/** In both games two ones always make it, and two sixes never do. */
const limitOf = (need: number): number => Math.min(11, Math.max(TWO_ONES, need));

/** Only two ones stop a critical attack, whatever the defender's own figure is. */
const isUpAgainstCritical = (purpose: string, earlier: readonly GameEvent[]): boolean =>
  purpose === 'defence' &&
  earlier.findLast(({ key }) => key.startsWith('event.attack.'))?.key === 'event.attack.critical';

/** The most that a hero may roll, after these events of the action. */
export function needIn(asked: Asked | undefined, events: readonly GameEvent[]): number | undefined {
  if (asked?.kind !== 'roll' || asked.need === undefined) return undefined;
  return isUpAgainstCritical(asked.purpose, events) ? TWO_ONES : limitOf(asked.need);
}

/** The most that a roll could have been. There is none for a foe's, or where something secret has turned the result. */
export function neededFor(event: GameEvent, events: readonly GameEvent[]): number | undefined {
  const [sum] = event.sums ?? [];
  if (!sum || !event.roll) return undefined;
  const earlier = events.slice(0, events.indexOf(event));
  const need = isUpAgainstCritical(sum.purpose, earlier) ? TWO_ONES : limitOf(sum.total);
  return passed(event) === event.roll.total <= need ? need : undefined;
}
