import { characterOf } from '../../../engine/cast.ts';
import { barIfForbidden, forbids } from '../../../engine/conditions/effects.ts';
import type { Host } from '../../../engine/host.ts';
import { barIf, obstacle } from '../../../engine/obstacle.ts';
import { refuse } from '../../../engine/refusal.ts';
import { findRow, isStandIn } from '../../../engine/rows.ts';
import { NO_PARTS, type Parts } from '../../../engine/sum.ts';
import { derivedOf, type Rating } from '../derived.ts';
import { namedParts } from '../parts.ts';
import type { ChaseBonus } from '../terms.ts';
import type { Character, Chase, CommandOf, Runner, State } from '../types.ts';
import { chanceOf, check, type Outcome, tell } from './check.ts';
import { crashCheck } from './crash.ts';
import { areRivals, chaseValue, isRunner, rivalsOf, runnerOf, spendBonuses } from './pursuit.ts';
import { endFight } from './round.ts';
import { oppose } from './skill-checks.ts';
import { carrierOf } from './status.ts';

const RULE = 'tassar/manoeuvres';

type Manoeuvre = CommandOf<'manoeuvre'>;

const isBlunder = ({ success, special }: Outcome): boolean => special && !success;

/** The one acting is active, and the enemy resists with their chase value at no cost. */
function contest(
  state: State,
  actor: Character,
  enemy: Character,
  rating: Rating,
  extra: Parts,
  command: Manoeuvre,
  io: Host,
): Outcome {
  const own = chanceOf(state, actor, rating)
    .plus(namedParts(command.modifiers))
    .plus(extra)
    .plus(spendBonuses(state, actor, enemy));
  const isStuck = forbids(state, enemy, 'noMove');
  const chance = isStuck ? own : oppose(state, actor, own, enemy, chaseValue(state, enemy), io);
  const outcome = check(io, 'manoeuvre', actor, chance);
  tell(io, outcome, {
    key: `event.manoeuvre.${command.manoeuvre}`,
    rule: RULE,
    who: actor.id,
    target: enemy.id,
  });
  return outcome;
}

/** A bonus doesn't stack with itself. */
function grant(
  state: State,
  chase: Chase,
  kind: ChaseBonus,
  to: Character,
  against: Character | undefined,
  io: Host,
): void {
  const bonus = { kind, who: to.id, against: against?.id ?? null };
  const isSame = (other: typeof bonus): boolean =>
    other.kind === kind && other.who === bonus.who && other.against === bonus.against;
  if (!chase.bonuses.some(isSame)) chase.bonuses.push(bonus);
  const row = findRow(state.tables.chaseBonuses, kind);
  const standIn = row && isStandIn(row, 'modifier');
  io.record?.({ key: `event.bonus.${kind}`, rule: RULE, who: to.id, target: against?.id, standIn });
}

/** One check against each pursuer. Beating them all ends the chase. */
function hideFromAll(state: State, actor: Character, runner: Runner, command: Manoeuvre, io: Host): boolean {
  io.record?.({ key: 'event.manoeuvre.hide', rule: RULE, who: actor.id });
  const rating = derivedOf(state, actor.sheet).skill('hide');
  const bonuses = spendBonuses(state, actor);
  const outcomes = rivalsOf(state, runner).map(({ who }) =>
    contest(state, actor, characterOf(state, who), rating, bonuses, command, io),
  );
  const hidden = outcomes.every(({ success }) => success);
  if (hidden) endFight(state, command, io);
  else if (outcomes.some(isBlunder)) crashCheck(state, actor, io);
  return hidden;
}

/** tassar/manoeuvres and tassar/chase-end */
export function manoeuvre(state: State, actor: Character, command: Manoeuvre, io: Host): boolean {
  const { chase } = state.scene;
  const runner = runnerOf(state, actor);
  if (!chase || !runner || !isRunner(state, actor)) refuse('refusal.not-in-chase', RULE);
  barIfForbidden(state, actor, 'noMove', io);
  const kind = command.manoeuvre;
  const getsAway = kind === 'escape' || kind === 'hide';
  barIf(io, getsAway && runner.role !== 'fleeing' && obstacle(RULE, 'bar.not-fleeing', actor));
  if (kind === 'hide') return hideFromAll(state, actor, runner, command, io);

  const named = characterOf(
    state,
    command.target ?? rivalsOf(state, runner)[0]?.who ?? refuse('refusal.no-pursuers'),
  );
  const enemy = carrierOf(state, named) ?? named;
  if (enemy === actor) refuse('refusal.not-oneself');
  barIf(io, !areRivals(state, actor, enemy) && obstacle(RULE, 'bar.no-pursuit', enemy));
  io.record?.({ key: `event.manoeuvre.${kind}`, rule: RULE, who: actor.id, target: enemy.id });
  const outcome = contest(state, actor, enemy, chaseValue(state, actor), NO_PARTS, command, io);

  if (!outcome.success) {
    if (kind === 'trick' || isBlunder(outcome)) crashCheck(state, actor, io);
  } else if (kind === 'position') grant(state, chase, 'position', actor, enemy, io);
  else if (kind === 'disrupt') grant(state, chase, 'disrupt', enemy, undefined, io);
  else if (kind === 'trick' && command.trick === 'enemy')
    grant(state, chase, 'trick-enemy', enemy, undefined, io);
  else if (kind === 'trick') grant(state, chase, 'trick-self', actor, undefined, io);
  else if (state.options.escapeEnds === 'chase') endFight(state, command, io);
  else if (!runner.escaped.includes(enemy.id)) runner.escaped.push(enemy.id);
  return outcome.success;
}
