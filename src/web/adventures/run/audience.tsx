import { QrCode } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { useT } from '../../app/language.tsx';
import { StageButton } from '../../stage/stage-button.tsx';
import { Button } from '../../ui/button.tsx';

const InviteDialog = lazy(async () => ({
  default: (await import('../../live/invite-dialog.tsx')).InviteDialog,
}));

/** The ways for players to see what is shown, for a GM who hasn't found the top bar yet. */
export function Audience(): ReactNode {
  const t = useT();
  const [isInviting, setInviting] = useState(false);
  return (
    <div className="stack">
      <h3>{t('running.audience')}</h3>
      <p>{t('running.audience.about')}</p>
      <StageButton />
      <Button icon={QrCode} aria-haspopup="dialog" data-invite-first onClick={() => setInviting(true)}>
        {t('live.invite')}
      </Button>
      <Suspense>{isInviting && <InviteDialog onClose={() => setInviting(false)} />}</Suspense>
    </div>
  );
}
