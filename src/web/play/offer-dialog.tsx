import { ChevronLeft } from 'lucide-react';
import { type ReactNode, use, useState } from 'react';
import type { Offer } from '../../engine/display.ts';
import type { Picks } from '../../engine/fill-form.ts';
import { preview } from '../../engine/hosts/table-host.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { ACTION_ICONS } from '../ui/action-icons.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { OfferForm } from './offer-form.tsx';
import { useFill, useInstant } from './offers.ts';
import { asksForSpot, OpenBesideBoard } from './turn-form.ts';
import { focusNextSoon } from './use-kept-focus.ts';

type ListProps = { readonly offers: readonly Offer[]; readonly onPick: (offer: Offer) => void };

function OfferList({ offers, onPick }: ListProps): ReactNode {
  const t = useT();
  const { game, state } = useTable();
  const fill = useFill();
  return (
    <div className="offer-list">
      {offers.map((offer) => {
        const Icon = ACTION_ICONS[offer.icon];
        const { refused } = preview(game, state, fill(offer).command);
        return (
          <button
            key={offer.id}
            type="button"
            className="chip"
            data-offer={offer.id}
            onClick={() => onPick(offer)}
          >
            <Icon size={20} aria-hidden />
            <span className="grow">
              <b>{t(offer.label)}</b>
              {offer.badge && ` ${t(offer.badge)}`}
              {refused?.forcible && <span className="offer-barred">{t(refused.reason)}</span>}
            </span>
          </button>
        );
      })}
    </div>
  );
}

type DialogProps = {
  readonly title: string;
  readonly offers: readonly Offer[];
  /** The id of the offer to open at once. */
  readonly initial?: string;
  readonly onClose: () => void;
  /** Shown under the list. */
  readonly children?: ReactNode;
};

/** A list of offers, and then the form of the one picked. */
export function OfferDialog({ title, offers, initial, onClose, children }: DialogProps): ReactNode {
  const t = useT();
  const doneAtOnce = useInstant();
  const fill = useFill();
  const openBesideBoard = use(OpenBesideBoard);
  const [picked, setPicked] = useState(initial);
  const open = offers.find(({ id }) => id === picked);
  const finish = (): void => {
    onClose();
    focusNextSoon();
  };
  // A form may come to ask for a spot only after a pick, and the dialog covers the board.
  const movedToBoard = (offer: Offer, picks: Picks = {}): boolean => {
    if (!openBesideBoard || !asksForSpot(fill(offer, picks))) return false;
    openBesideBoard(offer, picks);
    finish();
    return true;
  };
  const pick = (offer: Offer): void => {
    if (doneAtOnce(offer)) finish();
    else if (!movedToBoard(offer)) setPicked(offer.id);
  };
  if (open) {
    return (
      <Dialog key={open.id} title={`${title} · ${t(open.label)}`} onClose={onClose}>
        <OfferForm offer={open} onPicked={(picks) => movedToBoard(open, picks)} onSent={finish}>
          <Button icon={ChevronLeft} onClick={() => setPicked(undefined)}>
            {t('ui.back')}
          </Button>
        </OfferForm>
      </Dialog>
    );
  }
  const tools = offers.filter(({ rank }) => rank === 'gm');
  return (
    <Dialog title={title} onClose={onClose}>
      <OfferList offers={offers.filter(({ rank }) => rank !== 'gm')} onPick={pick} />
      {tools.length > 0 && tools.length < offers.length && <h3>{t('play.gm-tools')}</h3>}
      <OfferList offers={tools} onPick={pick} />
      {children}
    </Dialog>
  );
}
