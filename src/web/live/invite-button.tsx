import './invite-button.css';
import { QrCode } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { Button } from '../ui/button.tsx';
import { useBuzz } from './use-buzz.ts';
import { useSeating } from './use-seating.ts';

const InviteDialog = lazy(async () => ({ default: (await import('./invite-dialog.tsx')).InviteDialog }));

/** The live table's corner of the top bar. The GM gets the way to the seats; a player gets only the buzz. */
export function InviteButton(): ReactNode {
  const t = useT();
  const { isGm } = useTable();
  const seats = useSeating()?.seats ?? [];
  const [isOpen, setOpen] = useState(false);
  useBuzz();
  if (!isGm) return null;
  const here = seats.filter(({ connected }) => connected).length;
  const presence = seats.length > 0 && t('live.presence', { here, all: seats.length });
  const label = presence ? `${t('live.invite')}: ${presence}` : t('live.invite');
  return (
    <>
      <Button
        variant="quiet"
        className="invite-button"
        icon={QrCode}
        aria-label={label}
        title={label}
        data-invite
        onClick={() => setOpen(true)}
      >
        <span className="wide-only">{t('live.invite')}</span>
        {presence && (
          <span
            className="invite-count"
            data-all={here === seats.length}
            data-count={`${here}/${seats.length}`}
          />
        )}
      </Button>
      <Suspense>{isOpen && <InviteDialog onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
