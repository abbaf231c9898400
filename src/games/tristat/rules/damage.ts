import { protectionParts } from '../../../engine/conditions/effects.ts';
import { D6, meanRoll } from '../../../engine/dice.ts';
import type { Host } from '../../../engine/host.ts';
import { isStandIn } from '../../../engine/rows.ts';
import { NO_PARTS, type Part, part, Parts, withoutIdleBounds } from '../../../engine/sum.ts';
import { statsOf } from '../stats.ts';
import type { Campaign, Fighter, Weapon } from '../types.ts';
import { rollerFor } from './ability.ts';
import { armourAgainst, type Piercing } from './armour.ts';
import { harm, type Injury } from './harm.ts';
import { isRanged, traitsOf } from './weapons.ts';

const NOT_NEGATIVE = part('tristat/damage', 'part.never-negative', 0, 'at-least');

/** Damage as rolled, on its way to a victim. */
export type Blow = Piercing & {
  readonly amount: number;
  readonly halvings?: Part | Parts;
  readonly ignoresArmour?: boolean;
};

/** ACV, the weapon and traits. A blast that nobody threw has only the weapon's. */
function damageParts(
  state: Campaign,
  by: Fighter | undefined,
  weapon: Weapon,
  rolled: number | undefined,
): Parts {
  const stats = by && statsOf(state, by);
  return (stats?.base.acv ?? NO_PARTS)
    .plus(traitsOf(weapon).bonus)
    .plus(rolled !== undefined && part('tristat/damage', 'part.dice', rolled))
    .plus(isRanged(weapon) ? stats?.rangedBonuses : stats?.meleeBonuses);
}

export function meanDamage(state: Campaign, by: Fighter, weapon: Weapon): number {
  return damageParts(state, by, weapon, undefined).total + meanRoll(traitsOf(weapon).dice);
}

export function rollDamage(state: Campaign, by: Fighter | undefined, weapon: Weapon, io: Host): number {
  const { dice } = traitsOf(weapon);
  const roll = dice && io.roll('damage', rollerFor(state, by), dice);
  const sum = io.tally('damage', by, damageParts(state, by, weapon, roll?.total));
  io.record?.({
    key: 'event.damage-roll',
    who: by?.id,
    rule: 'tristat/damage',
    roll,
    sums: [sum],
    standIn: isStandIn(weapon, 'damage'),
  });
  return sum.total;
}

/** tristat/critical-damage: by the face of a d6. */
const MULTIPLIERS = [2, 2, 2, 3, 3, 4] as const;
export const MEAN_MULTIPLIER = MULTIPLIERS.reduce((sum: number, each) => sum + each, 0) / MULTIPLIERS.length;

export function rollMultiplier(by: Fighter, io: Host): number {
  const roll = io.roll('critical', by, D6);
  const multiplier = MULTIPLIERS[roll.total - 1] as (typeof MULTIPLIERS)[number];
  io.record?.({ key: `event.critical.${multiplier}`, who: by.id, rule: 'tristat/critical-damage', roll });
  return multiplier;
}

/** What `hits` hits of one multiplier cost the victim. Armour counts against each. */
export function injuryFrom(
  state: Campaign,
  victim: Fighter,
  blow: Blow,
  { multiplier, hits }: { readonly multiplier: number; readonly hits: number },
  io: Host,
): Injury {
  const armour = blow.ignoresArmour ? undefined : armourAgainst(state, victim, blow, io);
  const critical = multiplier > 1 && part('tristat/critical-damage', 'part.critical', multiplier, 'times');
  const multipliesFirst = state.options.armourOrder === 'after-multiplier';

  const parts = Parts.from(part('tristat/damage', 'part.damage', blow.amount))
    .plus(multipliesFirst && critical)
    .plus(blow.halvings)
    .plus(armour?.asPart)
    .plus(!blow.ignoresArmour && protectionParts(state, victim))
    .plus(NOT_NEGATIVE)
    .plus(!multipliesFirst && critical)
    .plus(hits > 1 && part('tristat/auto-fire', 'part.hits', hits, 'times'));

  const sum = io.tally('harm', victim, parts);
  const sums =
    io.record &&
    [armour?.sum, withoutIdleBounds(sum)].flatMap((each) => (each && each.parts.length > 1 ? each : []));
  return { points: sum.total, multiplier, sums };
}

const ONE_ORDINARY_HIT = { multiplier: 1, hits: 1 };

/** Harm that is neither critical nor part of a burst, and meets no defence. Armour counts as usual unless it says. */
export function takePlainHit(
  state: Campaign,
  victim: Fighter,
  blow: Pick<Blow, 'amount'> & Partial<Blow>,
  io: Host,
): void {
  const plain: Blow = { penetration: 'normal', throughGap: false, ...blow };
  harm(state, victim, [injuryFrom(state, victim, plain, ONE_ORDINARY_HIT, io)], io);
}
