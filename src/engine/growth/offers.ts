import type { Offer } from '../display.ts';
import { EXTRA } from '../form-parts.ts';
import type { Form } from '../form.ts';
import type { Character, Shapes, State } from '../state.ts';
import { type Award, type Growth, livingHeroes } from './points.ts';

/** At camp: to award points, and to spend them for any hero who has some. */
export function growthOffers<G extends Shapes>(
  growth: Growth<G>,
  state: State<G>,
  improve: (form: Form, state: State<G>, learner: Character<G>) => G['command'],
): Offer<G>[] {
  const party = livingHeroes(growth, state);
  const living = state.cast.filter((each) => !growth.isDead(state, each));
  const learners = party.filter(({ sheet }) => growth.pointsOf(sheet) > 0);
  const both = { rule: growth.rule, rank: 'main' } as const;
  const awarding: Offer<G> = {
    ...both,
    id: 'award-experience',
    label: 'offer.award-experience',
    icon: 'star',
    build: (form): Award => ({
      do: 'award-experience',
      points: form.number('points', 'ask.points', { min: 1, max: 99, initial: 1, hint: 'ask.points.hint' }),
      party: form.several('party', 'ask.party', living, { ...EXTRA, initial: party.map(({ id }) => id) }),
    }),
  };
  const spending: Offer<G> = {
    ...both,
    id: 'improve',
    label: 'offer.improve',
    icon: 'up',
    build: (form) => improve(form, state, form.who('by', 'ask.who', learners)),
  };
  return [...(party.length > 0 ? [awarding] : []), ...(learners.length > 0 ? [spending] : [])];
}
