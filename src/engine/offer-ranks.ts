import type { Offer } from './display.ts';
import type { Shapes } from './state.ts';

/** More than this don't fit side by side on a phone. */
const MOST_IN_VIEW = 4;

export const ranked = <G extends Shapes>(offer: Offer<G>, rank: Offer['rank']): Offer<G> => ({
  ...offer,
  rank,
});

export function fitInView<G extends Shapes>(offers: readonly Offer<G>[]): Offer<G>[] {
  const overflow = offers.filter(({ rank }) => rank === 'main').slice(MOST_IN_VIEW);
  return offers.map((each) => (overflow.includes(each) ? ranked(each, 'more') : each));
}
