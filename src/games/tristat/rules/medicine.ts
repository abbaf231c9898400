import { characterOf } from '../../../engine/cast.ts';
import { refuse } from '../../../engine/refusal.ts';
import type { CharacterId, RuleId } from '../../../engine/state.ts';
import { type MessageKey, nameOf, say, words } from '../../../engine/text.ts';
import { DAY } from '../../../engine/time.ts';
import { fitting, isSpecialist, levelOf } from '../skills.ts';
import type { CommandOf, Fighter, Status, Wound } from '../types.ts';
import type { Action } from './action.ts';
import { needReach } from './board/measure.ts';
import { checkParts, statFor } from './check.ts';
import { needHands } from './hands.ts';
import { chosenParts, type Check, rollUnder, told } from './roll.ts';
import { hpOf, isBelowZero, isDead, isDying, LAST_BREATH, sitOutRound } from './status.ts';
import { addWound, isCritical, lowerMultiplier, makeOrdinary, restore, woundQueue } from './wounds.ts';

export const MEDICAL = 'medical';
const TREATMENT = 'tristat/treatment';
const FUMBLE_COSTS = ['0', '1', '2', '5', '10'].map((id) => ({
  id,
  label: say('choice.hp', { hp: words(id) }),
}));

type Orders = CommandOf<'first-aid' | 'surgery'>;

const specialisationFor = (orders: Orders): 'surgery' | 'emergency-response' =>
  orders.do === 'surgery' ? 'surgery' : 'emergency-response';

const fitsOf = (orders: Orders): string[] => fitting(specialisationFor(orders), orders.countsAs);

function patientOf(action: Action, id: CharacterId): Fighter {
  const patient = characterOf(action.state, id);
  if (isDead(action.state, patient)) refuse(say('refusal.dead', { who: nameOf(patient) }));
  needReach(action, patient);
  needHands(action, 1);
  return patient;
}

function rollMedical(action: Action, orders: Orders, headline: MessageKey, rule: RuleId): Check {
  const { state, io, actor, footing } = action;
  const topic = { stat: statFor(state, MEDICAL, 'mind'), skill: MEDICAL, fits: fitsOf(orders) };
  const parts = checkParts(state, actor, topic, footing.shocked).plus(chosenParts(actor, orders));
  io.record?.({ key: headline, who: actor.id, target: orders.target, rule });
  const check = rollUnder(MEDICAL, actor, parts, io);
  io.record?.(told('event.roll', rule, check));
  return check;
}

function barLayman({ state, io, actor }: Action, orders: Orders): void {
  const fits = fitsOf(orders);
  if (!isSpecialist(state, actor, MEDICAL, fits))
    io.bar(
      TREATMENT,
      say('bar.no-specialisation', {
        who: nameOf(actor),
        what: `specialisation.${specialisationFor(orders)}`,
      }),
    );
}

/** It costs what the GM says, and never kills. */
function botch({ state, io }: Action, patient: Fighter): void {
  const rule = 'tristat/revive';
  const prompt = say('choice.botched', { who: nameOf(patient) });
  const cost = io.choose({
    purpose: 'botched',
    by: undefined,
    prompt,
    rule,
    options: () => FUMBLE_COSTS,
    suggested: '0',
  });
  const harm = Math.min(Number(cost), hpOf(state, patient) - LAST_BREATH);
  addWound(patient.status, harm, 1);
  if (harm > 0) io.record?.({ key: 'event.harmed', who: patient.id, rule, harm });
}

function revive(action: Action, patient: Fighter, orders: Orders): boolean {
  const { state, io } = action;
  const { status } = patient;
  const rule = 'tristat/revive';
  if (status.recovery.reviveTried) io.bar(rule, say('bar.revive-tried', { who: nameOf(patient) }));
  const check = rollMedical(action, orders, 'event.first-aid.revive', rule);
  status.recovery.reviveTried = true;
  if (check.fumble) botch(action, patient);
  if (!check.success) return false;
  const harm = hpOf(state, patient);
  restore(status, -harm);
  Object.assign(status, { knockedOut: 0, tended: false, prone: true });
  status.recovery.nursedMinutes = 0;
  sitOutRound(state, patient);
  io.record?.({ key: 'event.wakes', who: patient.id, rule, harm, tone: 'success' });
  return true;
}

/** The wound that first aid goes to unless another is named. */
export function woundToTreat(status: Status): Wound | undefined {
  const critical = woundQueue(status).filter(isCritical);
  return critical.find(({ treated }) => !treated) ?? critical[0];
}

function treat(action: Action, patient: Fighter, orders: CommandOf<'first-aid'>): boolean {
  const { io } = action;
  const { status } = patient;
  const wound = orders.wound === undefined ? woundToTreat(status) : woundQueue(status)[orders.wound - 1];
  if (!wound || !isCritical(wound)) refuse(say('refusal.no-critical', { who: nameOf(patient) }), TREATMENT);
  barLayman(action, orders);
  if (wound.treated) io.bar(TREATMENT, 'bar.wound-tried');
  const { success } = rollMedical(action, orders, 'event.first-aid.treat', TREATMENT);
  wound.treated = true;
  if (!success) return false;
  lowerMultiplier(status, wound);
  const values = { multiplier: wound.multiplier };
  io.record?.({ key: 'event.treated', who: patient.id, values, rule: TREATMENT, tone: 'success' });
  return true;
}

/** Revives someone below 0 HP, unless a wound is named. Otherwise it is emergency response to one wound. */
export function firstAid(action: Action, orders: CommandOf<'first-aid'>): boolean {
  const patient = patientOf(action, orders.target);
  const revives = orders.wound === undefined && isBelowZero(action.state, patient);
  return revives ? revive(action, patient, orders) : treat(action, patient, orders);
}

export function surgery(action: Action, orders: CommandOf<'surgery'>): boolean {
  const { state, io } = action;
  const patient = patientOf(action, orders.target);
  const { status } = patient;
  const values = { who: nameOf(patient) };
  if (!status.wounds.some(isCritical)) refuse(say('refusal.no-critical', values), TREATMENT);
  barLayman(action, orders);
  if (state.scene.fight) io.bar(TREATMENT, 'bar.time-in-fight');
  if (status.recovery.untilSurgery > 0) io.bar(TREATMENT, say('bar.surgery-today', values));
  const { success } = rollMedical(action, orders, 'event.surgery', TREATMENT);
  status.recovery.untilSurgery = DAY;
  if (!success) return false;
  makeOrdinary(status, status.wounds.filter(isCritical));
  io.record?.({ key: 'event.surgery.done', who: patient.id, rule: TREATMENT, tone: 'success' });
  return true;
}

/** Care from anyone with medical keeps the dying alive, and takes no roll. */
export function tend(action: Action, orders: CommandOf<'tend'>): void {
  const { state, io, actor } = action;
  const patient = patientOf(action, orders.target);
  const rule = 'tristat/hit-points';
  if (!isDying(state, patient)) refuse(say('refusal.not-dying', { who: nameOf(patient) }), rule);
  if (levelOf(actor, MEDICAL) === 0) io.bar(rule, say('bar.no-medical', { who: nameOf(actor) }));
  patient.status.tended = true;
  io.record?.({ key: 'event.tends', who: actor.id, target: patient.id, rule, tone: 'success' });
}
