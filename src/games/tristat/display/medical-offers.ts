import { EXTRA } from '../../../engine/form-parts.ts';
import type { Form } from '../../../engine/form.ts';
import { say } from '../../../engine/text.ts';
import { MEDICAL, woundToTreat } from '../rules/medicine.ts';
import { isBelowZero, isDead, isDying } from '../rules/status.ts';
import { isCritical, woundQueue } from '../rules/wounds.ts';
import { isSpecialist, levelOf, specialisationName } from '../skills.ts';
import { UNARMED } from '../tables.ts';
import type { Campaign, Fighter } from '../types.ts';
import { neededMove } from './board-fields.ts';
import { askModifiers, askMove, askWhereTo, offer, type TriOffer } from './fields.ts';

/** The GM may let another specialisation stand in for the one that is missing. */
function askCountsAs(form: Form, state: Campaign, healer: Fighter, wanted: string): string | undefined {
  const own = healer.sheet.skills[MEDICAL]?.specialisations ?? [];
  if (own.length === 0 || isSpecialist(state, healer, MEDICAL, [wanted])) return undefined;
  const options = own.map((text, at) => ({ id: String(at), label: specialisationName(text) }));
  return own[
    Number(form.one('countsAs', 'ask.counts-as', [{ id: '-1', label: 'trick.none' }, ...options], EXTRA))
  ];
}

function askWound(form: Form, state: Campaign, patient: Fighter): number | undefined {
  const queue = woundQueue(patient.status);
  const wounds = queue.filter(isCritical).map(({ points, multiplier, treated }, at) => ({
    id: String(at + 1),
    label: say(treated ? 'wound.tried' : 'wound.untried', { points, multiplier }),
  }));
  const revive = isBelowZero(state, patient) ? [{ id: '0', label: 'wound.revive' } as const] : [];
  const next = String(queue.findIndex((wound) => wound === woundToTreat(patient.status)) + 1);
  const initial = revive.length > 0 && !patient.status.recovery.reviveTried ? '0' : next;
  return Number(form.one('wound', 'ask.wound', [...revive, ...wounds], { initial })) || undefined;
}

/** With one healer these are that character's own offers, and with several the form asks who. */
export function medicalOffers(state: Campaign, healers: readonly Fighter[]): TriOffer[] {
  const ranked = healers.toSorted((a, b) => levelOf(b, MEDICAL) - levelOf(a, MEDICAL));
  const [best] = ranked;
  if (!best) return [];
  const urgency = (who: Fighter): number =>
    Number(who.side === best.side) * 2 + Number(isBelowZero(state, who));
  const living = state.cast.filter((who) => !isDead(state, who)).toSorted((a, b) => urgency(b) - urgency(a));
  const wounded = living.filter(({ status }) => status.wounds.some(isCritical));
  const needy = living.filter((who) => isBelowZero(state, who) || wounded.includes(who));
  const dying = living.filter((who) => isDying(state, who));

  const ask = (form: Form, patients: readonly Fighter[]) => {
    const healer = ranked.length > 1 ? form.who('by', 'ask.healer', ranked) : best;
    const patient = form.who('target', 'ask.patient', patients);
    const needed = neededMove(state, healer, patient, UNARMED);
    const move = state.scene.fight
      ? askMove(form, state, healer, needed)
      : { to: askWhereTo(form, state, healer, needed) };
    return { healer, patient, fields: { by: healer.id, target: patient.id, ...move } };
  };
  const firstAid = offer('first-aid', 'heal', 'tristat/revive', (form) => {
    const { healer, patient, fields } = ask(form, needy);
    const wound = askWound(form, state, patient);
    const countsAs = askCountsAs(form, state, healer, 'emergency-response');
    return { do: 'first-aid', ...fields, wound, countsAs, ...askModifiers(form, healer) };
  });
  const surgery = offer('surgery', 'heal', 'tristat/treatment', (form) => {
    const { healer, fields } = ask(form, wounded);
    const countsAs = askCountsAs(form, state, healer, 'surgery');
    return { do: 'surgery', ...fields, countsAs, ...askModifiers(form, healer) };
  });
  const tend = offer('tend', 'heal', 'tristat/hit-points', (form) => ({
    do: 'tend',
    ...ask(form, dying).fields,
  }));
  const trained = levelOf(best, MEDICAL) > 0;
  return [
    ...(needy.length > 0 ? [firstAid] : []),
    ...(trained && dying.length > 0 ? [tend] : []),
    ...(trained && wounded.length > 0 && !state.scene.fight ? [surgery] : []),
  ];
}
