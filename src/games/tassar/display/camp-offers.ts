import { idsOf } from '../../../engine/cast.ts';
import type { Form } from '../../../engine/form.ts';
import { EXTRA, optionsOf } from '../../../engine/form-parts.ts';
import { growthOffers } from '../../../engine/growth/offers.ts';
import { say } from '../../../engine/text.ts';
import { DAY, HOUR, WEEK } from '../../../engine/time.ts';
import { derivedOf } from '../derived.ts';
import { NIGHT_HOURS, partyOf } from '../rules/camp.ts';
import { costOf, growth, typedSkills } from '../rules/experience.ts';
import { hasSkill } from '../rules/skill-checks.ts';
import { isAble } from '../rules/status.ts';
import { canHeal } from '../rules/wounds.ts';
import { HIGHEST } from '../terms.ts';
import type { Character, CommandOf, State } from '../types.ts';
import { offer, type TassarOffer, traitsOf, when } from './fields.ts';

/** Best first. It starts at the best one if anyone is hurt, and at nobody otherwise. */
function askHelper(
  form: Form,
  state: State,
  name: 'firstAid' | 'cook' | 'carer',
  skill: string,
  candidates: readonly Character[],
): string | undefined {
  if (candidates.length === 0) return undefined;
  const chance = ({ sheet }: Character): number => derivedOf(state, sheet).skill(skill).total;
  const options = candidates
    .toSorted((a, b) => chance(b) - chance(a))
    .map((each) => ({
      id: each.id,
      label: say('pick.rated', { label: { who: each.id }, chance: chance(each) }),
    }));
  const initial = partyOf(state).some(canHeal) ? options[0]?.id : '';
  const settings = { initial, hint: `ask.${name}.hint` } as const;
  return form.one(name, `ask.${name}`, [...options, { id: '', label: 'pick.nobody' }], settings) || undefined;
}

function askParty(form: Form, state: State): string[] {
  const living = state.cast.filter(({ status }) => !status.dead);
  return form.several('party', 'ask.party', living, { ...EXTRA, initial: idsOf(partyOf(state)) });
}

function camp(form: Form, state: State): CommandOf<'camp'> {
  // The fainted wake before anyone is treated.
  const able = partyOf(state).filter((each) => isAble(each) || each.status.unconscious);
  const hours = form.number('hours', 'ask.rest-hours', {
    min: 0,
    max: 24,
    fractions: true,
    initial: NIGHT_HOURS,
  });
  return {
    do: 'camp',
    hours,
    firstAid: askHelper(form, state, 'firstAid', 'first-aid', able),
    cook: askHelper(
      form,
      state,
      'cook',
      'cooking',
      able.filter((each) => hasSkill(each, 'cooking')),
    ),
    carer: hours >= NIGHT_HOURS ? askHelper(form, state, 'carer', 'medicine', able) : undefined,
    party: askParty(form, state),
  };
}

const UNITS = { minutes: 1, hours: HOUR, days: DAY, weeks: WEEK };

/** It starts at the time until the last of the fainted wakes, if there are any. */
export function passTimeOffer(state: State): TassarOffer {
  const fainted = state.cast.filter(({ status }) => status.unconscious);
  const wait = Math.max(
    1,
    ...fainted.map(({ status }) => Math.ceil((status.wakesAt ?? state.clock + 12) - state.clock)),
  );
  const brief = fainted.length > 0 || state.scene.round !== null;
  return offer('pass-time', 'clock', 'tassar/healing', 'main', (form) => {
    const units = optionsOf('pick', Object.keys(UNITS) as (keyof typeof UNITS)[]);
    const unit = form.one('unit', 'ask.unit', units, { initial: brief ? 'minutes' : 'hours' });
    const amount = form.number('amount', 'ask.how-many', {
      min: 0,
      max: 99,
      fractions: unit !== 'minutes',
      initial: unit === 'minutes' ? Math.min(99, wait) : 1,
    });
    const resting = state.scene.round === null && form.toggle('resting', 'ask.resting', { initial: true });
    const time = unit === 'minutes' ? { minutes: amount } : { hours: (amount * UNITS[unit]) / UNITS.hours };
    return { do: 'pass-time', ...time, resting };
  });
}

function improve(form: Form, state: State, learner: Character): CommandOf<'improve'> {
  const { sheet } = learner;
  const derived = derivedOf(state, sheet);
  const traits = traitsOf(state, learner).toSorted((a, b) => costOf(a) - costOf(b));
  const options = traits.map(({ id, rating, skill, attribute }) => {
    const from = attribute ? derived.attributes[attribute] : (sheet.skills[skill ?? '']?.level ?? 0);
    const values = { label: rating.label, from, to: from + 1, cost: costOf({ attribute }) };
    return { id, label: say(attribute ? 'pick.raise.attribute' : 'pick.raise.skill', values) };
  });
  const id = form.one('trait', say('ask.raise', { count: sheet.experience }), options);
  const { skill, attribute } = traits.find((trait) => trait.id === id) ?? {};
  const chances = typedSkills(state, sheet, { skill, attribute }).map((typed): [string, number] => {
    const { label, written } = derived.skill(typed);
    const range = { min: 0, max: HIGHEST, initial: Math.min(HIGHEST, written + 1) };
    return [typed, form.number(`chance:${typed}`, say('ask.new-chance', { skill: label }), range)];
  });
  return {
    do: 'improve',
    by: learner.id,
    skill,
    attribute,
    chances: chances.length > 0 ? Object.fromEntries(chances) : undefined,
  };
}

export const improveOffers = (state: State, learner: Character): TassarOffer[] =>
  when(
    learner.sheet.experience > 0,
    offer('improve', 'star', 'tassar/experience', 'main', (form) => improve(form, state, learner)),
  );

export const campOffer = (state: State): TassarOffer =>
  offer('camp', 'rest', 'tassar/healing', 'main', (form) => camp(form, state));

export function campOffers(state: State): TassarOffer[] {
  const party = partyOf(state);
  return [
    ...when(party.length > 0, campOffer(state)),
    passTimeOffer(state),
    ...growthOffers(growth, state, improve),
  ];
}
