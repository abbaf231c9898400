import { itemName } from '../belongings/items.ts';
import type { Item } from '../belongings/types.ts';
import type { IconName, Offer } from '../display.ts';
import { fitInView, ranked } from '../offer-ranks.ts';
import type { Rules } from '../rules.ts';
import type { Character, Shapes, State } from '../state.ts';
import { say, type Text } from '../text.ts';
import { effectsOfPower, rollsInWords, stockInWords, targetsInWords } from './describe.ts';
import { askPower, type PowerFields } from './form.ts';
import { likelyTargets, suitedTo } from './likely.ts';
import { wielding, type Wielding } from './reach.ts';
import { ordersFor, type Owned, powersOf, usesLeft } from './stock.ts';
import { powerName } from './traits.ts';
import type { Power } from './types.ts';

/** So many of someone's powers are in plain view. */
const MOST_MAIN = 2;

const iconOf = ({ damage, healing, targets }: Power): IconName =>
  damage === undefined ? (healing === undefined ? 'other' : 'heal') : targets === 'area' ? 'bomb' : 'bolt';

function badgeOf({ power, item, left }: Owned): Text | undefined {
  if (item || (power.uses > 0 && !power.cost)) return say('offer.power.left', { left });
  return power.cost ? say('power.cost', { ep: power.cost }) : undefined;
}

/** The higher, the likelier. At 0 it isn't worth a place in view: it is spent, or an item that nobody needs. */
function likelihoodOf<G extends Shapes>(wielded: Wielding<G>, { item, left }: Owned): number {
  if (left === 0) return 0;
  const isWanted = suitedTo(wielded).length > 0;
  if (item)
    return isWanted && (wielded.power.healing !== undefined || wielded.rules.round(wielded.state) !== null)
      ? 2
      : 0;
  return !isWanted ? 1 : likelyTargets(wielded).length > 0 ? 4 : 3;
}

export const powerOfferId = ({ items }: Pick<Character, 'items'>, power: Power, item?: Item): string =>
  item ? `power:${power.id}:${items?.indexOf(item)}` : `power:${power.id}`;

/** One for each power that someone has, in their own order. The likeliest are `main`. */
export function powerOffers<G extends Shapes>(
  rules: Rules<G>,
  state: State<G>,
  user: Character<G>,
  fields: PowerFields<G> & { length(this: void, units: number): Text },
): Offer<G>[] {
  const all = powersOf(rules.powers, state, user).map((owned) => {
    const wielded = wielding(rules, state, user, owned.power);
    return { owned, wielded, likelihood: likelihoodOf(wielded, owned) };
  });
  const main = all
    .filter(({ likelihood }) => likelihood > 0)
    .sort((one, other) => other.likelihood - one.likelihood)
    .slice(0, MOST_MAIN);
  return all.map((each): Offer<G> => {
    const { owned, wielded } = each;
    const { power, item } = owned;
    const orders = ordersFor(owned);
    return {
      id: powerOfferId(user, power, item),
      label: item ? itemName(state, item) : powerName(power),
      badge: badgeOf(owned),
      about: [
        ...stockInWords(rules.powers, state, user, owned),
        ...(wielded.outlook ? [targetsInWords(power, fields.length)] : []),
        ...rollsInWords(state, power),
        ...effectsOfPower(state, power),
      ],
      icon: iconOf(power),
      rule: 'power/use',
      rank: main.includes(each) ? 'main' : 'more',
      build: (form) =>
        ({ do: 'use-power', by: user.id, ...orders, ...askPower(form, wielded, fields) }) as G['command'],
    };
  });
}

/**
 * Puts the likeliest powers in view after the likeliest of all actions, which stays open. Those of someone who can't act
 * now are among the GM's tools, to force.
 */
export function withPowers<G extends Shapes>(
  offers: Offer<G>[],
  powers: readonly Offer<G>[],
  mayAct: boolean,
): Offer<G>[] {
  if (!mayAct) return [...offers, ...powers.map((each) => ranked(each, 'gm'))];
  return fitInView(offers.toSpliced(offers.findIndex(({ rank }) => rank === 'main') + 1, 0, ...powers));
}

/** The GM's tool for saying how many uses are left. */
export function usesOffers<G extends Shapes>(
  rules: Rules<G>,
  state: State<G>,
  who: Character<G>,
): Offer<G>[] {
  const limited = powersOf(rules.powers, state, who).flatMap(({ power, item }) =>
    !item && power.uses > 0 ? power : [],
  );
  const [first] = limited;
  if (!first) return [];
  const options = limited.map((power) => ({ id: power.id, label: powerName(power) }));
  const build: Offer<G>['build'] = (form) => {
    const id = form.one('power', 'ask.power.which', options);
    const power = limited.find((each) => each.id === id) ?? first;
    const range = { min: 0, max: power.uses, initial: usesLeft(who, power) };
    return {
      do: 'set-uses',
      who: who.id,
      power: id,
      left: form.number(`left-${id}`, 'ask.power.left', range),
    };
  };
  return [{ id: 'set-uses', label: 'offer.set-uses', icon: 'edit', rule: 'power/cost', rank: 'gm', build }];
}
