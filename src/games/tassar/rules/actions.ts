import type { Host } from '../../../engine/host.ts';
import { barIf } from '../../../engine/obstacle.ts';
import { refuse } from '../../../engine/refusal.ts';
import type { NamedModifier } from '../../../engine/state.ts';
import { words } from '../../../engine/text.ts';
import { derivedOf, type Rating } from '../derived.ts';
import { namedParts } from '../parts.ts';
import type { Character, CommandOf, State } from '../types.ts';
import { chanceOf, check, type CheckKey, tell } from './check.ts';
import { riskCrash } from './crash.ts';
import { leavingObstacle } from './melee.ts';
import { NOT_IN_CHASE, spendBonuses } from './pursuit.ts';
import { ratingOf } from './skill-checks.ts';
import type { Approach } from './turn.ts';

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
  if (state.scene.chase) refuse(NOT_IN_CHASE.reason, NOT_IN_CHASE.rule);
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
