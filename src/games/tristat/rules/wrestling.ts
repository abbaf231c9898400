import { characterOf } from '../../../engine/cast.ts';
import type { Host } from '../../../engine/host.ts';
import { refuse } from '../../../engine/refusal.ts';
import { NO_PARTS, type Part, type Parts } from '../../../engine/sum.ts';
import { nameOf, say } from '../../../engine/text.ts';
import { skillParts } from '../skills.ts';
import { statsOf } from '../stats.ts';
import { UNARMED } from '../tables.ts';
import type { Campaign, CommandOf, Fighter, Weapon } from '../types.ts';
import type { Action } from './action.ts';
import { targetOf } from './actions.ts';
import { land } from './attack.ts';
import { aimBonus, beginAttack, fumble, isAimingAt, rollAttack, RUNNING } from './attack-roll.ts';
import { needReach } from './board/measure.ts';
import { rollDamage, takePlainHit } from './damage.ts';
import { barWrongDefence, defend, stops, type Threat } from './defence.ts';
import { freeHands, holdBetween, holdOn, isMuchStronger, letGo } from './holds.ts';
import { areOnBoard, comeToBlows } from './melee.ts';
import { spendMove } from './movement.ts';
import { type Check, onRoll } from './roll.ts';
import { floor, guardOf, holdsInForce } from './tie.ts';
import { footingOf, setProne, turnOf } from './turn.ts';
import { weaponOf } from './weapons.ts';

export const WRESTLING = ['wrestling'];
const FROM_BEHIND = onRoll('tristat/tackle', 'part.from-behind', -2);
const THROWING = onRoll('tristat/throw', 'part.throw', -2);
const THROW: Weapon = { ...UNARMED, id: 'throw', damage: '2+d4' };

type Orders = CommandOf<'grab' | 'tackle' | 'throw' | 'pin'>;

const threatOf = (orders: Orders, penalty?: Part): Threat => ({ ranged: false, penalty, orders });

function tellDeed({ state, io, actor }: Action, target: Fighter, deed: Orders['do'] | 'choke'): void {
  io.record?.({
    key: `event.${deed}`,
    who: actor.id,
    target: target.id,
    rule: `tristat/${deed}`,
    motion: areOnBoard(state, actor, target) ? 'blow' : undefined,
  });
}

function wrestle(action: Action, target: Fighter, orders: Orders, own: Parts): Check {
  const { state, io, actor } = action;
  needReach(action, target);
  barWrongDefence(state, target, threatOf(orders), io);
  beginAttack(action, target);
  comeToBlows(state, actor, target);
  tellDeed(action, target, orders.do);
  const { acv } = statsOf(state, actor).base;
  const parts = acv
    .plus(skillParts(state, actor, UNARMED.skill, WRESTLING))
    .plus(isAimingAt(actor, target) && aimBonus(false))
    .plus(own);
  const check = rollAttack(action, parts, true, orders);
  if (check.fumble) fumble(action);
  return check;
}

const getsThrough = ({ state, io }: Action, target: Fighter, check: Check, threat: Threat): boolean =>
  check.success && !stops(defend(state, target, threat, check.critical, io), check.critical);

function tellDone({ io, actor }: Action, target: Fighter, deed: Orders['do']): void {
  const rule = `tristat/${deed}` as const;
  io.record?.({ key: `event.${deed}.done`, who: actor.id, target: target.id, rule, tone: 'success' });
}

/** One's own hold counts at once, even in a tie. */
function addHold({ state, actor, footing }: Action, target: Fighter, hands: number): void {
  const hold = { holder: actor.id, held: target.id, hands, pinned: false };
  state.scene.holds = [...state.scene.holds, hold];
  footing.holds = [...footing.holds, { ...hold }];
  // Otherwise a weapon that is later put first on the sheet would be in their hand.
  actor.status.hand ??= footing.hand;
}

