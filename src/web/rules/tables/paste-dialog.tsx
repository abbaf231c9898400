import { type ReactNode, useEffect, useState } from 'react';
import type { Game } from '../../../engine/game.ts';
import type { Row, State } from '../../../engine/state.ts';
import { keyFor, type Language } from '../../../engine/text.ts';
import { translatorFor } from '../../../files/catalogues.ts';
import { pasteIntoTable } from '../../../files/grid.ts';
import { BadInput, problemLine } from '../../../files/problem.ts';
import { useT, useTranslator } from '../../app/language.tsx';
import { useTable } from '../../app/table-context.ts';
import { DraftNotice } from '../../drafts/draft-notice.tsx';
import { useDraft } from '../../drafts/use-draft.ts';
import { Switch, TextArea } from '../../ui/fields.tsx';
import { Notice } from '../../ui/notice.tsx';
import { gridOf, type TableShape } from './columns.ts';
import { TableDialog } from './table-dialog.tsx';
import { TableView } from './table-view.tsx';

const LONGEST_PASTE = 50_000;

type Paste = { readonly text: string; readonly swap: boolean | undefined };
type Reading = Paste & {
  readonly rows?: readonly Row[];
  readonly swapped?: boolean;
  readonly remarks: readonly string[];
};

async function read(
  game: Game,
  state: State,
  table: string,
  paste: Paste,
  language: Language,
): Promise<Reading> {
  const t = await translatorFor(game, language);
  try {
    const { rows, swapped, warnings } = pasteIntoTable(game, state, table, paste.text, paste.swap);
    return { ...paste, rows, swapped, remarks: warnings.map((warning) => problemLine(t, warning)) };
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    return { ...paste, remarks: error.problems.map((problem) => problemLine(t, problem)) };
  }
}

type Props = { readonly shape: TableShape; readonly onClose: () => void };

/** Shows what cells copied from a spreadsheet would change, before they do. */
export function PasteDialog({ shape, onClose }: Props): ReactNode {
  const t = useT();
  const { language } = useTranslator();
  const { game, state, act } = useTable();
  const draft = useDraft<Paste>(`paste/${shape.id}`, { text: '', swap: undefined });
  const { text, swap } = draft.value;
  const [latest, setLatest] = useState<Reading>();
  const table = shape.id;
  const canSwap = gridOf(shape) !== undefined && text.trim() !== '';
  useEffect(() => {
    if (text.trim()) void read(game, state, table, { text, swap }, language).then(setLatest);
  }, [game, state, table, text, swap, language]);
  const {
    rows,
    swapped = swap ?? false,
    remarks = [],
  } = (latest?.text === text && latest.swap === swap && latest) || {};
  const touched = rows?.filter((row) => !state.tables[table]?.includes(row)) ?? [];
  const save = async (): Promise<void> => {
    if (await draft.save(() => act({ do: 'set-table', table, rows, keepFigures: true }))) onClose();
  };
  return (
    <TableDialog
      wide
      title={t(keyFor('table', table))}
      onSave={touched.length > 0 ? () => void save() : undefined}
      onClose={onClose}
    >
      <DraftNotice of={draft} />
      <TextArea
        label={t('rules.paste.about')}
        rows={5}
        wrap="off"
        maxLength={LONGEST_PASTE}
        data-autofocus
        value={text}
        onChange={(typed) => draft.change({ text: typed })}
      />
      {canSwap && (
        <Switch
          label={t('rules.paste.swap')}
          checked={swapped}
          onChange={(on) => draft.change({ swap: on })}
        />
      )}
      {remarks.map((remark) => (
        <Notice key={remark} tone={rows ? 'warn' : 'bad'}>
          {remark}
        </Notice>
      ))}
      {rows && (
        <div className="stack rows-panel">
          <p>{t('rules.paste.preview', { count: touched.length })}</p>
          {touched.length > 0 && <TableView shape={shape} rows={touched} />}
        </div>
      )}
    </TableDialog>
  );
}
