import type { Host } from '../../../engine/host.ts';
import { refuse } from '../../../engine/refusal.ts';
import { derivedOf } from '../derived.ts';
import { plus } from '../parts.ts';
import type { Character, CommandOf, State, Weapon } from '../types.ts';
import { strike, usualSkill } from './attack.ts';
import { chanceOf, chanceTotal, successfulMargins } from './check.ts';
import { chooseDefence, defend, type Threat } from './defence.ts';
import { runOff } from './links.ts';
import { disengage, meleesLeftBy } from './melee.ts';
import { setOut } from './movement.ts';
import { barIf, inFight, isAble, isDown, obstacle, withPassengers } from './status.ts';
import { onTurn } from './turn.ts';
import { isMelee, weaponName, weaponObstacle, weaponsOf } from './weapons.ts';

const RULE = 'tassar/flee';

/** Of what they can strike with at once, the one that wounds this target the most on average. */
function bestWeapon(state: State, attacker: Character, target: Character): Weapon | undefined {
  const { protection } = derivedOf(state, target.sheet);
  const worth = (weapon: Weapon): number =>
    successfulMargins(chanceTotal(state, attacker, usualSkill(state, attacker, weapon)))
      .map((margin) => Math.max(0, margin + weapon.attackValue - protection.total))
      .reduce((sum, wounds) => sum + wounds, 0);
  return weaponsOf(state, attacker)
    .filter((weapon) => isMelee(weapon) && !weaponObstacle(state, attacker, weapon))
    .sort((a, b) => worth(b) - worth(a))[0];
}

/** Returns whether it was dodged. */
function freeAttack(state: State, attacker: Character, target: Character, threat: Threat, io: Host): boolean {
  const weapon = bestWeapon(state, attacker, target);
  if (!weapon) return false;
  const values = { weapon: weaponName(weapon) };
  io.record?.({ key: 'event.free-attack', rule: RULE, who: attacker.id, target: target.id, values });
  const defence = chooseDefence(state, target, threat, io);
  const own = chanceOf(state, attacker, usualSkill(state, attacker, weapon));
  strike(state, attacker, target, weapon, plus(own, defend(state, target, defence, threat, io)), io);
  return defence === 'dodge';
}

/** In initiative order, until the one who flees is down. */
function runGauntlet(state: State, actor: Character, io: Host): void {
  const place = ({ id }: Character): number => state.scene.order.indexOf(id);
  const melees = meleesLeftBy(state, actor).sort((a, b) => place(a.opponent) - place(b.opponent));
  const haveDodged = new Set<Character>();
  for (const { opponent, leaver } of melees) {
    if (!isAble(opponent) || isDown(leaver) || isDown(actor)) continue;
    const threat = haveDodged.has(leaver) ? 'free-attack-after-dodge' : 'free-attack';
    if (freeAttack(state, opponent, leaver, threat, io)) haveDodged.add(leaver);
  }
}

/** tassar/flee. Returns whether they got away on their feet. */
export function flee(state: State, { by, run = false, leave = false }: CommandOf<'flee'>, io: Host): boolean {
  if (!inFight(state)) refuse('refusal.no-fight');
  const actor = onTurn(state, by, io);
  barIf(io, actor.status.carrier !== null && obstacle('tassar/passengers', 'bar.carried', actor));
  setOut(state, actor, run, io);
  io.record?.({ key: 'event.flee', rule: RULE, who: by });
  actor.status.carrier = null;

  runGauntlet(state, actor, io);
  if (isDown(actor)) return false;
  actor.status.prey = null;
  for (const leaver of withPassengers(state, actor)) {
    disengage(state, leaver);
    io.record?.({ key: leave ? 'event.fled' : 'event.out-of-reach', rule: RULE, who: leaver.id });
  }
  if (leave) runOff(state, actor);
  return true;
}
