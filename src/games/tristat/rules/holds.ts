import { findCharacter } from '../../../engine/cast.ts';
import type { Host } from '../../../engine/host.ts';
import type { Part } from '../../../engine/sum.ts';
import { statsOf } from '../stats.ts';
import type { Campaign, Fighter, Footing, Hold } from '../types.ts';
import { onRoll } from './roll.ts';
import { isArmed } from './weapons.ts';

const MUCH_STRONGER_BY = 4;

export function holdOn(holds: readonly Hold[], who: Fighter): Hold | undefined {
  for (const hold of holds) if (hold.held === who.id) return hold;
  return undefined;
}

export function holdBy(holds: readonly Hold[], who: Fighter): Hold | undefined {
  for (const hold of holds) if (hold.holder === who.id) return hold;
  return undefined;
}

export const holdBetween = (holds: readonly Hold[], holder: Fighter, held: Fighter): Hold | undefined =>
  holds.find((hold) => hold.holder === holder.id && hold.held === held.id);

export function isPinned(holds: readonly Hold[], who: Fighter): boolean {
  for (const hold of holds) if (hold.pinned && hold.held === who.id) return true;
  return false;
}

export const isMuchStronger = (state: Campaign, who: Fighter, than: Fighter): boolean =>
  statsOf(state, who).wrestlingBody >= statsOf(state, than).wrestlingBody + MUCH_STRONGER_BY;

/** Being held by several is no worse than the worst of their holds. */
export function heldPart(
  state: Campaign,
  holds: readonly Hold[],
  who: Fighter,
  unarmed: boolean,
): Part | false {
  let worst = 0;
  for (const hold of holds) {
    const holder = hold.held === who.id && findCharacter(state, hold.holder);
    if (holder) worst = Math.max(worst, (unarmed ? 2 : 4) / (isMuchStronger(state, who, holder) ? 2 : 1));
  }
  return worst > 0 && onRoll('tristat/held', 'part.held', worst);
}

export const HANDS = 2;

export const handsHolding = (holds: readonly Hold[], who: Fighter): number =>
  holds.reduce((hands, hold) => hands + (hold.holder === who.id ? hold.hands : 0), 0);

/** Each weapon fills one hand, and a hold the hands it was taken with. */
export const freeHands = (
  who: Fighter,
  { hand, offHand }: Pick<Footing, 'hand' | 'offHand'>,
  holds: readonly Hold[],
): number => Math.max(0, HANDS - Number(isArmed(hand)) - Number(isArmed(offHand)) - handsHolding(holds, who));

/** Ends a hold by someone's own doing, which counts for them even in a tie. */
export function letGo(
  state: Campaign,
  footing: Footing,
  { holder, held }: Pick<Hold, 'holder' | 'held'>,
): void {
  const isOther = (hold: Hold): boolean => hold.holder !== holder || hold.held !== held;
  state.scene.holds = state.scene.holds.filter(isOther);
  footing.holds = footing.holds.filter(isOther);
}

export function breakHolds(state: Campaign, isBroken: (hold: Hold) => boolean, io: Host): void {
  if (!state.scene.holds.some(isBroken)) return;
  state.scene.holds = state.scene.holds.filter((hold) => {
    if (!isBroken(hold)) return true;
    io.record?.({ key: 'event.hold-ends', who: hold.holder, target: hold.held, rule: 'tristat/grab' });
    return false;
  });
}
