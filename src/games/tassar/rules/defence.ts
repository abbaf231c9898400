import type { ChoiceOption, Host } from '../../../engine/host.ts';
import { type Part, totalOf } from '../../../engine/sum.ts';
import type { Text } from '../../../engine/text.ts';
import { type Derived, derivedOf, type SkillRating } from '../derived.ts';
import { NO_PARTS } from '../parts.ts';
import { suggestDefence } from '../tactics/defend.ts';
import type { Defence } from '../terms.ts';
import type { Character, State } from '../types.ts';
import { chanceOf, injuryParts, opposition, resist, tell } from './check.ts';
import { barIf, inability, isAble, isDown, type Obstacle, obstacle } from './status.ts';
import { weaponInHand } from './weapons.ts';

const RULE = 'tassar/parry';

/** What is being defended against. Someone who flees may dodge one free attack at no cost. */
export type Threat = 'blow' | 'shot' | 'blow-while-fleeing';

const option = (id: Defence, hint: Text): ChoiceOption<Defence> => ({ id, label: `defence.${id}`, hint });
const OPTIONS = {
  none: option('none', 'defence.keeps-action'),
  parry: option('parry', 'defence.costs-action'),
  dodge: option('dodge', 'defence.costs-action'),
  fencing: option('fencing', 'defence.free'),
  boxing: option('boxing', 'defence.free'),
};
const FREE_DODGE = option('dodge', 'defence.free-once');

/** Below any chance, and unlike -Infinity a small integer, which needs no allocating. */
const NO_CHANCE = -1_000_000;

function skillFor({ fighting }: Derived, defence: Exclude<Defence, 'none'>): SkillRating {
  if (defence === 'parry') return fighting.melee;
  if (defence === 'dodge') return fighting.dodge;
  return defence === 'fencing' ? fighting.fencing : fighting.boxing;
}

const chanceWith = (derived: Derived, defence: Defence): number =>
  defence === 'none' ? NO_CHANCE : skillFor(derived, defence).total;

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
  skillFor(derived, skill).level > 0 &&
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
  // A script can't know who will be down by then, so for them the named defence just lapses.
  if (isDown(defender)) return 'none';
  const derived = derivedOf(state, defender.sheet);
  const free = named === 'parry' ? bestFreeParry(state, defender, derived) : 'none';
  const paysBetter =
    hasActionToDefend(state, defender) && chanceWith(derived, 'parry') > chanceWith(derived, free);
  const defence = free === 'none' || paysBetter ? named : free;
  barIf(io, defenceObstacle(state, defender, defence, threat));
  return defence;
}

const menus: (readonly ChoiceOption<Defence>[])[] = [];

/** There are only a few menus, so each is made once. */
function optionsOf(
  freeParry: Defence,
  mayParry: boolean,
  dodge: ChoiceOption<Defence> | false,
): readonly ChoiceOption<Defence>[] {
  const kind =
    (freeParry === 'none' ? 0 : freeParry === 'fencing' ? 1 : 2) +
    (mayParry ? 3 : 0) +
    (dodge ? (dodge === FREE_DODGE ? 12 : 6) : 0);
  return (menus[kind] ??= [
    OPTIONS.none,
    freeParry !== 'none' && OPTIONS[freeParry],
    mayParry && OPTIONS.parry,
    dodge,
  ].filter((each) => each !== false));
}

/** Asks the defender, unless there is nothing to choose from. */
export function chooseDefence(state: State, defender: Character, threat: Threat, io: Host): Defence {
  if (!isAble(defender)) return 'none';
  const derived = derivedOf(state, defender.sheet);
  const hasAction = hasActionToDefend(state, defender);
  const freeParry = threat === 'shot' ? 'none' : bestFreeParry(state, defender, derived);
  const mayParry =
    hasAction && threat !== 'shot' && chanceWith(derived, 'parry') > chanceWith(derived, freeParry);
  const fleeing = threat === 'blow-while-fleeing';
  if (freeParry === 'none' && !hasAction && !fleeing) return 'none';

  let free = freeParry;
  let paid: Defence = mayParry ? 'parry' : 'none';
  const dodge = chanceWith(derived, 'dodge');
  if (fleeing && dodge > chanceWith(derived, free)) free = 'dodge';
  if (!fleeing && hasAction && dodge > chanceWith(derived, paid)) paid = 'dodge';
  const risky = failureHelps(state, threat);
  const injuries = defender.status.injuries.length > 0 ? totalOf(injuryParts(state, defender)) : 0;
  const guards = {
    free,
    freeChance: chanceWith(derived, free) + injuries,
    paid,
    paidChance: chanceWith(derived, paid) + injuries,
    risky,
  };
  return io.choose({
    purpose: 'defence',
    by: defender,
    prompt: risky ? 'choice.defence.risky' : 'choice.defence',
    rule: RULE,
    options: optionsOf(freeParry, mayParry, fleeing ? FREE_DODGE : hasAction && OPTIONS.dodge),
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
  const outcome = resist(
    io,
    'defence',
    defender,
    chanceOf(state, defender, skillFor(derivedOf(state, defender.sheet), defence)),
  );
  if (io.record) tell(io, outcome, { key: dodging ? 'event.dodge' : 'event.parry', rule, who: defender.id });
  if (outcome.success) return opposition(rule, dodging ? 'part.dodged' : 'part.parried', outcome);
  return failureHelps(state, threat) ? opposition(rule, 'part.failed-defence', outcome) : NO_PARTS;
}
