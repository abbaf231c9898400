import { roundOffers, withConditions } from './conditions/display.ts';
import type { Condition, Display } from './display.ts';
import { dueOffers, sideOffers, withdrawalOffers } from './morale/offers.ts';
import type { Rules } from './rules.ts';
import type { RuleId, Shapes } from './state.ts';
import type { IdUnder, Text } from './text.ts';

/** A state of the game's own on a card, labelled by the message `condition.<id>`. */
export const condition = (
  id: IdUnder<'condition'>,
  rule: RuleId,
  tone: Condition['tone'],
  detail?: Text,
): Condition => ({ id, label: `condition.${id}`, rule, tone, detail });

type OwnDisplay<G extends Shapes> = Pick<Display<G>, 'card' | 'offers' | 'sceneOffers'>;

/** A game's cards and offers, with those of conditions and morale, which are the same in every game. */
export const withSharedRules = <G extends Shapes>(rules: Rules<G>, own: OwnDisplay<G>): OwnDisplay<G> => ({
  card: (state, who) => withConditions(rules, state, who, own.card(state, who)),
  offers: (state, who) => [
    ...dueOffers(rules, state, who),
    ...own.offers(state, who),
    ...withdrawalOffers(rules, state, who),
  ],
  sceneOffers: (state) => [
    ...own.sceneOffers(state),
    ...roundOffers(rules, state),
    ...sideOffers(rules, state),
  ],
});
