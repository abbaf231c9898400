import { hasCondition } from '../conditions/borne.ts';
import { forbids } from '../conditions/effects.ts';
import { lastingOf } from '../conditions/put-on.ts';
import type { ConditionRow } from '../conditions/types.ts';
import { meanOf } from '../dice-cells.ts';
import type { Owned } from '../powers/stock.ts';
import { needsRoll } from '../powers/traits.ts';
import type { Power } from '../powers/types.ts';
import { mayResist } from '../powers/use.ts';
import { findRow } from '../rows.ts';
import type { Character, Shapes } from '../state.ts';
import { blowOf, chanceUnder, guardNow, opposing, type Situation, sumOver, threatOf } from './situation.ts';

// Everything is weighed in points of harm done to the enemy.

/** In rounds: nobody plans further ahead. */
const HORIZON = 4;

/** The share of blows that a point on defences turns, and of a turn that a point on checks or initiative is worth. */
const A_POINT = { defences: 0.08, other: 0.03 };

/** The share of a turn that standing still costs someone who has an enemy in reach. */
const ROOTED = 0.1;

/** And someone who has none, if their enemies must come to them all the same. */
const KEPT_AWAY = 0.3;

/** What a point of healing is worth, by how the patient is. */
const URGENCY = { scratched: 0.5, badlyHurt: 1.5, down: 2.5 };

/** What does no harm loses its worth between these rounds, or free healing and freezing could go on for ever. */
const PATIENCE = { from: 5, to: 20 };

/** A power with no more uses left than this can't draw a fight out. */
const SCARCE = 5;

/** What something does for the one whom it befalls: to the harm that their side does, and to the harm that it takes. */
type Change = { dealt: number; spared: number };

const roundsOf = (power: Power, row: ConditionRow): number =>
  Math.min(HORIZON, lastingOf(row, power).rounds ?? HORIZON);

/** The share of their turns that it takes from them. */
function turnsLost<G extends Shapes>(now: Situation<G>, row: ConditionRow, who: Character<G>): number {
  const { rules, judgement, state } = now;
  if (row.noAction) return 1;
  if (!row.noMove || forbids(state, who, 'noMove')) return 0;
  const isKeptAway = who.at && !judgement.shoots(state, who) && !rules.morale.isInMelee(state, who);
  if (!isKeptAway) return ROOTED;
  return who === now.user || judgement.shoots(state, now.user) ? 1 : KEPT_AWAY;
}

function dealtWith<G extends Shapes>(now: Situation<G>, row: ConditionRow, who: Character<G>): number {
  if (forbids(now.state, who, 'noAction')) return 0;
  const { bonusSign } = now.rules.powers;
  const [threat, lost] = [threatOf(now, who), turnsLost(now, row, who)];
  const aim = row.attacks === 0 ? 0 : blowOf(now, who, bonusSign * row.attacks) - blowOf(now, who);
  const edge = A_POINT.other * (bonusSign * row.checks + row.initiative) * threat;
  return (1 - lost) * (aim + edge) - lost * threat;
}

/** Of the harm that is aimed at them in a round. */
function sparedWith<G extends Shapes>(now: Situation<G>, row: ConditionRow, who: Character<G>): number {
  const { rules, user, output } = now;
  const [own, against] = [who.side === user.side ? now.ours : now.theirs, opposing(now, who)];
  // Those who can't defend draw the blows.
  const shared = Math.min(row.noDefence ? 2 : Infinity, Math.max(1, own.members.length));
  const incoming = (who.side === user.side ? output.theirs : output.ours) / shared;
  const guard = guardNow(now, who);
  const shifted = guard + A_POINT.defences * rules.powers.bonusSign * row.defences;
  const after = row.noDefence || guard === 0 ? 0 : Math.max(0, Math.min(0.9, shifted));
  let through = (1 - after) / (1 - guard);
  if (row.protection > 0) {
    const blows = (more: number): number => sumOver(against.members, (each) => blowOf(now, each, 0, more));
    through *= blows(row.protection) / (blows(0) || 1);
  }
  return incoming * (1 - through);
}

