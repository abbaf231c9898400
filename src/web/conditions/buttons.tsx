import { Tag } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { createPortal } from 'react-dom';
import { findCharacter } from '../../engine/cast.ts';
import type { CharacterId } from '../../engine/state.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { Button } from '../ui/button.tsx';

const PutOnDialog = lazy(async () => ({ default: (await import('./put-on-dialog.tsx')).PutOnDialog }));
const BorneDialog = lazy(async () => ({ default: (await import('./borne-dialog.tsx')).BorneDialog }));

/** Away from the card or the heading whose styles it would otherwise take on. */
const apart = (dialog: ReactNode): ReactNode => createPortal(<Suspense>{dialog}</Suspense>, document.body);

type PutOnProps = {
  readonly who: CharacterId;
  /** The button is left out, and a dialog that it has opened stays. */
  readonly away?: boolean;
};

export function PutOnButton({ who, away }: PutOnProps): ReactNode {
  const label = useT()('bearer.give');
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      {!away && (
        <Button
          variant="quiet"
          className="put-on"
          icon={Tag}
          aria-label={label}
          title={label}
          aria-haspopup="dialog"
          onClick={() => setOpen(true)}
        />
      )}
      {isOpen && apart(<PutOnDialog first={who} onClose={() => setOpen(false)} />)}
    </>
  );
}

/** The badges of someone's conditions, which explain themselves on a tap. */
export function BorneButton({
  who,
  children,
}: {
  readonly who: CharacterId;
  readonly children: ReactNode;
}): ReactNode {
  const character = findCharacter(useTable().state, who);
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" className="borne-badges" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {children}
      </button>
      {isOpen && character && apart(<BorneDialog character={character} onClose={() => setOpen(false)} />)}
    </>
  );
}
