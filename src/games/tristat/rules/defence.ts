import { banOn, barIfForbidden, tellLoss } from '../../../engine/conditions/effects.ts';
import type { GameEvent } from '../../../engine/event.ts';
import type { ChoiceOption, Host } from '../../../engine/host.ts';
import type { NamedModifier, RuleId } from '../../../engine/state.ts';
import type { Part, Parts } from '../../../engine/sum.ts';
import { nameOf, say } from '../../../engine/text.ts';
import { skillParts } from '../skills.ts';
import { statsOf } from '../stats.ts';
import type { Campaign, Defence, Fighter } from '../types.ts';
import { canRoll } from './ability.ts';
import { heldPart, isPinned } from './holds.ts';
import { bearerParts, namedParts, sceneParts, type Check, onRoll, rollUnder, SHOCKED, told } from './roll.ts';
import { isShocked } from './status.ts';
import { guardOf, holdsInForce, tiedOf } from './tie.ts';
import { isArmed } from './weapons.ts';

const FULL_DEFENCE = onRoll('tristat/full-defence', 'part.full-defence', -2);
const PRONE = onRoll('tristat/prone', 'part.prone', 1);

const option = (id: Defence): ChoiceOption<Defence> => ({
  id,
  label: `defence.${id}`,
  hint: id === 'none' ? 'defence.none.hint' : undefined,
});
const AGAINST_SHOTS = [option('ranged-defence'), option('none')];
const BARE_HANDED = [option('unarmed-defence'), option('none')];
const ARMED = [option('unarmed-defence'), option('melee-defence'), option('none')];

/** What a command says about the defence against it. */
export type DefenceOrders = {
  readonly defence?: Defence;
  readonly unseen?: boolean;
  readonly defenceModifiers?: readonly NamedModifier[];
};

export type Threat = {
  readonly ranged: boolean;
  /** What the attack itself adds to the defence roll. */
  readonly penalty: Part | undefined;
  readonly orders: DefenceOrders;
};

export function defencesOf(state: Campaign, who: Fighter, ranged: boolean): readonly ChoiceOption<Defence>[] {
  if (ranged) return AGAINST_SHOTS;
  return isArmed(guardOf(state, who).hand) ? ARMED : BARE_HANDED;
}

/** The rule, if any, under which their own stance has cost them their defence. */
export function exposedByStance({ status }: Fighter): RuleId | undefined {
  const { stance } = status.combat;
  if (stance === 'aim') return 'tristat/aim';
  return stance === 'total-attack' ? 'tristat/total-attack' : undefined;
}

/** The rule, if any, under which someone who is awake has no defence. */
function exposedBy(state: Campaign, who: Fighter): RuleId | undefined {
  const stance = exposedByStance(who);
  if (stance) return stance;
  if (guardOf(state, who).subdued) return 'tristat/escape';
  return isPinned(holdsInForce(state), who) ? 'tristat/pin' : undefined;
}

/** Checks a defence that is given beforehand, so that it is barred before any dice are rolled. */
export function barWrongDefence(state: Campaign, who: Fighter, { ranged, orders }: Threat, io: Host): void {
  const { defence } = orders;
  if (defence === undefined || defence === 'none' || !canRoll(state, who)) return;
  const values = { who: nameOf(who), defence: `defence.${defence}` } as const;
  barIfForbidden(state, who, 'noDefence', io);
  const rule = exposedBy(state, who);
  if (rule) io.bar(rule, say('bar.no-defence', values));
  if (!defencesOf(state, who, ranged).some(({ id }) => id === defence))
    io.bar('tristat/defence', say('bar.wrong-defence', values));
}

/** What this round's earlier defences add to the next. */
export const defencePenalty = ({ status }: Fighter): number => 2 * status.combat.defences;

