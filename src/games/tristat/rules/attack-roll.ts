import type { Part, Parts } from '../../../engine/sum.ts';
import { nameOf, say } from '../../../engine/text.ts';
import type { Fighter } from '../types.ts';
import type { Action } from './action.ts';
import { barIfDefended, barIfPinned } from './actions.ts';
import { heldPart } from './holds.ts';
import {
  bearerParts,
  chosenParts,
  sceneParts,
  type Check,
  type Chosen,
  onRoll,
  rollUnder,
  SHOCKED,
  told,
} from './roll.ts';

export const RUNNING = onRoll('tristat/turn', 'part.running', 1);
const TOTAL_ATTACK = onRoll('tristat/total-attack', 'part.total-attack', -1);
const AIMED = onRoll('tristat/aim', 'part.aim', -1);
const AIMED_WITH_SCOPE = onRoll('tristat/aim', 'part.aim-scope', -2);

type AttackOrders = Chosen & { readonly total?: boolean };

/** What every attack starts with, armed or wrestling. */
export function beginAttack(action: Action, target: Fighter | undefined): void {
  const { io, actor } = action;
  const { combat } = actor.status;
  barIfPinned(action);
  if (combat.subdued) io.bar('tristat/escape', say('bar.subdued', { who: nameOf(actor) }));
  if (target) combat.lastTarget = target.id;
}

export const isAimingAt = (actor: Fighter, target: Fighter): boolean =>
  actor.status.combat.aimAt === target.id;

export const aimBonus = (scope: boolean): Part => (scope ? AIMED_WITH_SCOPE : AIMED);

/** Adds what holds for any attack to the parts that this one has, and rolls. */
export function rollAttack(action: Action, own: Parts, unarmed: boolean, orders: AttackOrders): Check {
  const { state, io, actor, footing } = action;
  const { combat } = actor.status;
  if (orders.total) {
    barIfDefended(action);
    combat.stance = 'total-attack';
  }
  const parts = own
    .plus(action.moved === 'run' && RUNNING)
    .plus(orders.total && TOTAL_ATTACK)
    .plus(heldPart(state, footing.holds, actor, unarmed))
    .plus(footing.shocked && SHOCKED)
    .plus(bearerParts(state, actor, 'attacks'))
    .plus(sceneParts(state, 'attacks'))
    .plus(chosenParts(actor, orders));
  combat.aimAt = null;

  const check = rollUnder('attack', actor, parts, io);
  io.record?.(told('event.attack', 'tristat/attack', check));
  return check;
}

export function fumble({ state, io, actor }: Action): void {
  actor.status.combat.fumbled = true;
  if (state.scene.fight) io.record?.({ key: 'event.fumbled', who: actor.id, rule: 'tristat/attack-fumble' });
}
