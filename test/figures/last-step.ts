import type { GameEvent } from '../../src/engine/event.ts';

type Played = { readonly events: readonly GameEvent[] };

/** The first of the last step's events with this key. */
export function eventOf({ events }: Played, key: string): GameEvent {
  const event = events.find((each) => each.key === key);
  if (!event) throw new Error(`No ${key} among ${events.map((each) => each.key).join(', ')}`);
  return event;
}

export const valueIn = (table: Played, key: string, name: string) =>
  eventOf(table, key).values?.[name] as number;

/** An event's roll, the total of its last sum, and the amounts that this is made of. */
export function figuresOf(table: Played, key: string) {
  const { roll, sums } = eventOf(table, key);
  const sum = sums?.at(-1);
  return { rolled: roll?.total, total: sum?.total, parts: sum?.parts.map(({ amount }) => amount) ?? [] };
}
