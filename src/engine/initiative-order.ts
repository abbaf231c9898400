import type { GameEvent } from './event.ts';

const isInitiative = ({ key }: GameEvent): boolean => key === 'event.initiative';

export const isAboutOrder = (event: GameEvent): boolean => isInitiative(event) || event.key === 'event.tie';

/**
 * The initiative rolls among `events`, in the order of the turns: by the total, then by what it is without the die, and
 * then by the dice that broke ties. A player lacks the foes' totals, and is given the rolls in this order.
 */
export function initiativeOrder(events: readonly GameEvent[]): GameEvent[] {
  const rolls = events.filter(isInitiative);
  if (rolls.some(({ sums }) => !sums?.[0])) return rolls;
  const ranked = rolls.map((event) => {
    const total = event.sums?.[0]?.total ?? 0;
    const ties = events.filter(({ key, who }) => key === 'event.tie' && who === event.who);
    const rank = [total, total - (event.roll?.total ?? 0), ...ties.map(({ roll }) => roll?.total ?? 0)];
    return { event, rank };
  });
  return ranked
    .toSorted((a, b) => a.rank.map((figure, at) => (b.rank[at] ?? figure) - figure).find(Boolean) ?? 0)
    .map(({ event }) => event);
}

export function withInitiativeInOrder(events: readonly GameEvent[]): GameEvent[] {
  const order = initiativeOrder(events);
  return events.map((event) => (isInitiative(event) && order.shift()) || event);
}
