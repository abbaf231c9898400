import { type ReactNode, useState } from 'react';
import { Refusal } from '../../engine/refusal.ts';
import { words } from '../../engine/text.ts';
import { lossesOf } from '../../files/campaign/losses.ts';
import type { Home, Imported } from '../../table/connection.ts';
import { useT } from '../app/language.tsx';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { toast } from '../ui/toast.tsx';
import { FileButton } from './file-button.tsx';
import { Problems, RefusedFile } from './problems.tsx';
import type { Reading } from './read-file.ts';

type Props = { readonly home: Home; readonly onImported: (id: string) => void };

/** A home gives whatever it is handed a new id, so an import can't overwrite. */
export function ImportCampaign({ home, onImported }: Props): ReactNode {
  const t = useT();
  const [refused, setRefused] = useState<Reading<unknown>>();
  const [flawed, setFlawed] = useState<Imported>();
  const finish = ({ id, name }: Imported): void => {
    onImported(id);
    toast(t('files.campaign.imported', { name: words(name) }));
  };
  const take = async (file: File): Promise<void> => {
    try {
      const imported = await home.add(file);
      if (lossesOf(imported).length > 0) setFlawed(imported);
      else finish(imported);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      setRefused({ file: file.name, problems: [t(error.refused.reason)] });
    }
  };
  return (
    <>
      <FileButton onFile={take}>{t('files.campaign.import')}</FileButton>
      {refused && <RefusedFile reading={refused} onClose={() => setRefused(undefined)} />}
      {flawed && (
        <Dialog
          title={t('files.campaign.import')}
          onClose={() => finish(flawed)}
          footer={<Button onClick={() => finish(flawed)}>{t('ui.close')}</Button>}
        >
          <Problems lines={lossesOf(flawed).map((loss) => t(loss))} tone="warn" />
        </Dialog>
      )}
    </>
  );
}
