import { BookOpenText, Dices, Download, Package } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Home } from '../../table/connection.ts';
import type { Campaign } from '../../table/record.ts';
import { useT, useTranslator } from '../app/language.tsx';
import { reporting } from '../app/reporting.ts';
import { useTable } from '../app/table-context.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Switch } from '../ui/fields.tsx';
import { ActionExport } from './action-export.tsx';
import { downloadCampaign } from './download-campaign.ts';
import { download } from './download.ts';
import { ExportChoice } from './export-choice.tsx';

type Props = { readonly onClose: () => void };

function RecapExport({ home, onClose }: Props & { readonly home: Home }): ReactNode {
  const t = useT();
  const { language } = useTranslator();
  const { game, state, view } = useTable();
  const [forPlayers, setForPlayers] = useState(true);
  const [details, setDetails] = useState(false);
  const save = async (): Promise<void> => {
    const [{ writeRecap }, { translatorFor }, campaign] = await Promise.all([
      import('../../files/recap.ts'),
      import('../../files/catalogues.ts'),
      home.read(view.campaign),
    ]);
    download(
      state.name,
      'md',
      writeRecap(game, campaign, await translatorFor(game, language), { forPlayers, details }),
    );
    onClose();
  };
  const footer = (
    <Button variant="primary" icon={Download} data-submit onClick={() => reporting(t, save)}>
      {t('files.download')}
    </Button>
  );
  return (
    <Dialog title={t('files.recap')} footer={footer} onClose={onClose}>
      <Switch
        label={t('files.recap.for-players')}
        hint={t('files.recap.for-players.hint')}
        checked={forPlayers}
        onChange={setForPlayers}
      />
      <Switch
        label={t('files.recap.details')}
        hint={t('files.recap.details.hint')}
        checked={details}
        onChange={setDetails}
      />
    </Dialog>
  );
}

export function ExportDialog({ onClose }: Props): ReactNode {
  const t = useT();
  const { home, view } = useTable();
  const [recapping, setRecapping] = useState(false);
  const [whole, setWhole] = useState<Campaign>();
  if (!home) return null;
  const saveCampaign = (): void => reporting(t, () => downloadCampaign(home, view.campaign).then(onClose));
  const pickAction = (): void => reporting(t, () => home.read(view.campaign).then(setWhole));
  return (
    <>
      <Dialog title={t('app.export')} onClose={onClose}>
        <ExportChoice kind="campaign" icon={Package} onClick={saveCampaign} />
        <ExportChoice kind="recap" icon={BookOpenText} onClick={() => setRecapping(true)} />
        <ExportChoice kind="action" icon={Dices} onClick={pickAction} />
        <p className="muted small">{t('files.cast-elsewhere')}</p>
      </Dialog>
      {recapping && <RecapExport home={home} onClose={() => setRecapping(false)} />}
      {whole && <ActionExport campaign={whole} onClose={() => setWhole(undefined)} />}
    </>
  );
}
