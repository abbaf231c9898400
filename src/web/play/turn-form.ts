import { createContext, useMemo, useState } from 'react';
import type { Offer } from '../../engine/display.ts';
import type { FilledForm, Picks } from '../../engine/fill-form.ts';
import type { Character } from '../../engine/state.ts';
import { useTable } from '../app/table-context.ts';
import { useOffers } from './offers.ts';
import { likeliestOffer, owedOnBoard } from './open-offer.ts';

/** The form that is open on the Play screen. The action panel and the board both fill it in. */
export type TurnForm = {
  readonly actor: Character | undefined;
  /** The form starts afresh when this changes. */
  readonly moment: string;
  readonly offers: readonly Offer[];
  readonly open: Offer | undefined;
  readonly picks: Picks;
  /** Without an offer, it is the likeliest that opens. */
  fill(this: void, offer: Offer | undefined, picks?: Picks): void;
};

/** Opens a form beside the board, for a dialog that would cover it. */
export const OpenBesideBoard = createContext<TurnForm['fill'] | undefined>(undefined);

export const asksForSpot = ({ fields }: FilledForm): boolean => fields.some(({ kind }) => kind === 'spot');

const NO_PICKS: Picks = {};

export function useTurnForm(actor: Character | undefined): TurnForm {
  const { game, state, isGm } = useTable();
  const offers = useOffers(actor);
  const [filled, setFilled] = useState<{ moment: string; offer: string | undefined; picks: Picks }>();
  const moment = `${actor?.id}/${game.rules.round(state)}/${game.rules.acting(state).some((id) => id === actor?.id)}`;
  if (filled && filled.moment !== moment) setFilled(undefined);
  return useMemo(() => {
    const isPicked = ({ id }: Offer): boolean => id === filled?.offer;
    const picked =
      offers.find(isPicked) ?? (filled && isGm ? game.display.sceneOffers(state).find(isPicked) : undefined);
    return {
      actor,
      moment,
      offers,
      open:
        picked ??
        (actor && ((isGm && owedOnBoard(game, state)) || likeliestOffer(game, state, actor, offers))),
      picks: filled && (picked || filled.offer === undefined) ? filled.picks : NO_PICKS,
      fill: (offer, picks = NO_PICKS) => setFilled({ moment, offer: offer?.id, picks }),
    };
  }, [game, state, isGm, actor, moment, offers, filled]);
}