function defenceParts(state: Campaign, who: Fighter, skill: Defence, threat: Threat): Parts {
  const { fullDefence, prone } = guardOf(state, who);
  const { dcv } = statsOf(state, who).base;
  return dcv
    .plus(skillParts(state, who, skill))
    .plus(onRoll('tristat/defence', 'part.earlier-defences', defencePenalty(who)))
    .plus(fullDefence && FULL_DEFENCE)
    .plus(prone && PRONE)
    .plus(heldPart(state, holdsInForce(state), who, skill === 'unarmed-defence'))
    .plus(threat.penalty)
    .plus(isShocked(who) && SHOCKED)
    .plus(bearerParts(state, who, 'defences'))
    .plus(sceneParts(state, 'defences'))
    .plus(namedParts(threat.orders.defenceModifiers));
}

function bestSkill(state: Campaign, who: Fighter, threat: Threat): Defence {
  if (threat.ranged) return 'ranged-defence';
  if (defencesOf(state, who, false) !== ARMED) return 'unarmed-defence';
  const need = (skill: Defence): number => defenceParts(state, who, skill, threat).total;
  return need('melee-defence') > need('unarmed-defence') ? 'melee-defence' : 'unarmed-defence';
}

/** Once only [1,1] would help, a further defence is as likely to double an ordinary hit as to stop it. */
function suggest(state: Campaign, who: Fighter, threat: Threat, critical: boolean): Defence {
  if (who.tactics === 'reckless') return 'none';
  const skill = bestSkill(state, who, threat);
  if (critical || who.status.combat.defences === 0) return skill;
  return defenceParts(state, who, skill, threat).total > 2 ? skill : 'none';
}

function pickDefence(state: Campaign, who: Fighter, threat: Threat, critical: boolean, io: Host): Defence {
  const { defence, unseen } = threat.orders;
  const helpless = !canRoll(state, who);
  const denied = helpless || (!defence && unseen) ? 'tristat/defence' : !defence && exposedBy(state, who);
  if (denied) {
    const key = unseen && !helpless ? 'event.undefended.unseen' : 'event.undefended.unable';
    io.record?.({ key, who: who.id, rule: denied });
    return 'none';
  }
  const cause = !defence && banOn(state, who, 'noDefence');
  if (cause) {
    tellLoss(who, 'defence', cause, io);
    return 'none';
  }
  const picked =
    defence ??
    io.choose({
      purpose: 'defence',
      by: who,
      prompt: critical ? 'choice.defence.critical' : 'choice.defence',
      rule: 'tristat/defence',
      options: () => defencesOf(state, who, threat.ranged),
      suggested: suggest(state, who, threat, critical),
    });
  if (picked === 'none') io.record?.({ key: 'event.undefended', who: who.id, rule: 'tristat/defence' });
  return picked;
}

function tellDefence(check: Check, critical: boolean): GameEvent {
  if (check.critical) return told('event.defence', 'tristat/critical-defence', check);
  if (check.fumble) return told('event.defence', 'tristat/defence-fumble', check);
  const event = told('event.defence', 'tristat/defence', check);
  const inVain = critical && check.success;
  return inVain ? { ...event, key: 'event.only-critical', rule: 'tristat/attack', tone: 'failure' } : event;
}

/** The defence roll, if there is one. `critical` says that only a critical one can stop the attack. */
export function defend(
  state: Campaign,
  who: Fighter,
  threat: Threat,
  critical: boolean,
  io: Host,
): Check | undefined {
  const skill = pickDefence(state, who, threat, critical, io);
  if (skill === 'none') return undefined;
  const check = rollUnder('defence', who, defenceParts(state, who, skill, threat), io);
  const { combat } = who.status;
  if (!check.critical) combat.defences++;
  combat.nimble = check.critical;
  const tied = tiedOf(state, who);
  if (tied) tied.defended = true;
  io.record?.(tellDefence(check, critical));
  return check;
}

export const stops = (defence: Check | undefined, critical: boolean): boolean =>
  defence !== undefined && (critical ? defence.critical : defence.success);
