import { tellAmmunition } from '../../../engine/belongings/ammunition.ts';
import { charactersOf } from '../../../engine/cast.ts';
import type { GameEvent } from '../../../engine/event.ts';
import { refuse } from '../../../engine/refusal.ts';
import { isStandIn } from '../../../engine/rows.ts';
import type { Part } from '../../../engine/sum.ts';
import type { CommandOf, Fighter, Weapon } from '../types.ts';
import type { Action } from './action.ts';
import { targetOf } from './actions.ts';
import { explode, tellCaught } from './area.ts';
import { beginAttack, fumble, rollAttack } from './attack-roll.ts';
import { HALF_COVER } from './board/measure.ts';
import { disarm, isAimedShot, knockOut } from './called-shots.ts';
import { rollDamage } from './damage.ts';
import { barWrongDefence, defend } from './defence.ts';
import { fillHands } from './hands.ts';
import { injure } from './harm.ts';
import { countOf, type Hits, hitsLeft, hitsScored, injuriesFrom } from './hits.ts';
import { strayShot } from './into-melee.ts';
import { fire, isCountedByShot } from './loading.ts';
import { comeToBlows } from './melee.ts';
import { type Check, onRoll } from './roll.ts';
import { shock } from './shock.ts';
import { planStrike, type Strike } from './strike.ts';
import { inHand, isArmed, isRanged, namedWeapon, weaponName, weaponOf } from './weapons.ts';

const ONE_TARGET = onRoll('tristat/two-weapons', 'part.two-weapons', 4);
const TWO_TARGETS = onRoll('tristat/two-weapons', 'part.two-targets', 6);

type Orders = CommandOf<'attack'>;

type Landing = Pick<Strike, 'weapon' | 'threat' | 'rounds' | 'burst' | 'called'>;

/** The hits that get past the defence, and whether that was fumbled. */
function meetDefence(
  { state, io, actor }: Action,
  target: Fighter,
  strike: Landing,
  check: Check,
): { readonly hits: Hits; readonly fumbled: boolean } {
  const { weapon, called, burst } = strike;
  const aimed = isAimedShot(called);
  const needsCritical = check.critical || (aimed && state.options.aimedShot === 'critical-defence-only');
  const scored = hitsScored(state, check.margin, strike.rounds, check.critical || aimed);
  if (burst) {
    const values = { hits: countOf(scored), rounds: strike.rounds };
    const standIn = isStandIn(weapon, 'burst') && check.margin > strike.rounds;
    io.record?.({ key: 'event.burst', who: actor.id, values, rule: 'tristat/auto-fire', standIn });
  }

  const defence = defend(state, target, strike.threat, needsCritical && scored.ordinary === 0, io);
  const hits = hitsLeft(scored, defence, needsCritical);
  if (burst && defence?.success) {
    const values = { hits: countOf(hits) };
    io.record?.({ key: 'event.burst.defended', who: target.id, values, rule: 'tristat/auto-fire' });
  }
  return { hits, fumbled: defence?.fumble ?? false };
}

/** The defence and the damage of a strike whose roll has succeeded. Returns whether it got through. */
export function land(action: Action, target: Fighter, strike: Landing, check: Check): boolean {
  const { state, io, actor } = action;
  const { weapon, called } = strike;
  const { hits, fumbled } = io.stretch(meetDefence, action, target, strike, check);
  if (countOf(hits) === 0) return false;
  if (called === 'disarm') return disarm(action, target, weapon);

  const amount = rollDamage(state, actor, weapon, io);
  const blow = { amount, penetration: weapon.penetration, throughGap: called === 'armour-gap' };
  const damage = injure(state, target, injuriesFrom(action, target, blow, hits, fumbled), io);
  if (called === 'knock-out') knockOut(action, target, damage);
  shock(state, target, damage, io);
  return true;
}

function headline({ actor }: Action, { target, figures, weapon, burst, called }: Strike): GameEvent {
  const values = { weapon: weaponName(weapon) };
  if (!target) return { key: 'event.attacks-spot', who: actor.id, values, rule: 'board/area' };
  const manner = called ?? (burst ? 'burst' : isArmed(weapon.id) ? 'armed' : 'unarmed');
  const rule = called === 'aimed' ? 'aimed-shot' : (called ?? (burst ? 'auto-fire' : 'attack'));
  return {
    key: `event.attacks.${manner}`,
    who: actor.id,
    target: target.id,
    values,
    rule: `tristat/${rule}`,
    motion: figures && (isRanged(weapon) ? 'shot' : 'blow'),
  };
}

/** Only what the board has measured is told. */
function tellRange({ io, actor }: Action, { target, figures, weapon }: Strike, orders: Orders): void {
  if (!io.record || !figures || !isRanged(weapon)) return;
  const event = { who: actor.id, target: target?.id, measured: true };
  if (orders.distance === undefined)
    io.record({ key: 'event.range', values: { length: figures.distance }, rule: 'board/distance', ...event });
  if (orders.cover === undefined && figures.cover === HALF_COVER)
    io.record({ key: 'event.in-cover', rule: 'board/cover', ...event });
}

