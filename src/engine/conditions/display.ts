import type { Card, Condition, Offer } from '../display.ts';
import type { Rules } from '../rules.ts';
import type { Character, Shapes, State } from '../state.ts';
import { type Borne, borneBy, conditionName, isAffected } from './borne.ts';
import { effectsInWords, isWelcome, timeLeft } from './describe.ts';
import { EFFECTS, forbids } from './effects.ts';
import { DURATION } from './put-on.ts';
import type { ConditionRow } from './types.ts';

/** A bare name is neither good nor bad. */
export function toneOf(
  { powers }: { readonly powers: { readonly bonusSign: number } },
  row: ConditionRow,
): Condition['tone'] {
  if (isWelcome(row, powers.bonusSign)) return 'good';
  return effectsInWords(row).length > 0 ? 'bad' : 'plain';
}

/** A game's card with the conditions on it. They come first, since a token has room for few, unless they are out. */
export function withConditions<G extends Shapes>(
  rules: Rules<G>,
  state: State<G>,
  who: Character<G>,
  card: Card,
): Card {
  if (!isAffected(who)) return card;
  const shown = ({ effect, row, secret }: Borne): Condition => ({
    id: row.id,
    label: conditionName(row),
    rule: EFFECTS,
    detail: timeLeft(state.clock, effect),
    tone: toneOf(rules, row),
    mark: row.mark,
    ...(secret && { secret }),
  });
  const isOut = rules.morale.standing(state, who) !== 'in';
  return {
    ...card,
    conditions: card.conditions.toSpliced(isOut ? 1 : 0, 0, ...borneBy(state, who).map(shown)),
    hasAction: card.hasAction && !forbids(state, who, 'noAction'),
  };
}

const countsRounds = ({ effect, row }: Borne): boolean =>
  (effect.rounds ?? row.harm ?? row.healing) !== undefined;

/** Outside a fight, where a round would do something. */
export function roundOffers<G extends Shapes>(rules: Rules<G>, state: State<G>): Offer<G>[] {
  if (rules.round(state) !== null || !state.cast.some((who) => borneBy(state, who).some(countsRounds)))
    return [];
  const build = (): G['command'] => ({ do: 'pass-round' });
  return [
    { id: 'pass-round', label: 'offer.pass-round', icon: 'clock', rule: DURATION, rank: 'more', build },
  ];
}
