import type { ChoiceOption, Host } from '../../../engine/host.ts';
import type { Part } from '../../../engine/sum.ts';
import { type Derived, derivedOf } from '../derived.ts';
import { NO_PARTS } from '../parts.ts';
import { suggestDefence } from '../tactics/defend.ts';
import type { Defence } from '../terms.ts';
import type { Character, State } from '../types.ts';
import { opposition, resist, skillChance, tell } from './check.ts';
import { barIf, inability, isAble, type Obstacle, obstacle } from './status.ts';
import { weaponInHand } from './weapons.ts';

const RULE = 'tassar/parry';

/** What is being defended against. Someone who flees may dodge one free attack at no cost. */
export type Threat = 'blow' | 'shot' | 'blow-while-fleeing';

const option = (id: Defence, hint: string): ChoiceOption<Defence> => ({ id, label: `defence.${id}`, hint });
const OPTIONS = {
  none: option('none', 'defence.keeps-action'),
  parry: option('parry', 'defence.costs-action'),
  dodge: option('dodge', 'defence.costs-action'),
  fencing: option('fencing', 'defence.free'),
  boxing: option('boxing', 'defence.free'),
};
const FREE_DODGE = option('dodge', 'defence.free-once');

const skillOf = (defence: Defence): string => (defence === 'parry' ? 'melee' : defence);

const chanceWith = (derived: Derived, defence: Defence): number =>
  defence === 'none' ? -Infinity : derived.skill(skillOf(defence)).total;

function hasActionToDefend({ scene, options }: State, { id, status }: Character): boolean {
  if (scene.round === null) return true;
  if (status.acted) return false;
  return (
    options.defenceNeeds === 'unspent-action' || scene.waiting.includes(id) || scene.interrupting.includes(id)
  );
}

/** tassar/free-parry */
const parriesFreely = (
  state: State,
  defender: Character,
  derived: Derived,
  skill: 'fencing' | 'boxing',
): boolean =>
  derived.skill(skill).level > 0 &&
  (skill === 'boxing' || (weaponInHand(state, defender)?.swordLike ?? false));

function bestFreeParry(state: State, defender: Character, derived: Derived): Defence {
  const fencing = parriesFreely(state, defender, derived, 'fencing') ? 'fencing' : 'none';
  if (!parriesFreely(state, defender, derived, 'boxing')) return fencing;
  return chanceWith(derived, 'boxing') > chanceWith(derived, fencing) ? 'boxing' : fencing;
}

const isFree = (defence: Defence, threat: Threat): boolean =>
  defence !== 'parry' && (defence !== 'dodge' || threat === 'blow-while-fleeing');

const failureHelps = (state: State, threat: Threat): boolean =>
  threat !== 'shot' && state.options.failedDefence === 'helps-attacker';

function defenceObstacle(
  state: State,
  defender: Character,
  defence: Defence,
  threat: Threat,
): Obstacle | undefined {
  if (defence === 'none') return undefined;
  if (!isAble(defender)) return inability(defender);
  if (threat === 'shot' && defence !== 'dodge') return { rule: RULE, reason: 'bar.only-dodge' };
  if (defence === 'fencing' || defence === 'boxing') {
    const may = parriesFreely(state, defender, derivedOf(state, defender.sheet), defence);
    return may ? undefined : obstacle('tassar/free-parry', `bar.no-${defence}`, defender);
  }
  if (hasActionToDefend(state, defender)) return undefined;
  return obstacle(RULE, defender.status.acted ? 'bar.no-action' : 'bar.not-waiting', defender);
}

/** Checks a defence that the command names. A `parry` is the free one, if that is as good or the only one left. */
export function declareDefence(
  state: State,
  defender: Character,
  named: Defence,
  threat: Threat,
  io: Host,
): Defence {
  const derived = derivedOf(state, defender.sheet);
  const free = named === 'parry' ? bestFreeParry(state, defender, derived) : 'none';
  const paysBetter =
    hasActionToDefend(state, defender) && chanceWith(derived, 'parry') > chanceWith(derived, free);
  const defence = free === 'none' || paysBetter ? named : free;
  barIf(io, defenceObstacle(state, defender, defence, threat));
  return defence;
}

/** Asks the defender, unless there is nothing to choose from. */
export function chooseDefence(state: State, defender: Character, threat: Threat, io: Host): Defence {
  if (!isAble(defender)) return 'none';
  const derived = derivedOf(state, defender.sheet);
  const options = [OPTIONS.none];
  let free = threat === 'shot' ? 'none' : bestFreeParry(state, defender, derived);
  let paid: Defence = 'none';
  if (free !== 'none') options.push(OPTIONS[free]);
  const hasAction = hasActionToDefend(state, defender);
  if (hasAction && threat !== 'shot' && chanceWith(derived, 'parry') > chanceWith(derived, free)) {
    options.push(OPTIONS[(paid = 'parry')]);
  }
  if (threat === 'blow-while-fleeing') {
    options.push(FREE_DODGE);
    if (chanceWith(derived, 'dodge') > chanceWith(derived, free)) free = 'dodge';
  } else if (hasAction) {
    options.push(OPTIONS.dodge);
    if (chanceWith(derived, 'dodge') > chanceWith(derived, paid)) paid = 'dodge';
  }
  if (options.length === 1) return 'none';

  const risky = failureHelps(state, threat);
  const guards = {
    free,
    freeChance: chanceWith(derived, free),
    paid,
    paidChance: chanceWith(derived, paid),
    risky,
  };
  return io.choose({
    purpose: 'defence',
    by: defender,
    prompt: risky ? 'choice.defence.risky' : 'choice.defence',
    rule: RULE,
    options,
    suggested: suggestDefence(state, defender, derived, guards),
  });
}

/** tassar/parry: rolls the defence, and gives what it does to the attacker's chance. */
export function defend(
  state: State,
  defender: Character,
  defence: Defence,
  threat: Threat,
  io: Host,
): readonly Part[] {
  if (defence === 'none') return NO_PARTS;
  if (state.scene.round !== null && !isFree(defence, threat)) defender.status.acted = true;
  const dodging = defence === 'dodge';
  const rule = dodging || defence === 'parry' ? RULE : 'tassar/free-parry';
  const outcome = resist(io, 'defence', defender, skillChance(state, defender, skillOf(defence)));
  if (io.record) tell(io, outcome, { key: dodging ? 'event.dodge' : 'event.parry', rule, who: defender.id });
  if (outcome.success) return opposition(rule, dodging ? 'part.dodged' : 'part.parried', outcome);
  return failureHelps(state, threat) ? opposition(rule, 'part.failed-defence', outcome) : NO_PARTS;
}
