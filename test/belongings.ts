import type { z } from 'zod';
import type { item } from '../src/engine/belongings/schema.ts';
import type { Command } from '../src/engine/perform.ts';
import type { Die } from '../src/engine/random.ts';
import type { State } from '../src/engine/state.ts';
import { pick } from './random-play.ts';

/** A step that sets what someone on a stage owns. */
export const owning = (who: string, items: z.input<typeof item>[], cash?: number) =>
  ({ do: 'edit', who, profile: { items, cash } }) as Extract<Command, { do: 'edit' }>;

/** A command that only moves things and money about. It may well be refused. */
export function randomTransfer(state: State, die: Die): Command {
  const [by, target] = [pick(die, state.cast), pick(die, state.cast)];
  const listed = by.items?.length ? pick(die, by.items) : undefined;
  const party = die(2) === 1 ? undefined : [target.id, pick(die, state.cast).id];
  const cash = die(12);
  return pick<Command>(die, [
    { do: 'give', by: by.id, target: target.id, item: listed, count: die(3) },
    { do: 'give', by: by.id, target: target.id, item: listed, cash },
    { do: 'give', by: by.id, toPurse: true, cash },
    { do: 'give', fromPurse: true, target: target.id, cash },
    { do: 'share-out', by: by.id, cash, each: die(3) === 1, party },
    { do: 'share-out', fromPurse: true, party },
    { do: 'loot', party, toPurse: die(3) === 1 },
    {
      do: 'loot',
      who: [by.id],
      by: target.id,
      weapons: (by.sheet as { weapons: string[] }).weapons.slice(0, 1),
    },
  ]);
}
