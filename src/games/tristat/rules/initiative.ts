import { conditionParts, unseenIn } from '../../../engine/conditions/effects.ts';
import { D6 } from '../../../engine/dice.ts';
import type { Host } from '../../../engine/host.ts';
import { insertAt } from '../../../engine/queue.ts';
import { isHero } from '../../../engine/state.ts';
import { part } from '../../../engine/sum.ts';
import { statsOf } from '../stats.ts';
import type { Campaign, Fight, Fighter } from '../types.ts';

export const NIMBLE = part('tristat/critical-defence', 'part.critical-defence', 1);

type Slot = Fight['slots'][number];

export function rollInitiative(state: Campaign, fight: Fight, who: Fighter, io: Host): Slot {
  const roll = io.roll('initiative', who, D6);
  const { acv } = statsOf(state, who).base;
  const parts = acv
    .plus(part('tristat/initiative', 'part.dice', roll.total))
    .plus(who.status.combat.nimble && NIMBLE)
    .plus(conditionParts(state, who, 'initiative'));
  const sum = io.tally('initiative', who, parts);
  io.record?.({ key: 'event.initiative', who: who.id, rule: 'tristat/initiative', roll, sums: [sum] });
  const slot = takeSlot(fight, who, sum.total);
  const unseen = unseenIn(who, sum);
  if (unseen !== 0) slot.unseenInitiative = unseen;
  else if (slot.unseenInitiative && isHero(who)) delete slot.unseenInitiative;
  return slot;
}

/** Equal results share a slot, and act at the same time. */
export function takeSlot({ slots }: Fight, who: Fighter, initiative: number): Slot {
  let at = 0;
  for (const slot of slots) {
    if (slot.initiative === initiative) {
      slot.who.push(who.id);
      return slot;
    }
    if (slot.initiative !== null && slot.initiative < initiative) break;
    at++;
  }
  const slot = { initiative, who: [who.id], begun: slots[at]?.begun ?? false };
  insertAt(slots, at, slot);
  return slot;
}
