import { forbids } from '../../../engine/conditions/effects.ts';
import type { Host } from '../../../engine/host.ts';
import { derivedOf } from '../derived.ts';
import type { Character, State, Weapon } from '../types.ts';
import { rollAttack, usualSkill } from './attack.ts';
import { chanceOf, chanceTotal, successfulMargins } from './check.ts';
import { chooseDefence, defend, type Threat } from './defence.ts';
import { hit } from './hit.ts';
import type { Clinch } from './melee.ts';
import { reachObstacle, reachOf } from './reach.ts';
import { isAble, isDown } from './status.ts';
import { isMelee, weaponName, weaponObstacle, weaponsOf } from './weapons.ts';

const RULE = 'tassar/flee';

/** Added up over the 36 rolls of a plain attack. */
export const woundsWith = (
  state: State,
  attacker: Character,
  weapon: Weapon,
  protection: number,
  bonus = 0,
): number =>
  successfulMargins(chanceTotal(state, attacker, usualSkill(state, attacker, weapon), 'attacks') + bonus)
    .map((margin) => Math.max(0, margin + weapon.attackValue - protection))
    .reduce((sum, wounds) => sum + wounds, 0);

/** Of what they can strike with at once, the one that wounds this target the most on average. */
function bestWeapon(state: State, attacker: Character, target: Character): Weapon | undefined {
  const { protection } = derivedOf(state, target.sheet);
  const worth = (weapon: Weapon): number => woundsWith(state, attacker, weapon, protection.total);
  return weaponsOf(state, attacker)
    .filter((weapon) => isMelee(weapon) && !weaponObstacle(state, attacker, weapon))
    .filter((weapon) => !reachObstacle(state, attacker, target, undefined, reachOf(weapon)))
    .sort((a, b) => worth(b) - worth(a))[0];
}

/** Returns whether it was dodged. */
function freeAttack(state: State, attacker: Character, target: Character, threat: Threat, io: Host): boolean {
  const weapon = bestWeapon(state, attacker, target);
  if (!weapon) return false;
  const values = { weapon: weaponName(weapon) };
  io.record?.({ key: 'event.free-attack', rule: RULE, who: attacker.id, target: target.id, values });
  const defence = chooseDefence(state, target, threat, io);
  const own = chanceOf(state, attacker, usualSkill(state, attacker, weapon), 'attacks');
  const chance = own.plus(defend(state, target, defence, threat, io));
  const outcome = rollAttack(state, attacker, target, weapon, chance, io);
  if (outcome.success) hit(state, attacker, target, weapon, outcome, io);
  return defence === 'dodge';
}

/** Whether they get a free attack on someone who leaves their reach. */
export const mayStrike = (state: State, opponent: Character): boolean =>
  isAble(opponent) && !forbids(state, opponent, 'noAction');

/** tassar/flee: in initiative order, until the one who flees is down. */
export function runGauntlet(state: State, actor: Character, left: readonly Clinch[], io: Host): void {
  const place = ({ id }: Character): number => state.scene.order.indexOf(id);
  const melees = left.toSorted((a, b) => place(a.opponent) - place(b.opponent));
  const haveDodged = new Set<Character>();
  for (const { opponent, leaver } of melees) {
    if (!mayStrike(state, opponent) || isDown(leaver) || isDown(actor)) continue;
    const threat = haveDodged.has(leaver) ? 'free-attack-after-dodge' : 'free-attack';
    if (freeAttack(state, opponent, leaver, threat, io)) haveDodged.add(leaver);
  }
}
