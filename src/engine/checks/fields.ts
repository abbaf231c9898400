import { EXTRA } from '../form-parts.ts';
import type { Form } from '../form.ts';
import { LIMITS } from '../limits.ts';
import { type Character, type CharacterId, isHero, type Shapes, type State } from '../state.ts';
import { everyoneIn, type GroupCheck } from './group-check.ts';

export const askDifficulty = (form: Form, extra: boolean): number | undefined =>
  form.number('difficulty', 'ask.difficulty', {
    initial: 0,
    min: -LIMITS.difficulty,
    max: LIMITS.difficulty,
    extra,
  }) || undefined;

type Party<G extends Shapes> = {
  /** For the command, which names nobody if it is simply everyone. */
  readonly party: CharacterId[] | undefined;
  readonly candidates: Character<G>[];
};

/** Who is asked: the heroes who are there and can roll, until the GM says otherwise. */
export function askParty<G extends Shapes>(
  form: Form,
  state: State<G>,
  { isThere, canRoll }: Pick<GroupCheck<G>, 'isThere' | 'canRoll'>,
): Party<G> {
  const able = state.cast.filter(canRoll);
  const heroes = able.filter(isHero);
  const mayWiden = heroes.length > 0 && heroes.length < able.length;
  const candidates =
    mayWiden && !form.toggle('others', 'ask.others-too', EXTRA)
      ? heroes
      : [...heroes, ...able.filter((each) => !isHero(each))];
  const initial = everyoneIn(state, isThere)
    .filter(canRoll)
    .map(({ id }) => id);
  const picked = form.several('party', 'ask.who-rolls', candidates, { initial });
  const party = candidates.map(({ id }) => id).filter((id) => picked.includes(id));
  return { party: party.join() === initial.join() ? undefined : party, candidates };
}
