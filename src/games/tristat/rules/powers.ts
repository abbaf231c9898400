import { gapBetween } from '../../../engine/board/survey.ts';
import type { Host } from '../../../engine/host.ts';
import { isHostile, isTouch } from '../../../engine/powers/traits.ts';
import type { Power, PowerRules } from '../../../engine/powers/types.ts';
import { declarePower, resolvePower } from '../../../engine/powers/use.ts';
import type { Rules } from '../../../engine/rules.ts';
import type { Parts } from '../../../engine/sum.ts';
import type { Campaign, CommandOf, Fighter, Stat, TriStat } from '../types.ts';
import type { Action } from './action.ts';
import { barIfPinned } from './actions.ts';
import { beginAttack } from './attack-roll.ts';
import { found, viewFrom, viewOf } from './board/view.ts';
import { checkParts, featuresAmong, statFor } from './check.ts';
import { comeToBlows } from './melee.ts';
import { type Chosen, chosenParts, rollUnder } from './roll.ts';
import { epOf, goneObstacle } from './status.ts';

/** The number for the roll to use a power that has one. */
export function partsToUse(state: Campaign, user: Fighter, { roll, skill }: Power, shocked?: boolean): Parts {
  const stat = (roll as Stat | undefined) ?? statFor(state, skill ?? '', 'soul');
  return checkParts(state, user, { stat, skill }, shocked);
}

export const partsToResist = (state: Campaign, target: Fighter, { resist = 'soul' }: Power): Parts =>
  checkParts(state, target, { stat: resist as Stat });

/** A critical or a fumble is only a sure success or failure. */
function passes(purpose: 'power' | 'resist', who: Fighter, parts: Parts, io: Host): boolean {
  const { roll, need, success } = rollUnder(purpose, who, parts, io);
  const tone = success ? 'success' : 'failure';
  io.record?.({
    key: `event.power.${purpose === 'power' ? 'roll' : purpose}.${tone}`,
    rule: purpose === 'power' ? 'power/use' : 'power/resist',
    who: who.id,
    roll,
    sums: [need],
    tone,
  });
  return success;
}

function rollToUse({ state, actor, footing, io }: Action, power: Power, chosen: Chosen): boolean {
  const parts = partsToUse(state, actor, power, footing.shocked).plus(chosenParts(actor, chosen));
  return passes('power', actor, parts, io);
}

function rollToResist(state: Campaign, target: Fighter, power: Power, chosen: Chosen, io: Host): boolean {
  return passes('resist', target, partsToResist(state, target, power).plus(chosenParts(target, chosen)), io);
}

export const powers: PowerRules<TriStat> = {
  bonusSign: -1,
  energy: {
    left: epOf,
    spend({ status }, amount) {
      status.epSpent += amount;
    },
  },
  outlook(state, user, from) {
    const now = viewOf(state, user);
    if (!now) return undefined;
    const view = viewFrom(now, from);
    return {
      survey: view,
      self: view.self,
      find: (other) => found(view, other),
      gapTo: (other) => gapBetween(view, view.self, other),
    };
  },
  hindrance: (state, _user, target) => goneObstacle(state, target),
  resists(state, target, power, orders, io) {
    const { resistModifiers, resistFeatures } = orders as CommandOf<'use-power'>;
    const chosen = { modifiers: resistModifiers, features: featuresAmong(state, target, resistFeatures) };
    return io.stretch(rollToResist, state, target, power, chosen, io);
  },
};

/** power/use */
export function invokePower(
  rules: Rules<TriStat>,
  action: Action,
  orders: CommandOf<'use-power'>,
): boolean | undefined {
  const { state, io, actor } = action;
  const use = declarePower(rules, state, actor, orders, io);
  const { power } = use.owned;
  const isAttack = isHostile(powers, state, power);
  if (isAttack) beginAttack(action, undefined);
  else barIfPinned(action);
  if (isAttack && isTouch(power))
    for (const target of use.targets) if (target !== actor) comeToBlows(state, actor, target);
  return resolvePower(use, () => io.stretch(rollToUse, action, power, orders), io);
}
