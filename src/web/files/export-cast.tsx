import { FileBraces, FileSpreadsheet, FileText } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Board } from '../../engine/board/types.ts';
import { LIMITS } from '../../engine/limits.ts';
import { shortened } from '../../engine/shorten.ts';
import type { Recruit } from '../../engine/state.ts';
import { words } from '../../engine/text.ts';
import type { CharacterFormat } from '../../files/characters/write.ts';
import { useT, useTranslator } from '../app/language.tsx';
import { reporting } from '../app/reporting.ts';
import { useTable } from '../app/table-context.ts';
import { Dialog } from '../ui/dialog.tsx';
import { toast } from '../ui/toast.tsx';
import { download } from './download.ts';
import { ExportChoice } from './export-choice.tsx';

const FORMATS = [
  ['yaml', FileText],
  ['csv', FileSpreadsheet],
  ['json', FileBraces],
] as const;

type Props = {
  readonly name: string;
  readonly cast: readonly Recruit[];
  readonly board?: Board;
  readonly onClose: () => void;
};

export function ExportCast({ name, cast, board, onClose }: Props): ReactNode {
  const t = useT();
  const { language } = useTranslator();
  const { game, state } = useTable();
  const save = async (format: CharacterFormat): Promise<void> => {
    const [{ whyUnreadable, writeCharacters }, { translatorFor }] = await Promise.all([
      import('../../files/characters/write.ts'),
      import('../../files/catalogues.ts'),
    ]);
    const text = await writeCharacters(game, state, {
      format,
      cast,
      board,
      name: shortened(name, LIMITS.name),
      language,
    });
    download(name, format, text);
    onClose();
    const problem = await whyUnreadable(text);
    if (problem) toast((await translatorFor(game, language)).text(problem.reason), 'bad');
  };
  return (
    <Dialog title={t('home.export', { name: words(name) })} onClose={onClose}>
      {FORMATS.map(([format, icon]) => (
        <ExportChoice
          key={format}
          kind={format}
          icon={icon}
          onClick={() => reporting(t, () => save(format))}
        />
      ))}
      {cast.some(({ notes }) => notes) && <p className="muted small">{t('files.cast.with-notes')}</p>}
    </Dialog>
  );
}
