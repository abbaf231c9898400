import type { CharacterId } from '../../../engine/state.ts';
import type { Campaign } from '../types.ts';

/**
 * Tied actions happen at once, but whoever enters theirs first has the pick of targets and of places to stand. So a
 * tie on an odd initiative is taken from the other end.
 */
export function acting({ scene: { fight } }: Campaign): CharacterId[] {
  const ids: CharacterId[] = [];
  if (!fight) return ids;
  for (const { who, waiting } of fight.turns) if (!waiting) ids.push(who);
  if (ids.length < 2) return ids;
  const initiative = fight.slots.findLast(({ begun }) => begun)?.initiative ?? 0;
  return initiative % 2 === 0 ? ids : ids.reverse();
}
