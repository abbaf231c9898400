import './files.css';
import { type ReactNode, useState } from 'react';
import { useT, useTranslator } from '../app/language.tsx';
import { reporting } from '../app/reporting.ts';
import { useTable } from '../app/table-context.ts';
import type { Destination } from './cast-import.ts';
import { CastPreview } from './cast-preview.tsx';
import { EncodingPicker } from './encoding-picker.tsx';
import { FiguresChoice } from './figures-choice.tsx';
import { FileButton } from './file-button.tsx';
import { RefusedFile } from './problems.tsx';
import type { CastReading, EncodingChoice } from './read-cast.ts';
import { usePastedCells } from './use-pasted-cells.ts';

/** Characters from a file or from pasted cells. Nothing changes until the preview is accepted. */
export function ImportCast({ into }: { readonly into: Destination }): ReactNode {
  const t = useT();
  const { language } = useTranslator();
  const { game, state } = useTable();
  const [opened, setOpened] = useState<{
    readonly file: File;
    readonly reading: CastReading;
    readonly sheetFigures: boolean;
  }>();
  const close = (): void => setOpened(undefined);
  const read = async (file: File, chosen?: EncodingChoice, sheetFigures = false): Promise<CastReading> =>
    (await import('./read-cast.ts')).readCast(file, chosen, language, game, state, sheetFigures);
  const take = async (file: File): Promise<void> =>
    setOpened({ file, reading: await read(file), sheetFigures: false });
  usePastedCells((text) => reporting(t, () => take(new File([`\uFEFF${text}`], t('files.cast.pasted')))));
  const { file, reading, sheetFigures = false } = opened ?? {};
  const choice = reading?.choice;
  const reread = (chosen: EncodingChoice | undefined, asSheets: boolean): void =>
    reporting(t, async () => {
      if (!file) return;
      const again = await read(file, chosen, asSheets);
      setOpened((now) => (now?.file === file ? { file, reading: again, sheetFigures: asSheets } : now));
    });
  const picker = (
    <>
      {choice && (
        <EncodingPicker
          choice={choice}
          onChange={(encoding) => reread({ ...choice, encoding }, sheetFigures)}
        />
      )}
      <FiguresChoice
        added={reading?.content?.added ?? []}
        sheetFigures={sheetFigures}
        onChange={(on) => reread(choice, on)}
      />
    </>
  );
  return (
    <>
      <FileButton onFile={take}>
        <span className="roomy-only">{t('files.import')}</span>
      </FileButton>
      {reading?.content && (
        <CastPreview reading={reading} content={reading.content} suggested={into} onClose={close}>
          {picker}
        </CastPreview>
      )}
      {reading && !reading.content && (
        <RefusedFile reading={reading} onClose={close}>
          {picker}
        </RefusedFile>
      )}
    </>
  );
}
