import { banOn, barIfForbidden, tellLoss } from '../../../engine/conditions/effects.ts';
import type { ChoiceOption, Host } from '../../../engine/host.ts';
import { barIf, type Obstacle, obstacle } from '../../../engine/obstacle.ts';
import type { Part } from '../../../engine/sum.ts';
import { derivedOf, type SkillRating } from '../derived.ts';
import { type Guard, type Guards, suggestDefence } from '../tactics/defend.ts';
import type { Defence } from '../terms.ts';
import type { Character, State } from '../types.ts';
import { chanceOf, handicapParts, opposition, resist, tell } from './check.ts';
import { inability, inFight, isAble, isDown } from './status.ts';
import { weaponInHand } from './weapons.ts';

const RULE = 'tassar/parry';

/** What is being defended against. Someone who flees may dodge one free attack at no cost. */
export type Threat = 'blow' | 'shot' | 'free-attack' | 'free-attack-after-dodge';

type Active = Guard['defence'];
type FreeParry = 'fencing' | 'boxing';

const LABELS = {
  none: 'defence.none',
  parry: 'defence.parry',
  dodge: 'defence.dodge',
  fencing: 'defence.fencing',
  boxing: 'defence.boxing',
} as const;

const NO_DEFENCE: ChoiceOption<Defence> = { id: 'none', label: LABELS.none, hint: 'defence.keeps-action' };

function skillFor(state: State, { sheet }: Character, defence: Active): SkillRating {
  const { melee, dodge, fencing, boxing } = derivedOf(state, sheet).fighting;
  if (defence === 'parry') return melee;
  return defence === 'dodge' ? dodge : defence === 'fencing' ? fencing : boxing;
}

const isFreeParry = (defence: Defence): defence is FreeParry => defence === 'fencing' || defence === 'boxing';

const isFreeDodge = (defence: Defence, threat: Threat): boolean =>
  defence === 'dodge' && threat === 'free-attack';

/** In a chase all resisting is free. */
const costsAction = (state: State, defence: Active, threat: Threat): boolean =>
  !state.scene.chase && !isFreeParry(defence) && !isFreeDodge(defence, threat);

function hasActionToDefend({ scene, options }: State, { id, status }: Character): boolean {
  if (scene.round === null) return true;
  if (status.acted) return false;
  return (
    options.defenceNeeds === 'unspent-action' || scene.waiting.includes(id) || scene.interrupting.includes(id)
  );
}

const failureHelps = (state: State, threat: Threat): boolean =>
  threat !== 'shot' && state.options.failedDefence === 'helps-attacker';

/** The defences that someone who is able may make, as they would be made. */
function allowedGuards(state: State, defender: Character, threat: Threat): Record<Active, Guard | undefined> {
  const { melee, dodge, fencing, boxing } = derivedOf(state, defender.sheet).fighting;
  const handicap = handicapParts(state, defender, 'defences').total;
  const hasAction = hasActionToDefend(state, defender);
  const guard = (defence: Active, skill: SkillRating): Guard | undefined => {
    const free = !costsAction(state, defence, threat);
    return free || hasAction ? { defence, free, chance: skill.total + handicap } : undefined;
  };
  const parries = threat !== 'shot';
  // tassar/free-parry
  const fences = parries && fencing.level > 0 && weaponInHand(state, defender)?.swordLike;
  const boxes = parries && boxing.level > 0;
  return {
    fencing: fences ? guard('fencing', fencing) : undefined,
    boxing: boxes ? guard('boxing', boxing) : undefined,
    parry: parries ? guard('parry', melee) : undefined,
    dodge: guard('dodge', dodge),
  };
}

/** Why a defence isn't allowed. */
function whyNot(defender: Character, defence: Active, threat: Threat): Obstacle {
  if (threat === 'shot' && defence !== 'dodge') return { rule: RULE, reason: 'bar.only-dodge' };
  if (isFreeParry(defence)) return obstacle('tassar/free-parry', `bar.no-${defence}`, defender);
  return obstacle(RULE, defender.status.acted ? 'bar.no-action' : 'bar.not-waiting', defender);
}

const beats = (guard: Guard | undefined, other: Guard | undefined): boolean =>
  guard !== undefined && (!other || guard.chance > other.chance);

/** Those worth choosing from: the better free parry, a plain parry if it is better still, and a dodge. */
function guardsOf(state: State, defender: Character, threat: Threat): Guards {
  const { fencing, boxing, parry, dodge } = allowedGuards(state, defender, threat);
  const freeParry = beats(boxing, fencing) ? boxing : fencing;
  return { freeParry, parry: beats(parry, freeParry) ? parry : undefined, dodge };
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
  if (named === 'none' || isDown(defender)) return 'none';
  barIf(io, inability(defender));
  barIfForbidden(state, defender, 'noDefence', io);
  const { freeParry, parry } = guardsOf(state, defender, threat);
  const defence = named === 'parry' ? ((parry ?? freeParry)?.defence ?? named) : named;
  barIf(io, !allowedGuards(state, defender, threat)[defence] && whyNot(defender, defence, threat));
  return defence;
}

function optionOf({ defence, free }: Guard, threat: Threat): ChoiceOption<Defence> {
  const cost = free ? 'defence.free' : 'defence.costs-action';
  return {
    id: defence,
    label: LABELS[defence],
    hint: isFreeDodge(defence, threat) ? 'defence.free-once' : cost,
  };
}

/** condition/effects: whether a condition has taken it, which the log then says. */
export function losesDefence(state: State, defender: Character, io: Host): boolean {
  const cause = banOn(state, defender, 'noDefence');
  if (cause) tellLoss(defender, 'defence', cause, io);
  return cause !== undefined;
}

/** Asks the defender, unless there is nothing to choose from. */
export function chooseDefence(state: State, defender: Character, threat: Threat, io: Host): Defence {
  if (!isAble(defender) || losesDefence(state, defender, io)) return 'none';
  const guards = guardsOf(state, defender, threat);
  if (!guards.freeParry && !guards.parry && !guards.dodge) return 'none';
  const risky = failureHelps(state, threat);
  return io.choose({
    purpose: 'defence',
    by: defender,
    prompt: risky ? 'choice.defence.risky' : 'choice.defence',
    rule: RULE,
    options: () => [
      NO_DEFENCE,
      ...Object.values(guards).flatMap((guard) => (guard ? optionOf(guard, threat) : [])),
    ],
    suggested: suggestDefence(state, defender, guards, risky),
    incidental: threat === 'free-attack' || threat === 'free-attack-after-dodge',
  });
}

/** tassar/parry: rolls the defence, and gives what it does to the attacker's chance. */
export function defend(
  state: State,
  defender: Character,
  defence: Defence,
  threat: Threat,
  io: Host,
): Part | undefined {
  if (defence === 'none') return undefined;
  if (inFight(state) && costsAction(state, defence, threat)) defender.status.acted = true;
  const dodging = defence === 'dodge';
  const rule = isFreeParry(defence) ? 'tassar/free-parry' : RULE;
  const outcome = resist(
    io,
    'defence',
    defender,
    chanceOf(state, defender, skillFor(state, defender, defence), 'defences'),
  );
  tell(io, outcome, { key: dodging ? 'event.dodge' : 'event.parry', rule, who: defender.id });
  if (outcome.success) return opposition(rule, dodging ? 'part.dodged' : 'part.parried', outcome);
  return failureHelps(state, threat) ? opposition(rule, 'part.failed-defence', outcome) : undefined;
}
