import type { ReactNode } from 'react';
import type { Offer } from '../../engine/display.ts';
import type { Field, Picks } from '../../engine/fill-form.ts';

export function OfferOdds(_props: {
  readonly offer: Offer;
  readonly picks: Picks;
  readonly waive: readonly string[];
  readonly onPick: (name: string, value: Field['value']) => void;
}): ReactNode {
  return null;
}
