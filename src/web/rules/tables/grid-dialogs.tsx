import { Plus } from 'lucide-react';
import { type ClipboardEvent, type ReactNode, useState } from 'react';
import { Refusal } from '../../../engine/refusal.ts';
import type { Row } from '../../../engine/state.ts';
import type { Text } from '../../../engine/text.ts';
import { useT, useTranslator } from '../../app/language.tsx';
import { useTable } from '../../app/table-context.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Switch, TextArea } from '../../ui/fields.tsx';
import { Notice } from '../../ui/notice.tsx';
import { toast } from '../../ui/toast.tsx';
import { columnName } from './cells.ts';
import type { Grid } from './columns.ts';
import { fits, gridRows, gridText, pasteAt, readPastedGrid, splitCells } from './grid-text.ts';
import { GridHead, GridView } from './table-view.tsx';

type Attempt<T> = { readonly value?: T; readonly problem?: Text };

function attempt<T>(work: () => T): Attempt<T> {
  try {
    return { value: work() };
  } catch (error) {
    if (error instanceof Refusal) return { problem: error.refused.reason };
    throw error;
  }
}

type Props = { readonly grid: Grid; readonly onClose: () => void };

type FrameProps = Props & { readonly read: Attempt<readonly Row[]>; readonly children: ReactNode };

/** Saves what has been read, or says why it can't. */
function GridDialog({
  grid: { table },
  read: { value: rows, problem },
  onClose,
  children,
}: FrameProps): ReactNode {
  const t = useT();
  const { act } = useTable();
  const save = async (): Promise<void> => {
    if (await act({ do: 'set-table', table, rows })) onClose();
  };
  const footer = (
    <>
      {problem && (
        <div className="dialog-problem">
          <Notice tone="bad">{t(problem)}</Notice>
        </div>
      )}
      <Button variant="primary" disabled={!rows} data-submit onClick={() => void save()}>
        {t('ui.save')}
      </Button>
    </>
  );
  return (
    <Dialog wide title={t(`table.${table}`)} footer={footer} onClose={onClose}>
      {children}
    </Dialog>
  );
}

export function TypeGridDialog({ grid, onClose }: Props): ReactNode {
  const t = useT();
  const translator = useTranslator();
  const rows = useTable().state.tables[grid.table] ?? [];
  const [lines, setLines] = useState(() => gridText(grid, rows));
  const [vouched, setVouched] = useState(false);
  const columns = [grid.key, ...grid.cells];
  const paste = (event: ClipboardEvent, y: number, x: number): void => {
    event.preventDefault();
    const { value, problem } = attempt(() =>
      pasteAt(lines, splitCells(event.clipboardData.getData('text')), y, x),
    );
    if (value) setLines(value);
    if (problem) toast(t(problem), 'bad');
  };
  return (
    <GridDialog grid={grid} read={attempt(() => gridRows(grid, lines, rows, vouched))} onClose={onClose}>
      <p className="muted small">{t('rules.grid.type.about')}</p>
      <div className="grid-scroller">
        <table className="lookup-grid">
          <GridHead grid={grid} />
          <tbody>
            {lines.map((line, y) => (
              <tr key={y}>
                {columns.map((column, x) => (
                  <td key={column.id}>
                    <input
                      autoComplete="off"
                      aria-label={t('rules.grid.cell', {
                        row: y + 1,
                        column: { words: columnName(translator, grid.table, column) },
                      })}
                      aria-invalid={line.some(Boolean) && !fits(column, line[x] ?? '')}
                      value={line[x]}
                      maxLength={8}
                      onFocus={({ target }) => target.select()}
                      onChange={({ target }) => setLines(pasteAt(lines, [[target.value]], y, x))}
                      onPaste={(event) => paste(event, y, x)}
                    />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <Button icon={Plus} onClick={() => setLines([...lines, columns.map(() => '')])}>
        {t('rules.table.add')}
      </Button>
      <Switch
        label={t('rules.table.vouch')}
        hint={t('rules.table.vouch.hint')}
        checked={vouched}
        onChange={setVouched}
      />
    </GridDialog>
  );
}

export function PasteGridDialog({ grid, onClose }: Props): ReactNode {
  const t = useT();
  const rows = useTable().state.tables[grid.table] ?? [];
  const [text, setText] = useState('');
  const [swapped, setSwapped] = useState(false);
  const read = text.trim()
    ? attempt(() => gridRows(grid, readPastedGrid(grid, text, swapped), rows, true))
    : {};
  return (
    <GridDialog grid={grid} read={read} onClose={onClose}>
      <TextArea
        label={t('rules.grid.paste.about')}
        rows={5}
        wrap="off"
        maxLength={50_000}
        data-autofocus
        value={text}
        onChange={setText}
      />
      <Switch label={t('rules.grid.swap')} checked={swapped} onChange={setSwapped} />
      {read.value && (
        <>
          <p>{t('rules.grid.preview')}</p>
          <GridView grid={grid} rows={read.value} />
        </>
      )}
    </GridDialog>
  );
}
