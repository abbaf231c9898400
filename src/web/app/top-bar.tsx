import { Download, House, Menu } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { Link } from 'wouter';
import { keyFor } from '../../engine/text.ts';
import { InviteButton } from '../live/invite-button.tsx';
import { HomeNotice } from '../offline/home-notice.tsx';
import { StageButton } from '../stage/stage-button.tsx';
import { TrayButton } from '../tray/tray-button.tsx';
import { Button, IconButton } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { useT } from './language.tsx';
import { PreferenceFields } from './preference-fields.tsx';
import { ScreenTabs } from './screens.tsx';
import { Summons } from './summons.tsx';
import { useTable } from './table-context.ts';
import { UndoButtons } from './undo-buttons.tsx';

const ExportDialog = lazy(async () => ({
  default: (await import('../files/export-dialog.tsx')).ExportDialog,
}));

export function TopBar({ menu }: { readonly menu: ReactNode }): ReactNode {
  const t = useT();
  const { state, view, isGm, home } = useTable();
  const [open, setOpen] = useState<'menu' | 'export'>();
  const close = (): void => setOpen(undefined);
  return (
    <header className="top-bar">
      {home && (
        <Link
          className="button button-quiet button-icon"
          to="~/"
          aria-label={t('app.home')}
          title={t('app.home')}
        >
          <House size={20} aria-hidden />
        </Link>
      )}
      <div className="top-title" aria-live="polite">
        <h1 className="truncate">{state.name || t(keyFor('game', state.game))}</h1>
        <Summons />
      </div>
      <TrayButton />
      <ScreenTabs />
      {isGm && <UndoButtons />}
      <InviteButton />
      <IconButton icon={Menu} label={t('app.menu')} onClick={() => setOpen('menu')} />
      {open === 'menu' && (
        <Dialog title={t('app.menu')} onClose={close}>
          <PreferenceFields />
          <StageButton />
          {home && <HomeNotice home={home} id={view.campaign} />}
          {home && (
            <Button icon={Download} onClick={() => setOpen('export')}>
              {t('app.export')}
            </Button>
          )}
          {menu}
        </Dialog>
      )}
      <Suspense>{open === 'export' && <ExportDialog onClose={close} />}</Suspense>
    </header>
  );
}
