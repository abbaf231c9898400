import './ask-everyone.css';
import { Users } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { OfferForm } from './offer-form.tsx';
import { focusNextSoon } from './use-kept-focus.ts';

/** The GM's short way to a check for everyone. In a fight it is only in the scene's menu. */
export function AskEveryone(): ReactNode {
  const t = useT();
  const { game, state } = useTable();
  const [open, setOpen] = useState(false);
  const offer = game.display.sceneOffers(state).find(({ id }) => id === 'group-check');
  if (!offer) return null;
  const finish = (): void => {
    setOpen(false);
    focusNextSoon();
  };
  return (
    <>
      <Button
        variant="quiet"
        className="ask-everyone"
        icon={Users}
        data-ask-everyone
        onClick={() => setOpen(true)}
      >
        {t(offer.label)}
      </Button>
      {open && (
        <Dialog title={t(offer.label)} wide onClose={() => setOpen(false)}>
          <OfferForm offer={offer} onSent={finish} />
        </Dialog>
      )}
    </>
  );
}
