import { nameOf, say } from '../../../engine/text.ts';
import type { Action } from './action.ts';
import { HANDS, handsHolding, letGo } from './holds.ts';
import { isArmed, pickUp } from './weapons.ts';

/** tristat/grab: the hands that hold can do nothing else. If the GM allows it anyway, they let go. */
export function needHands({ state, io, actor, footing }: Action, needed: number): void {
  if (needed === 0 || handsHolding(footing.holds, actor) + needed <= HANDS) return;
  io.bar('tristat/grab', say('bar.holding', { who: nameOf(actor) }));
  for (const hold of footing.holds) if (hold.holder === actor.id) letGo(state, footing, hold);
}

/** Puts these in the actor's hands, from the ground if need be. */
export function fillHands(action: Action, hand: string, offHand: string | null): void {
  const { actor } = action;
  const weapons = [hand, offHand].filter(isArmed);
  needHands(action, weapons.length);
  pickUp(actor, weapons);
  actor.status.hand = hand;
  actor.status.offHand = offHand;
}