function takeHold(action: Action, orders: CommandOf<'grab' | 'tackle'>, own: Parts): boolean {
  const { state, io, actor, footing } = action;
  const target = targetOf(action, orders.target);
  const values = { who: nameOf(actor), target: nameOf(target) };
  if (holdBetween(footing.holds, actor, target)) refuse(say('refusal.already-holding', values));
  const free = freeHands(actor, footing, footing.holds);
  const hands = orders.hands ?? Math.max(1, free);
  if (hands > free) io.bar('tristat/grab', say('bar.hands-full', values));

  const outnumbered = hands - freeHands(target, guardOf(state, target), holdsInForce(state));
  const penalty = outnumbered > 0 ? onRoll('tristat/grab', 'part.fewer-hands', outnumbered) : undefined;
  if (!getsThrough(action, target, wrestle(action, target, orders, own), threatOf(orders, penalty)))
    return false;
  addHold(action, target, hands);
  tellDone(action, target, orders.do);
  return true;
}

export const grab = (action: Action, orders: CommandOf<'grab'>): boolean =>
  takeHold(action, orders, NO_PARTS);

/** The running start is the turn's move. */
export function tackle(action: Action, orders: CommandOf<'tackle'>): boolean {
  const { state, io, actor, footing, moved } = action;
  const hasRun = moved === 'run';
  if (!hasRun && (moved || footing.prone || holdOn(footing.holds, actor)))
    io.bar('tristat/tackle', 'bar.no-running-start');
  if (!hasRun) spendMove(state, actor, turnOf(state, actor), 'run', io);
  const own = NO_PARTS.plus(!hasRun && RUNNING).plus(orders.fromBehind && FROM_BEHIND);
  const holds = takeHold(action, orders, own);
  setProne(state, actor, true);
  if (holds) floor(state, targetOf(action, orders.target));
  else io.record?.({ key: 'event.tackle.missed', who: actor.id, rule: 'tristat/tackle' });
  return holds;
}

function heldTarget(action: Action, orders: CommandOf<'choke' | 'throw' | 'pin'>): Fighter {
  const { io, actor, footing } = action;
  const target = targetOf(action, orders.target);
  if (!holdBetween(footing.holds, actor, target))
    io.bar(`tristat/${orders.do}`, say('bar.no-hold', { who: nameOf(actor), target: nameOf(target) }));
  return target;
}

export function choke(action: Action, orders: CommandOf<'choke'>): boolean {
  const { state, io, actor } = action;
  const target = heldTarget(action, orders);
  needReach(action, target);
  beginAttack(action, target);
  comeToBlows(state, actor, target);
  tellDeed(action, target, 'choke');
  const amount = rollDamage(state, actor, weaponOf(state, UNARMED.id), io);
  takePlainHit(state, target, { amount }, io);
  return true;
}

export function throwHeld(action: Action, orders: CommandOf<'throw'>): boolean {
  const { state, actor, footing } = action;
  const target = heldTarget(action, orders);
  const check = wrestle(action, target, orders, NO_PARTS.plus(THROWING));
  const strike = {
    weapon: THROW,
    threat: threatOf(orders),
    rounds: 1,
    burst: false,
    called: undefined,
  };
  if (!check.success || !land(action, target, strike, check)) return false;
  letGo(state, footing, { holder: actor.id, held: target.id });
  floor(state, target);
  tellDone(action, target, 'throw');
  return true;
}

export function pin(action: Action, orders: CommandOf<'pin'>): boolean {
  const { state, io, actor, footing } = action;
  const target = heldTarget(action, orders);
  if (isMuchStronger(state, target, actor))
    io.bar('tristat/pin', say('bar.too-strong', { who: nameOf(target) }));
  if (!getsThrough(action, target, wrestle(action, target, orders, NO_PARTS), threatOf(orders))) return false;
  if (!holdBetween(footing.holds, actor, target)) addHold(action, target, 1);
  // There is none if they have broken free in the same tie.
  const hold = holdBetween(state.scene.holds, actor, target);
  if (!hold) return false;
  hold.pinned = true;
  tellDone(action, target, 'pin');
  return true;
}

/** Letting go costs nothing, and needs no turn. */
export function release(state: Campaign, { by, target }: CommandOf<'release'>, io: Host): void {
  const actor = characterOf(state, by);
  const footing = footingOf(state, actor);
  const holds = footing.holds.filter(({ holder, held }) => holder === by && (target ?? held) === held);
  if (holds.length === 0) refuse(say('refusal.holds-nobody', { who: nameOf(actor) }));
  for (const hold of holds) {
    letGo(state, footing, hold);
    io.record?.({ key: 'event.releases', who: by, target: hold.held, rule: 'tristat/grab' });
  }
}
