import { characterOf } from '../../../engine/cast.ts';
import type { Host } from '../../../engine/host.ts';
import { refuse } from '../../../engine/refusal.ts';
import type { NamedModifier } from '../../../engine/state.ts';
import { words } from '../../../engine/text.ts';
import { derivedOf, type Rating } from '../derived.ts';
import { namedParts } from '../parts.ts';
import type { Character, CommandOf, State } from '../types.ts';
import { best, chanceOf, check, type CheckKey, tell } from './check.ts';
import { riskCrash } from './crash.ts';
import { engage, leavingObstacle } from './melee.ts';
import { spendBonuses } from './pursuit.ts';
import { reachObstacle } from './reach.ts';
import { oppose, ratingOf } from './skill-checks.ts';
import { barIf, flyerOf, goneObstacle, isDown, obstacle } from './status.ts';
import { type Approach, INTERRUPTED, isInterrupted } from './turn.ts';

const TACKLE = 'tassar/tackle';

function tackling(state: State, { sheet }: Character): Rating {
  const derived = derivedOf(state, sheet);
  return best(derived.checks.speed, derived.skill('brawling'), derived.skill('boxing'));
}

/** tassar/tackle */
export function tackle(
  state: State,
  tackler: Character,
  command: CommandOf<'tackle'>,
  io: Host,
  approach: Approach,
): boolean | typeof INTERRUPTED {
  const target = characterOf(state, command.target);
  if (target === tackler) refuse('refusal.not-oneself');
  barIf(io, !!state.scene.chase && { rule: 'tassar/manoeuvres', reason: 'bar.not-in-chase' });
  barIf(io, tackler.status.posture === 'prone' && obstacle(TACKLE, 'bar.prone', tackler));
  barIf(
    io,
    (isDown(target) || target.status.posture === 'prone') && obstacle(TACKLE, 'bar.already-down', target),
  );
  barIf(io, goneObstacle(state, target));
  const flyer = flyerOf(state, target) ?? flyerOf(state, tackler);
  barIf(io, flyer && obstacle(TACKLE, 'bar.out-of-reach', flyer));
  barIf(io, reachObstacle(state, tackler, target, approach.end));

  const line = { key: 'event.tackle', rule: TACKLE, who: tackler.id, target: target.id } as const;
  io.record?.(line);
  tackler.status.lastTarget = target.id;
  tackler.status.lastDistance = null;
  if (isInterrupted(state, tackler, io)) return INTERRUPTED;
  if (!approach.make()) return false;
  const own = chanceOf(state, tackler, tackling(state, tackler), 'attacks').plus(
    namedParts(command.modifiers),
  );
  const outcome = check(
    io,
    'tackle',
    tackler,
    oppose(state, tackler, own, target, tackling(state, target), io, 'defences'),
  );
  tell(io, outcome, line);
  tackler.status.hiding = false;
  for (const { status } of outcome.success ? [tackler, target] : [tackler]) {
    status.posture = 'prone';
    status.carrier = null;
  }
  engage(state, tackler, target);
  return outcome.success;
}

function actionCheck(
  state: State,
  actor: Character,
  rating: Rating,
  key: CheckKey,
  modifiers: readonly NamedModifier[] | undefined,
  io: Host,
): boolean {
  const parts = chanceOf(state, actor, rating).plus(namedParts(modifiers)).plus(spendBonuses(state, actor));
  const outcome = check(io, 'check', actor, parts);
  tell(io, outcome, { key, rule: 'tassar/check', who: actor.id, values: { trait: rating.label } });
  riskCrash(state, actor, outcome, io);
  return outcome.success;
}

export function hide(
  state: State,
  actor: Character,
  { modifiers }: CommandOf<'hide'>,
  io: Host,
  approach: Approach,
): boolean {
  if (state.scene.chase) refuse('bar.not-in-chase', 'tassar/manoeuvres');
  barIf(io, leavingObstacle(state, actor, approach.end));
  io.record?.({ key: 'event.hide', rule: 'tassar/turn', who: actor.id });
  if (!approach.make()) return false;
  const rating = derivedOf(state, actor.sheet).skill('hide');
  return (actor.status.hiding = actionCheck(state, actor, rating, 'event.hide', modifiers, io));
}

/** Whatever the GM names, with a check if it needs one. In a chase it is the manoeuvre "other action". */
export function otherAction(
  state: State,
  actor: Character,
  command: CommandOf<'other-action'>,
  io: Host,
  approach: Approach,
): boolean | undefined {
  const { what, skill, attribute, modifiers } = command;
  const rating = (skill ?? attribute) === undefined ? undefined : ratingOf(state, actor, command);
  io.record?.({
    key: what === undefined ? 'event.other-action' : 'event.other-action.named',
    rule: state.scene.chase ? 'tassar/manoeuvres' : 'tassar/turn',
    who: actor.id,
    values: { what: words(what ?? '') },
  });
  const arrived = approach.make();
  return rating && arrived && actionCheck(state, actor, rating, 'event.check', modifiers, io);
}
