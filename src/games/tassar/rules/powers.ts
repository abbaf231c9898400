import { isPlaced } from '../../../engine/board/survey.ts';
import type { Host } from '../../../engine/host.ts';
import { type Obstacle, obstacle } from '../../../engine/obstacle.ts';
import { isHostile, isTouch } from '../../../engine/powers/traits.ts';
import type { Power, PowerRules } from '../../../engine/powers/types.ts';
import { declarePower, resolvePower } from '../../../engine/powers/use.ts';
import type { Rules } from '../../../engine/rules.ts';
import type { NamedModifier } from '../../../engine/state.ts';
import type { Parts } from '../../../engine/sum.ts';
import { derivedOf } from '../derived.ts';
import { namedParts } from '../parts.ts';
import type { Attribute } from '../terms.ts';
import type { Character, CommandOf, State, Tassar } from '../types.ts';
import { type Placed, surveyFor } from './board.ts';
import { chanceOf, check, type Outcome, resist, skillChance, tell } from './check.ts';
import { riskCrash } from './crash.ts';
import { INTERRUPTED, isInterrupted } from './delay.ts';
import { seatNewcomers } from './initiative.ts';
import { engage } from './melee.ts';
import { areRivals, isRacing, runnerOf, spendBonuses } from './pursuit.ts';
import { armsLength, bodyOf } from './reach.ts';
import { flyerOf, goneObstacle, inFight, passengersOf } from './status.ts';
import type { Approach } from './turn.ts';

type Modifiers = readonly NamedModifier[] | undefined;

const attributeChance = (state: State, who: Character, attribute = 'toughness'): Parts =>
  chanceOf(state, who, derivedOf(state, who.sheet).checks[attribute as Attribute]);

/** The chance in the check to use a power that has one. A skill goes before an attribute. */
export const partsToUse = (state: State, user: Character, { roll, skill }: Power): Parts =>
  skill === undefined ? attributeChance(state, user, roll) : skillChance(state, user, skill);

export const partsToResist = (state: State, target: Character, power: Power): Parts =>
  attributeChance(state, target, power.resist);

function rollToUse(
  state: State,
  user: Character,
  power: Power,
  modifiers: Modifiers,
  io: Host,
): Pick<Outcome, 'success' | 'special'> {
  const parts = partsToUse(state, user, power).plus(namedParts(modifiers)).plus(spendBonuses(state, user));
  const outcome = check(io, 'power', user, parts);
  tell(io, outcome, { key: 'event.power.roll', rule: 'power/use', who: user.id });
  return { success: outcome.success, special: outcome.special && !outcome.success };
}

function rollToResist(
  state: State,
  target: Character,
  power: Power,
  modifiers: Modifiers,
  io: Host,
): boolean {
  const outcome = resist(
    io,
    'resist',
    target,
    partsToResist(state, target, power).plus(namedParts(modifiers)),
  );
  tell(io, outcome, { key: 'event.power.resist', rule: 'power/resist', who: target.id });
  return outcome.success;
}

/** A touch passes between the ground and the air only where a flyer has come down on its prey. */
function airHindrance(state: State, user: Character, target: Character): Obstacle | undefined {
  const [own, theirs] = [flyerOf(state, user), flyerOf(state, target)];
  if (own === theirs || !inFight(state)) return undefined;
  if (own?.status.prey === target.id || theirs?.status.prey === user.id) return undefined;
  return own
    ? obstacle('tassar/flying-attack', 'bar.power.swoop-first', own)
    : obstacle('tassar/attack-flyer', 'bar.out-of-reach', theirs ?? target);
}

function chaseHindrance(state: State, user: Character, target: Character): Obstacle | undefined {
  const role = runnerOf(state, user)?.role;
  const isAlongside = role !== undefined && role === runnerOf(state, target)?.role;
  return isAlongside || areRivals(state, user, target)
    ? undefined
    : obstacle('tassar/manoeuvres', 'bar.no-pursuit', target);
}

export const powers: PowerRules<Tassar> = {
  bonusSign: 1,
  outlook(state, user, from) {
    const survey = surveyFor(state);
    if (!survey || !isPlaced(user)) return undefined;
    const self = from ? { ...user, at: from } : user;
    const find = (other: Character): Placed | undefined => {
      if (other.id === user.id) return self;
      if (from && other.status.carrier === user.id) return { ...other, at: from };
      return isPlaced(other) ? other : undefined;
    };
    const gapTo = (other: Placed): number =>
      bodyOf(survey, other).id === bodyOf(survey, self).id ? 0 : armsLength(survey, self, other);
    return { survey, self, find, gapTo };
  },
  hindrance(state, user, target, power) {
    if (state.scene.chase) return chaseHindrance(state, user, target);
    return goneObstacle(state, target) ?? (isTouch(power) ? airHindrance(state, user, target) : undefined);
  },
  resists: (state, target, power, { resistModifiers }, io) =>
    io.stretch(rollToResist, state, target, power, resistModifiers, io),
  dragsOthers: (state, target) => isRacing(state, target) || passengersOf(state, target).length > 0,
};

/** power/use */
export function invokePower(
  rules: Rules<Tassar>,
  state: State,
  user: Character,
  orders: CommandOf<'use-power'>,
  io: Host,
  approach: Approach,
): boolean | typeof INTERRUPTED | undefined {
  const use = declarePower(rules, state, user, orders, io, approach.end);
  const { power } = use.owned;
  const isAttack = isHostile(powers, state, power);
  if (isAttack && isInterrupted(state, user, io)) return INTERRUPTED;
  if (!approach.make()) return false;
  if (isAttack) user.status.hiding = false;
  if (isAttack && isTouch(power))
    for (const target of use.targets) if (target !== user) engage(state, user, target);
  const succeeds = (): boolean => {
    const outcome = io.stretch(rollToUse, state, user, power, orders.modifiers, io);
    riskCrash(state, user, outcome, io);
    return outcome.success;
  };
  const result = resolvePower(use, succeeds, io);
  if (power.healing !== undefined) io.aftermath(() => seatNewcomers(state, io));
  return result;
}
