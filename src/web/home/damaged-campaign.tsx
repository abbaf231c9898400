import { History, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { words } from '../../engine/text.ts';
import type { CampaignSummary } from '../../table/connection.ts';
import { useT, useTranslator } from '../app/language.tsx';
import { reporting } from '../app/reporting.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { Badge } from '../ui/notice.tsx';

type Props = {
  readonly campaign: CampaignSummary;
  readonly onRestore: () => Promise<void>;
  readonly onDelete: () => void;
};

/** A campaign that can't be opened: why not, and the way on. */
export function DamagedCampaign({ campaign, onRestore, onDelete }: Props): ReactNode {
  const t = useT();
  const { language } = useTranslator();
  const [isRestoring, setRestoring] = useState(false);
  const { problem, backup } = campaign;
  const name = campaign.name || t('home.damaged.nameless');
  const dates = new Intl.DateTimeFormat(language === 'en' ? 'en-GB' : language, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  const restore = (): void => {
    setRestoring(true);
    reporting(t, () => onRestore().finally(() => setRestoring(false)));
  };
  return (
    <li className="campaign damaged">
      <section className="grow">
        <h3>
          {name} {problem === 'damaged' && <Badge tone="bad">{t('home.damaged')}</Badge>}
        </h3>
        {problem === 'newer' && <p className="small">{t('refusal.newer-campaign')}</p>}
        {problem === 'damaged' && (
          <p className="small">
            {backup
              ? t('home.damaged.backup', { date: words(dates.format(new Date(backup))) })
              : t('home.damaged.no-backup')}
          </p>
        )}
        {backup && (
          <Button icon={History} disabled={isRestoring} onClick={restore}>
            {t('home.damaged.restore')}
          </Button>
        )}
      </section>
      <div>
        <IconButton icon={Trash2} label={t('home.delete', { name: words(name) })} onClick={onDelete} />
      </div>
    </li>
  );
}
