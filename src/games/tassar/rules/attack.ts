import { spendAmmunition, tellAmmunition } from '../../../engine/belongings/ammunition.ts';
import type { Point } from '../../../engine/board/types.ts';
import { characterOf } from '../../../engine/cast.ts';
import type { Host } from '../../../engine/host.ts';
import { barIf, type Obstacle, obstacle } from '../../../engine/obstacle.ts';
import { refuse } from '../../../engine/refusal.ts';
import type { Parts } from '../../../engine/sum.ts';
import { derivedOf, type SkillRating } from '../derived.ts';
import { namedParts } from '../parts.ts';
import type { Defence } from '../terms.ts';
import type { Character, CommandOf, State, Weapon } from '../types.ts';
import { chanceOf, check } from './check.ts';
import { riskCrash } from './crash.ts';
import { chooseDefence, declareDefence, defend, type Threat } from './defence.ts';
import { INTERRUPTED, isInterrupted } from './delay.ts';
import { airObstacle, closesIn } from './flyers.ts';
import { hit, tellAttack } from './hit.ts';
import { boardObstacle, measured, tellShot } from './measure.ts';
import { disengage, engage, inMelee } from './melee.ts';
import { areRivals, chaseValue, isRunner, spendBonuses } from './pursuit.ts';
import { POINT_BLANK, rangedModifiers, strayShot } from './ranged.ts';
import { reachOf } from './reach.ts';
import { oppose } from './skill-checks.ts';
import { carrierOf, goneObstacle } from './status.ts';
import type { Approach } from './turn.ts';
import {
  armOf,
  findWeapon,
  isMelee,
  mustDraw,
  ruleOf,
  setUnready,
  skillFits,
  take,
  weaponInHand,
  weaponName,
  weaponObstacle,
} from './weapons.ts';

type Attack = CommandOf<'attack'>;

export const usualSkill = (state: State, attacker: Pick<Character, 'sheet'>, weapon: Weapon): SkillRating =>
  armOf(state, attacker, weapon).skill;

/** What keeps this target out of reach. */
export function targetObstacle(
  state: State,
  attacker: Character,
  target: Character,
  weapon: Weapon,
  near: boolean,
): Obstacle | undefined {
  if (target.status.dead) return obstacle('tassar/wounds', 'bar.dead', target);
  if (state.scene.chase && !areRivals(state, attacker, target)) {
    return obstacle('tassar/manoeuvres', 'bar.no-pursuit', target);
  }
  return goneObstacle(state, target) ?? airObstacle(state, attacker, target, weapon, near);
}

/** tassar/flee: a shot from farther off than an opponent can reach means that the shooter has left the melee. */
function isOutOfMelee(state: State, shooter: Character, target: Character, distance = 0): boolean {
  if (!inMelee(state, shooter, target)) return false;
  return distance > reachOf(weaponInHand(state, target));
}

/** No more of an attack roll than what follows it needs, so that odds can merge the rest. */
type Stroke =
  | { readonly success: true; readonly special: boolean; readonly margin: number }
  | { readonly success: false; readonly special: boolean; readonly chance: number };

/** Rolls an attack whose chance is settled. */
export function rollAttack(
  state: State,
  attacker: Character,
  target: Character,
  weapon: Weapon,
  chance: Parts,
  io: Host,
): Stroke {
  const outcome = check(io, 'attack', attacker, chance);
  tellAttack(state, io, outcome, attacker, target, weapon);
  const { success, special, margin, need } = outcome;
  return success ? { success, special, margin } : { success, special, chance: need.total };
}

function requireFeasible(
  state: State,
  attacker: Character,
  target: Character,
  weapon: Weapon,
  given: Attack,
  command: Attack,
  from: Point | undefined,
  io: Host,
): void {
  const { skill, cover, defence = 'none' } = command;
  if (target === attacker) refuse('refusal.not-oneself');
  if (defence !== 'none' && isRunner(state, attacker))
    refuse('refusal.defence-in-chase', 'tassar/manoeuvres');
  barIf(io, weaponObstacle(state, attacker, weapon));
  barIf(io, targetObstacle(state, attacker, target, weapon, command.near ?? false));
  barIf(io, boardObstacle(state, attacker, target, weapon, given, from));
  barIf(io, skill && !skillFits(skill, weapon) && { rule: 'tassar/melee', reason: 'bar.wrong-skill' });
  if (cover === 'full' && (!isMelee(weapon) || attacker.status.flying)) {
    barIf(io, obstacle('tassar/ranged-modifiers', 'bar.full-cover', target));
  }
  if (!isMelee(weapon) && isOutOfMelee(state, attacker, target, given.distance)) {
    barIf(io, obstacle('tassar/flee', 'bar.engaged', attacker));
    disengage(state, attacker);
  }
  if (command.unaware && defence !== 'none') barIf(io, obstacle('tassar/parry', 'bar.unaware', target));
}

