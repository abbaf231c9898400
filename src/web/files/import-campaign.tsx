import { type ReactNode, useState } from 'react';
import { words } from '../../engine/text.ts';
import type { Home } from '../../table/connection.ts';
import { useT, useTranslator } from '../app/language.tsx';
import { toast } from '../ui/toast.tsx';
import { FileButton } from './file-button.tsx';
import { RefusedFile } from './problems.tsx';
import type { Reading } from './read-file.ts';

type Props = { readonly home: Home; readonly onImported: (id: string) => void };

/** A home gives whatever it is handed a new id, so an import can't overwrite. */
export function ImportCampaign({ home, onImported }: Props): ReactNode {
  const t = useT();
  const { language } = useTranslator();
  const [refused, setRefused] = useState<Reading<unknown>>();
  const take = async (file: File): Promise<void> => {
    const { readCampaign } = await import('./read-campaign.ts');
    const reading = await readCampaign(file, language);
    if (!reading.content) return setRefused(reading);
    onImported(await home.add(reading.content));
    toast(t('files.campaign.imported', { name: words(reading.content.state.name) }));
  };
  return (
    <>
      <FileButton onFile={take}>{t('files.campaign.import')}</FileButton>
      {refused && <RefusedFile reading={refused} onClose={() => setRefused(undefined)} />}
    </>
  );
}
