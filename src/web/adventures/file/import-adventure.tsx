import './import-adventure.css';
import { type ReactNode, useState } from 'react';
import { listOf, say, words } from '../../../engine/text.ts';
import { useT, useTranslator } from '../../app/language.tsx';
import { useTable } from '../../app/table-context.ts';
import { FileButton } from '../../files/file-button.tsx';
import { RefusedFile } from '../../files/problems.tsx';
import type { Reading } from '../../files/read-file.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Notice } from '../../ui/notice.tsx';
import { coverOf, Picture } from '../picture.tsx';
import type { Brought } from './transfer.ts';

function Receipt({
  brought,
  onClose,
}: {
  readonly brought: Brought;
  readonly onClose: () => void;
}): ReactNode {
  const t = useT();
  const { adventure, rows, pictures, missingPictures } = brought;
  const cover = coverOf(adventure);
  const counts = [
    say('writer.scene-count', { count: adventure.scenes.length }),
    ...(pictures > 0 ? [say('adventure-file.pictures', { count: pictures })] : []),
  ];
  const fates = (Object.keys(rows) as (keyof typeof rows)[]).filter((fate) => rows[fate].length > 0);
  return (
    <Dialog
      title={t('adventure-file.brought', { name: words(adventure.name) })}
      onClose={onClose}
      footer={
        <Button variant="primary" onClick={onClose}>
          {t('ui.close')}
        </Button>
      }
    >
      {cover && <Picture of={cover} className="receipt-cover" />}
      <p>{t(listOf(counts))}</p>
      {fates.map((fate) => (
        <Notice key={fate}>{t(`adventure-file.${fate}`, { rows: listOf(rows[fate]) })}</Notice>
      ))}
      {missingPictures > 0 && (
        <Notice tone="warn">
          {t('adventure-file.missing', { count: missingPictures })} {t('adventure-file.zip-hint')}
        </Notice>
      )}
    </Dialog>
  );
}

/** Keep it mounted when the shelf stops being empty, or what it has to say goes with it. */
export function ImportAdventure(): ReactNode {
  const t = useT();
  const translator = useTranslator();
  const table = useTable();
  const [reading, setReading] = useState<Reading<Brought>>();
  const close = (): void => setReading(undefined);
  const take = async (file: File): Promise<void> =>
    setReading(await (await import('./transfer.ts')).importAdventure(table, translator, file));
  return (
    <>
      <FileButton onFile={take}>
        <span className="roomy-only">{t('files.import')}</span>
      </FileButton>
      {reading?.content && <Receipt brought={reading.content} onClose={close} />}
      {reading && !reading.content && <RefusedFile reading={reading} onClose={close} />}
    </>
  );
}