function bystanders(
  state: State,
  attacker: Character,
  target: Character,
  ids: readonly string[],
): Character[] {
  if (ids.includes(attacker.id) || ids.includes(target.id)) refuse('refusal.line-of-fire');
  return ids.map((id) => characterOf(state, id));
}

/** For the next attack's form. Nobody stays at point-blank range, so that distance isn't kept. */
function remember({ status }: Character, target: Character, weapon: Weapon, { distance = 0 }: Attack): void {
  status.lastWeapon = weapon.id;
  status.lastTarget = target.id;
  status.lastDistance = distance > POINT_BLANK ? distance : null;
}

function ownChance(
  state: State,
  attacker: Character,
  target: Character,
  weapon: Weapon,
  command: Attack,
): Parts {
  const rating = command.skill
    ? derivedOf(state, attacker.sheet).skill(command.skill)
    : usualSkill(state, attacker, weapon);
  return chanceOf(state, attacker, rating, 'attacks')
    .plus(!isMelee(weapon) && rangedModifiers(state, attacker, target, weapon, command))
    .plus(namedParts(command.modifiers))
    .plus(spendBonuses(state, attacker, target));
}

/** A participant in a chase is resisted with the chase value. Anyone else meets a defence. */
function resisted(
  state: State,
  attacker: Character,
  target: Character,
  own: Parts,
  threat: Threat,
  declared: Defence | undefined,
  io: Host,
): Parts {
  if (isRunner(state, attacker)) {
    const passive = carrierOf(state, target) ?? target;
    return oppose(state, attacker, own, passive, chaseValue(state, passive), io, 'defences');
  }
  const defence = declared ?? chooseDefence(state, target, threat, io);
  return own.plus(defend(state, target, defence, threat, io));
}

/** The target's roll, and then the attacker's. */
function exchange(
  state: State,
  attacker: Character,
  target: Character,
  weapon: Weapon,
  command: Attack,
  threat: Threat,
  declared: Defence | undefined,
  io: Host,
): Stroke {
  const own = ownChance(state, attacker, target, weapon, command);
  const chance = resisted(state, attacker, target, own, threat, declared, io);
  return rollAttack(state, attacker, target, weapon, chance, io);
}

export const weaponIdOf = ({ status }: Character, { weapon }: Attack): string =>
  weapon ?? status.inHand ?? 'fist';

/** tassar/melee and tassar/ranged, and in a chase the attack manoeuvre. Returns whether it hit the target. */
export function attack(
  state: State,
  attacker: Character,
  given: Attack,
  io: Host,
  approach: Approach,
): boolean | typeof INTERRUPTED {
  const target = characterOf(state, given.target);
  const weapon = findWeapon(state, attacker, weaponIdOf(attacker, given)) ?? refuse('refusal.no-such-weapon');
  const command = measured(state, attacker, target, weapon, given, approach.end);
  const melee = isMelee(weapon);
  const threat = melee ? 'blow' : 'shot';
  const inLine = command.lineOfFire && bystanders(state, attacker, target, command.lineOfFire);
  requireFeasible(state, attacker, target, weapon, given, command, approach.end, io);
  const named = command.defence ?? (command.unaware ? 'none' : undefined);
  const declared = named && declareDefence(state, target, named, threat, io);

  io.record?.({
    key: `event.attack.${weapon.skill}`,
    rule: ruleOf(weapon),
    who: attacker.id,
    target: target.id,
    values: { weapon: weaponName(weapon) },
  });
  remember(attacker, target, weapon, given);
  if (!command.unaware && isInterrupted(state, attacker, io)) return INTERRUPTED;
  if (!approach.make()) return false;
  if (!melee) tellShot(state, attacker, target, given, command, io);
  if (mustDraw(attacker, weapon)) take(attacker, weapon);
  attacker.status.hiding = false;
  if (!closesIn(state, attacker, target, melee, io)) return false;
  if (!melee && state.scene.round !== null) setUnready(state, attacker, weapon, weapon.reload);
  if (melee) engage(state, attacker, target);
  else spendAmmunition(state, attacker, weapon.id);

  const outcome = io.stretch(exchange, state, attacker, target, weapon, command, threat, declared, io);
  if (outcome.success) hit(state, attacker, target, weapon, outcome, io);
  else if (!melee && inLine) strayShot(state, attacker, inLine, weapon, outcome.chance, io);
  riskCrash(state, attacker, outcome, io);
  if (!melee) tellAmmunition(state, attacker, weapon.id, io);
  return outcome.success;
}
