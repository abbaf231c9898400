import { inForce, isAffected } from '../../../engine/conditions/borne.ts';
import { conditionParts } from '../../../engine/conditions/effects.ts';
import { stoppedBy, visibleLayers } from '../rules/armour.ts';
import { meanDamage } from '../rules/damage.ts';
import { attackValue } from '../rules/strike.ts';
import { type Stats, statsOf } from '../stats.ts';
import type { Campaign, Fighter, Weapon } from '../types.ts';

// The rules' own figures, remembered by sheet and tables, since a simulation asks for them on every turn.

type Prowess = { readonly weapon: Weapon; readonly skill: number; readonly damage: number };

const prowesses = new WeakMap<Stats, Prowess[]>();

/** The number to roll under, and the mean damage. */
export function prowessWith(state: Campaign, who: Fighter, weapon: Weapon): Prowess {
  const stats = statsOf(state, who);
  const known = prowesses.get(stats) ?? [];
  for (const each of known) if (each.weapon === weapon) return each;
  const prowess = { weapon, skill: attackValue(state, who, weapon), damage: meanDamage(state, who, weapon) };
  prowesses.set(stats, [...known, prowess]);
  return prowess;
}

/** The number to roll under, with their conditions. */
export const skillNow = (state: Campaign, who: Fighter, weapon: Weapon): number =>
  prowessWith(state, who, weapon).skill + conditionParts(state, who, 'attacks', 'on-roll').total;

/** The protection that an attacker can see conditions give. It has no gaps. */
export const wardOf = (state: Campaign, target: Fighter): number =>
  isAffected(target)
    ? inForce(state, target).reduce((sum, { row, secret }) => sum + (secret ? 0 : row.protection), 0)
    : 0;

type Armour = {
  readonly penetration: Weapon['penetration'];
  readonly revealed: boolean;
  readonly stops: number;
};

const armours = new WeakMap<Stats, Armour[]>();

/** What the armour that an attacker can see would take off a hit with this weapon. */
export function seenArmour(state: Campaign, target: Fighter, { penetration }: Weapon): number {
  const stats = statsOf(state, target);
  if (stats.layers.length === 0) return 0;
  const revealed = target.status.armourRevealed;
  const known = armours.get(stats) ?? [];
  for (const each of known)
    if (each.penetration === penetration && each.revealed === revealed) return each.stops;
  const stops = stoppedBy(visibleLayers(state, target), target, penetration);
  armours.set(stats, [...known, { penetration, revealed, stops }]);
  return stops;
}