function miss(action: Action, { weapon, friend, figures }: Strike, check: Check): void {
  const { state, io, actor } = action;
  if (friend) return strayShot(action, weapon, friend, check);
  if (check.fumble) return fumble(action);
  if (!weapon.area) return;
  io.record?.({ key: 'event.area-missed', who: actor.id, rule: 'tristat/area', tone: 'special' });
  if (figures)
    (state.scene.misses ??= []).push({ thrower: actor.id, weapon: weapon.id, aimedAt: figures.at });
}

function makeStrike(action: Action, strike: Strike, orders: Orders, penalty?: Part): boolean {
  const { state, io, actor } = action;
  const { target, figures, weapon, twin } = strike;
  const victims = weapon.area
    ? charactersOf(state, [...(target ? [target.id] : []), ...(figures?.caught ?? orders.others ?? [])])
    : undefined;
  if (victims)
    for (const other of victims) if (other !== target) barWrongDefence(state, other, strike.threat, io);
  io.record?.(headline(action, strike));
  tellRange(action, strike, orders);
  if (target && !strike.threat.ranged) comeToBlows(state, actor, target);
  fire(state, actor, weapon, twin, strike.rounds);

  const check = rollAttack(action, strike.parts.plus(penalty), !isArmed(weapon.id), orders);
  if (!check.success) miss(action, strike, check);
  else if (victims) {
    if (figures) tellCaught(weapon, figures.at, victims, target, io);
    explode(state, { by: actor, weapon, victims, critical: check.critical, orders }, io);
  } else if (target) return land(action, target, strike, check);
  return check.success;
}

/** What was drawn for the attack stays in hand. */
function takeInHand(action: Action, weapon: Weapon, hand: 'hand' | 'offHand'): void {
  const { state, actor, footing } = action;
  const { status, sheet } = actor;
  const isThere = weapon.id === footing[hand] || (hand === 'hand' && weapon.id === footing.offHand);
  if (isThere || !isArmed(weapon.id) || !sheet.weapons.includes(weapon.id)) return;
  if (hand === 'hand') fillHands(action, weapon.id, status.offHand);
  else fillHands(action, inHand(state, actor).id, weapon.id);
}

export function firstStrike(action: Action, orders: Orders): Strike {
  const { state, footing } = action;
  if ((orders.target === undefined) === (orders.at === undefined))
    refuse(orders.at ? 'refusal.target-or-spot' : 'refusal.no-target', 'tristat/attack');
  const target = orders.target === undefined ? undefined : targetOf(action, orders.target);
  const held =
    orders.weapon === undefined ? weaponOf(state, footing.hand) : namedWeapon(state, orders.weapon);
  return planStrike(action, { target, held, twin: false, first: true }, orders);
}

export function secondStrike(action: Action, first: Strike, orders: Orders): Strike | undefined {
  if (orders.secondWeapon === undefined && orders.secondTarget === undefined) return undefined;
  const { state, footing } = action;
  const otherHand = first.held.id === footing.offHand ? footing.hand : footing.offHand;
  const held = namedWeapon(state, orders.secondWeapon ?? otherHand ?? refuse('refusal.no-second-weapon'));
  const target = orders.secondTarget === undefined ? first.target : targetOf(action, orders.secondTarget);
  return planStrike(action, { target, held, twin: held === first.held, first: false }, orders);
}

/** Two rolls, each with the whole penalty. A fumble on the first loses the turn, and so the second. */
function attackTwice(action: Action, first: Strike, second: Strike, orders: Orders): boolean {
  const { state, io, actor } = action;
  const { target, held } = second;
  if (first.weapon.area || second.weapon.area) io.bar('tristat/two-weapons', 'bar.two-with-area');
  const penalty = target === first.target ? ONE_TARGET : TWO_TARGETS;
  if (second.twin || held !== inHand(state, actor)) takeInHand(action, held, 'offHand');

  const landed = io.stretch(makeStrike, action, first, orders, penalty);
  if (actor.status.combat.fumbled) return landed;
  return makeStrike(action, second, orders, penalty) || landed;
}

function tellWhatIsLeft({ state, io, actor }: Action, strikes: readonly Strike[]): void {
  const costly = strikes.filter(({ weapon, reloaded }) => reloaded || isCountedByShot(weapon));
  for (const id of new Set(costly.map(({ weapon }) => weapon.id))) tellAmmunition(state, actor, id, io);
}

export function attack(action: Action, orders: Orders): boolean {
  const first = firstStrike(action, orders);
  if (orders.others?.length && !first.weapon.area) refuse('refusal.not-area', 'tristat/area');
  beginAttack(action, first.target);
  takeInHand(action, first.held, 'hand');
  const second = secondStrike(action, first, orders);
  const landed = second ? attackTwice(action, first, second, orders) : makeStrike(action, first, orders);
  if (action.io.record) tellWhatIsLeft(action, second ? [first, second] : [first]);
  return landed;
}
