import { Download, Globe, HardDrive, MonitorDown, ShieldCheck } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { words } from '../../engine/text.ts';
import type { Home } from '../../table/connection.ts';
import { useT, useTranslator } from '../app/language.tsx';
import { usePreference } from '../app/preferences.ts';
import { reporting } from '../app/reporting.ts';
import { useTable } from '../app/table-context.ts';
import { downloadCampaign } from '../files/download-campaign.ts';
import { Button } from '../ui/button.tsx';
import { Notice } from '../ui/notice.tsx';
import { toast } from '../ui/toast.tsx';
import { exportsOf, isReminderDue, postponeReminder } from './exports.ts';
import { installOffer } from './install.ts';
import { askToKeep, isKept } from './persistence.ts';

function BrowserNotice({ id }: { readonly id: string }): ReactNode {
  const t = useT();
  const { language } = useTranslator();
  const { at } = usePreference(exportsOf(id));
  const install = usePreference(installOffer);
  const [kept, setKept] = useState<boolean>();
  useEffect(() => {
    void isKept().then(setKept);
  }, []);
  const ask = async (): Promise<void> => {
    const granted = await askToKeep();
    setKept(granted);
    if (!granted) toast(t('offline.keep.refused'));
  };
  const date =
    at && new Date(at).toLocaleDateString(language === 'en' ? 'en-GB' : language, { dateStyle: 'medium' });
  return (
    <Notice tone={kept === false ? 'warn' : 'info'} icon={Globe}>
      <div className="stack">
        <p>
          {t('home.lives.browser')}{' '}
          {date ? t('offline.exported', { date: words(date) }) : t('offline.never-exported')}
        </p>
        {kept !== undefined && <p className="small">{t(kept ? 'offline.kept' : 'offline.at-risk')}</p>}
        {kept === false && (
          <Button icon={ShieldCheck} onClick={() => void ask()}>
            {t('offline.keep')}
          </Button>
        )}
        {install && (
          <Button icon={MonitorDown} onClick={install}>
            {t('offline.install')}
          </Button>
        )}
      </div>
    </Notice>
  );
}

/** Where a campaign lives, and how safe it is there. */
export function HomeNotice({ home, id }: { readonly home: Home; readonly id: string }): ReactNode {
  const t = useT();
  return home.kind === 'browser' ? (
    <BrowserNotice id={id} />
  ) : (
    <Notice icon={HardDrive}>{t('home.lives.server')}</Notice>
  );
}

/** Asks for a copy of a campaign that lives only in this browser, now and then, and never during a fight. */
export function ExportReminder(): ReactNode {
  const t = useT();
  const { game, state, view, home } = useTable();
  const exports = usePreference(exportsOf(view.campaign));
  const actions = view.earlier + Object.keys(view.recent).length;
  const isBusy = view.pending !== null || game.rules.round(state) !== null;
  if (home?.kind !== 'browser' || isBusy || !isReminderDue(exports, actions)) return null;
  const buttons = (
    <div className="row">
      <Button icon={Download} onClick={() => reporting(t, () => downloadCampaign(home, view.campaign))}>
        {t('app.export')}
      </Button>
      <Button variant="quiet" onClick={() => postponeReminder(view.campaign, actions)}>
        {t('offline.later')}
      </Button>
    </div>
  );
  return (
    <Notice tone="warn" icon={Globe} action={buttons}>
      {t('offline.reminder')}
    </Notice>
  );
}