/** Healing is for the fallen first, then for the badly hurt, and is not spent on less than it would heal. */
function healingFor<G extends Shapes>(now: Situation<G>, amount: number, who: Character<G>): number {
  const { rules, state } = now;
  if (amount === 0 || !rules.health.canHeal(state, who)) return 0;
  const { harm, limit, down } = rules.vitals(state, who);
  const healed = Math.min(amount, harm) * (1 + Math.min(1, harm / limit) / 2);
  if (down && harm >= limit)
    return URGENCY.down * healed + (harm - amount < limit ? HORIZON * threatOf(now, who) : 0);
  if (rules.morale.isBadlyHurt(state, who)) return URGENCY.badlyHurt * healed;
  return harm >= amount ? URGENCY.scratched * healed : 0;
}

/** Harm to the enemy shortens the fight, and so spares a side the more, the harder it is being hit. */
function worthOfSafety<G extends Shapes>({ output, user }: Situation<G>): number {
  const rate = Math.max(0.5, Math.min(1.5, output.ours / (output.theirs || 1)));
  return user.tactics === 'cautious' ? 2 * rate : rate;
}

function patienceFor<G extends Shapes>({ rules, state }: Situation<G>, { left }: Owned): number {
  if (left <= SCARCE) return 1;
  const toGo = (PATIENCE.to - (rules.round(state) ?? 0)) / (PATIENCE.to - PATIENCE.from);
  return Math.max(0, Math.min(1, toGo));
}

/** What it is worth if it takes hold of them. */
function effectOn<G extends Shapes>(now: Situation<G>, owned: Owned, who: Character<G>): number {
  const { rules, judgement, state, user } = now;
  const { power } = owned;
  const { harm, limit, down } = rules.vitals(state, who);
  const stopped = power.armour ? judgement.protectionOf(state, who) : 0;
  let [hurt, healing] = [Math.max(0, meanOf(power, 'damage') - stopped), meanOf(power, 'healing')];
  const change: Change = { dealt: 0, spared: 0 };
  const row = findRow(state.tables.conditions, power.condition);
  if (row && !hasCondition(who, row.id)) {
    const rounds = roundsOf(power, row);
    hurt += rounds * meanOf(row, 'harm');
    healing += rounds * meanOf(row, 'healing');
    if (!down) {
      change.dealt = rounds * dealtWith(now, row, who);
      change.spared = rounds * sparedWith(now, row, who);
    }
  }
  const [safety, patience, left] = [worthOfSafety(now), patienceFor(now, owned), limit - harm];
  if (who.side !== user.side)
    return Math.min(hurt - healing, left + 1) - patience * (change.spared + safety * change.dealt);
  if (hurt > 0 && hurt >= left) return -Infinity;
  return patience * (change.dealt + safety * (change.spared + healingFor(now, healing, who))) - 2 * hurt;
}

/** What using it on them is worth, with the rolls to use it and to resist it. */
export function worthOn<G extends Shapes>(now: Situation<G>, owned: Owned, who: Character<G>): number {
  const { rules, judgement, state, user } = now;
  const { power } = owned;
  const works = needsRoll(power) ? chanceUnder(judgement.needToUse(state, user, power)) : 1;
  const resists = mayResist(rules.powers, state, user, who, power) && rules.health.canRoll(state, who);
  const holds = resists ? 1 - chanceUnder(judgement.needToResist(state, who, power)) : 1;
  return works * holds * effectOn(now, owned, who);
}

/** No attack is surer than this of the last few points. */
const SUREST = 0.6;

export function worthOfAttack<G extends Shapes>(now: Situation<G>, target: Character<G> | undefined): number {
  const { rules, judgement, state, user } = now;
  if (!target) return blowOf(now, user);
  const { harm, limit } = rules.vitals(state, target);
  const blow = judgement.harmOf(state, user, judgement.protectionOf(state, target), 0);
  return Math.min(blow * (1 - guardNow(now, target)), SUREST * (limit - harm + 1));
}

/** The rounds of fire that it saves: shooters lose about half of their shots, for fear of hitting a friend. */
const INTO_MELEE = 1;

/** What coming to blows is worth in itself, to someone who is under fire. */
export function worthOfMelee<G extends Shapes>(now: Situation<G>): number {
  const { rules, judgement, state, user, theirs, ours } = now;
  if (theirs.members.length < 2 || rules.morale.isInMelee(state, user)) return 0;
  const fire = sumOver(theirs.members, (each) => (judgement.shoots(state, each) ? blowOf(now, each) : 0));
  return (INTO_MELEE * fire) / ours.members.length;
}
