import { diceIn } from '../dice-cells.ts';
import type { Roll } from '../dice.ts';
import type { Host } from '../host.ts';
import { isStandIn } from '../rows.ts';
import type { Character, Shapes, State } from '../state.ts';
import { part, Parts } from '../sum.ts';
import {
  type Borne,
  borneBy,
  conditionName,
  effectsOn,
  inForce,
  isAffected,
  keepOnList,
  rowOf,
  setList,
} from './borne.ts';
import { EFFECTS } from './effects.ts';
import type { ConditionRules } from './game-rules.ts';
import { takeOff } from './put-on.ts';
import type { Effect } from './types.ts';

type Bearing<G extends Shapes> = {
  readonly rules: ConditionRules<G>;
  readonly state: State<G>;
  readonly who: Character<G>;
  readonly io: Host;
};

/** The bearer rolls, unless they can't, or mustn't know of it. */
function rollAmount<G extends Shapes>(
  { rules, state, who, io }: Bearing<G>,
  { row, secret }: Borne,
  column: 'harm' | 'healing',
): { readonly amount: number; readonly roll: Roll | undefined } {
  const { dice, bonus = 0 } = diceIn(row, column) ?? {};
  const roll =
    dice &&
    io.roll(`condition-${column}`, !secret && rules.health.canRoll(state, who) ? who : undefined, dice);
  return { amount: Math.max(0, bonus + (roll?.total ?? 0)), roll };
}

/** Returns whether the GM spared them some of it. */
function hurt<G extends Shapes>(bearing: Bearing<G>, borne: Borne): boolean {
  const { rules, state, who, io } = bearing;
  const { row, secret } = borne;
  const { amount, roll } = rollAmount(bearing, borne, 'harm');
  io.record?.({
    key: 'event.condition.hurts',
    who: who.id,
    values: { condition: conditionName(row) },
    rule: EFFECTS,
    roll,
    standIn: isStandIn(row, 'harm'),
    ...(secret && { secret }),
  });
  const parts = Parts.from(part(EFFECTS, 'part.each-round', amount));
  const before = rules.harmOf(who);
  if (amount > 0) rules.health.harm(state, who, { parts, rule: EFFECTS, armourCounts: false }, io);
  return rules.harmOf(who) < before + amount;
}

function mend<G extends Shapes>(bearing: Bearing<G>, borne: Borne): void {
  const { rules, state, who, io } = bearing;
  if (!rules.health.canHeal(state, who)) return;
  const { amount, roll } = rollAmount(bearing, borne, 'healing');
  const line = borne.secret
    ? ({ key: 'event.condition.heals.unnamed' } as const)
    : ({ key: 'event.condition.heals', values: { condition: conditionName(borne.row) }, roll } as const);
  rules.health.heal(state, who, amount, { ...line, rule: EFFECTS }, io);
}

/**
 * One round of those that `counts` picks: all the harm, then all the healing, and then the count. Returns whether the
 * GM spared their life.
 */
function spendRound<G extends Shapes>(bearing: Bearing<G>, counts: (effect: Effect) => boolean): boolean {
  const { rules, state, who, io } = bearing;
  const working = inForce(state, who).filter(({ effect }) => counts(effect));
  let isSpared = false;
  for (const each of working)
    if (each.row.harm && !isSpared && !rules.isDead(state, who)) isSpared = hurt(bearing, each);
  if (rules.isDead(state, who)) {
    endAll(who);
    return false;
  }
  for (const each of working) if (each.row.healing) mend(bearing, each);
  for (const each of borneBy(state, who)) {
    const { effect } = each;
    if (!counts(effect) || effect.rounds === undefined) continue;
    if (effect.rounds > 1) effect.rounds--;
    else takeOff(who, each, io);
  }
  return isSpared;
}

function endAll(who: Character): void {
  for (const secret of [false, true]) setList(who, secret, []);
}

const isDue = ({ phase }: Effect): boolean => phase === 'due';

/** For someone whose turn is over, or lost with the round. Returns whether anything was counted. */
function finishTurn<G extends Shapes>(bearing: Bearing<G>): boolean {
  const effects = effectsOn(bearing.who);
  const counts = effects.some(isDue);
  if (counts) spendRound(bearing, isDue);
  for (const effect of effects) if (effect.phase) delete effect.phase;
  return counts;
}

/** Death ends them all, and so does the loss of its row end one. Those on the clock end when their time is up. */
function endLapsed<G extends Shapes>({ rules, state, who, io }: Bearing<G>): void {
  if (rules.isDead(state, who)) return endAll(who);
  for (const secret of [false, true]) keepOnList(who, secret, (effect) => rowOf(state, effect));
  for (const each of borneBy(state, who))
    if ((each.effect.until ?? Infinity) <= state.clock) takeOff(who, each, io);
}

function follow<G extends Shapes>(bearing: Bearing<G>): boolean {
  const stage = bearing.rules.stage(bearing.state, bearing.who);
  if (stage === 'tied') return false;
  endLapsed(bearing);
  if (stage === 'over') return finishTurn(bearing);
  // Whoever waited in a tie still has their turn to come.
  const begun = effectsOn(bearing.who).filter(({ phase }) => phase === 'after-tie');
  for (const effect of begun) effect.phase = stage === 'ahead' ? 'due' : 'next-turn';
  return begun.length > 0;
}

/**
 * condition/duration: counts down for everyone whose turn is over. It belongs in `Rules.settle`, so odds never meet it.
 * Returns whether there is more to settle: someone may have fallen, or have a turn to lose.
 */
export function countDown<G extends Shapes>(rules: ConditionRules<G>, state: State<G>, io: Host): boolean {
  let counted = false;
  for (const who of state.cast) if (isAffected(who) && follow({ rules, state, who, io })) counted = true;
  return counted;
}

/** They have a turn to come, or a round goes by without one. */
export function makeDue(who: Character): void {
  if (isAffected(who)) for (const effect of effectsOn(who)) effect.phase = 'due';
}

/** Turns that nobody took count all the same, when the next round begins. */
export function finishRound<G extends Shapes>(rules: ConditionRules<G>, state: State<G>, io: Host): boolean {
  let counted = false;
  for (const who of state.cast) if (isAffected(who) && finishTurn({ rules, state, who, io })) counted = true;
  return counted;
}

/** For a turn that doesn't count after all, such as one that the end of the fight cuts off. */
export function dropCount(who: Character): void {
  for (const effect of effectsOn(who)) delete effect.phase;
}

const isInRounds = ({ rounds }: Effect): boolean => rounds !== undefined;

/** Each may be a question to someone and some lines of the log, all in one action. */
const MOST_ROUNDS_AT_ONCE = 20;

/** Before time passes: those counted in rounds deal what they have left, and end. Whoever is spared is so for good. */
export function runOut<G extends Shapes>(rules: ConditionRules<G>, state: State<G>, io: Host): void {
  for (const who of state.cast) {
    if (!isAffected(who)) continue;
    for (const effect of effectsOn(who)) if (effect.phase === 'after-tie') delete effect.phase;
    for (let round = 0; round < MOST_ROUNDS_AT_ONCE && effectsOn(who).some(isInRounds); round++)
      if (spendRound({ rules, state, who, io }, isInRounds)) break;
    for (const each of borneBy(state, who)) if (isInRounds(each.effect)) takeOff(who, each, io);
  }
}
