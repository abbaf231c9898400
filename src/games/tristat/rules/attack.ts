import type { GameEvent } from '../../../engine/event.ts';
import { refuse } from '../../../engine/refusal.ts';
import { isStandIn } from '../../../engine/rows.ts';
import type { CommandOf, Weapon } from '../types.ts';
import type { Action } from './action.ts';
import { targetOf } from './actions.ts';
import { everyoneIn, explode } from './area.ts';
import { beginAttack, fumble, rollAttack } from './attack-roll.ts';
import { disarm, isAimedShot, knockOut } from './called-shots.ts';
import { rollDamage } from './damage.ts';
import { barWrongDefence, defend } from './defence.ts';
import { fillHands } from './hands.ts';
import { injure } from './harm.ts';
import { countOf, hitsLeft, hitsScored, injuriesFrom } from './hits.ts';
import { strayShot } from './into-melee.ts';
import { comeToBlows } from './melee.ts';
import { type Check, onRoll } from './roll.ts';
import { shock } from './shock.ts';
import { planStrike, type Strike } from './strike.ts';
import { inHand, isArmed, namedWeapon, setShots, shotsLeft, weaponName, weaponOf } from './weapons.ts';

const ONE_TARGET = onRoll('tristat/two-weapons', 'part.two-weapons', 4);
const TWO_TARGETS = onRoll('tristat/two-weapons', 'part.two-targets', 6);

type Orders = CommandOf<'attack'>;

/** The defence and the damage of a strike whose roll has succeeded. Returns whether it got through. */
export function land(
  action: Action,
  strike: Pick<Strike, 'target' | 'weapon' | 'threat' | 'rounds' | 'burst' | 'called'>,
  check: Check,
): boolean {
  const { state, io, actor } = action;
  const { target, weapon, called, burst } = strike;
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
  if (countOf(hits) === 0) return false;
  if (called === 'disarm') return disarm(action, target, weapon);

  const amount = rollDamage(state, actor, weapon, io);
  const blow = { amount, penetration: weapon.penetration, throughGap: called === 'armour-gap' };
  const damage = injure(
    state,
    target,
    injuriesFrom(action, target, blow, hits, defence?.fumble ?? false),
    io,
  );
  if (called === 'knock-out') knockOut(action, target, damage);
  shock(state, target, damage, io);
  return true;
}

function headline({ actor }: Action, { target, weapon, burst, called }: Strike): GameEvent {
  const manner = called ?? (burst ? 'burst' : isArmed(weapon.id) ? 'armed' : 'unarmed');
  const rule = called === 'aimed' ? 'aimed-shot' : (called ?? (burst ? 'auto-fire' : 'attack'));
  return {
    key: `event.attacks.${manner}`,
    who: actor.id,
    target: target.id,
    values: { weapon: weaponName(weapon) },
    rule: `tristat/${rule}`,
  };
}

function miss(action: Action, { weapon, friend }: Strike, check: Check): void {
  const { io, actor } = action;
  if (friend) return strayShot(action, weapon, friend, check);
  if (check.fumble) fumble(action);
  else if (weapon.area)
    io.record?.({ key: 'event.area-missed', who: actor.id, rule: 'tristat/area', tone: 'special' });
}

function makeStrike(action: Action, strike: Strike, orders: Orders): boolean {
  const { state, io, actor } = action;
  const { target, weapon, twin } = strike;
  const victims = weapon.area ? everyoneIn(state, [target.id, ...(orders.others ?? [])]) : undefined;
  if (victims) for (const other of victims.slice(1)) barWrongDefence(state, other, strike.threat, io);
  io.record?.(headline(action, strike));
  if (!strike.threat.ranged) comeToBlows(state, actor, target);
  if (weapon.shots > 0) setShots(actor, weapon, twin, shotsLeft(actor, weapon, twin) - strike.rounds);

  const check = rollAttack(action, strike.parts, !isArmed(weapon.id), orders);
  if (!check.success) miss(action, strike, check);
  else if (victims) explode(state, { by: actor, weapon, victims, critical: check.critical, orders }, io);
  else return land(action, strike, check);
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

/** Two rolls, each with the whole penalty. A fumble on the first loses the turn, and so the second. */
function attackTwice(action: Action, first: Strike, orders: Orders): boolean {
  const { state, io, actor, footing } = action;
  const otherHand = first.held.id === footing.offHand ? footing.hand : footing.offHand;
  const held = namedWeapon(state, orders.secondWeapon ?? otherHand ?? refuse('refusal.no-second-weapon'));
  const target = targetOf(action, orders.secondTarget ?? first.target.id);
  const second = planStrike(action, { target, held, twin: held === first.held, first: false }, orders);
  if (first.weapon.area || second.weapon.area) io.bar('tristat/two-weapons', 'bar.two-with-area');
  for (const { parts } of [first, second]) parts.push(target === first.target ? ONE_TARGET : TWO_TARGETS);
  if (second.twin || held !== inHand(state, actor)) takeInHand(action, held, 'offHand');

  const landed = makeStrike(action, first, orders);
  if (actor.status.combat.fumbled) return landed;
  return makeStrike(action, second, orders) || landed;
}

export function attack(action: Action, orders: Orders): boolean {
  const { state, footing } = action;
  const target = targetOf(action, orders.target ?? refuse('refusal.nobody-picked'));
  const held =
    orders.weapon === undefined ? weaponOf(state, footing.hand) : namedWeapon(state, orders.weapon);
  const strike = planStrike(action, { target, held, twin: false, first: true }, orders);
  if (orders.others?.length && !strike.weapon.area) refuse('refusal.not-area', 'tristat/area');
  beginAttack(action, target);
  takeInHand(action, held, 'hand');
  const twice = orders.secondWeapon !== undefined || orders.secondTarget !== undefined;
  return twice ? attackTwice(action, strike, orders) : makeStrike(action, strike, orders);
}
