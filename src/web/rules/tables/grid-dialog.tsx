import { Plus } from 'lucide-react';
import type { ClipboardEvent, ReactNode } from 'react';
import { Refusal } from '../../../engine/refusal.ts';
import { keyFor, type Text } from '../../../engine/text.ts';
import { pastedBlock } from '../../../files/pasted-cells.ts';
import { BadInput } from '../../../files/problem.ts';
import { useT } from '../../app/language.tsx';
import { useTable } from '../../app/table-context.ts';
import { DraftNotice } from '../../drafts/draft-notice.tsx';
import { useDraft } from '../../drafts/use-draft.ts';
import { Button } from '../../ui/button.tsx';
import { Switch } from '../../ui/fields.tsx';
import { toast } from '../../ui/toast.tsx';
import type { Grid } from './columns.ts';
import { fits, gridRows, gridText, pasteAt } from './grid-text.ts';
import { TableDialog } from './table-dialog.tsx';
import { GridHead } from './table-view.tsx';

type Attempt<T> = { readonly value?: T; readonly problem?: Text };

function attempt<T>(work: () => T): Attempt<T> {
  try {
    return { value: work() };
  } catch (error) {
    if (error instanceof Refusal) return { problem: error.refused.reason };
    if (error instanceof BadInput) return { problem: 'rules.grid.unreadable' };
    throw error;
  }
}

type Props = { readonly grid: Grid; readonly onClose: () => void };

export function GridDialog({ grid, onClose }: Props): ReactNode {
  const t = useT();
  const { state, act } = useTable();
  const rows = state.tables[grid.table] ?? [];
  const draft = useDraft(`grid/${grid.table}`, { lines: gridText(grid, rows), vouched: false });
  const { lines, vouched } = draft.value;
  const setLines = (typed: typeof lines): void => draft.change({ lines: typed });
  const columns = [grid.key, ...grid.cells];
  const paste = (event: ClipboardEvent, y: number, x: number): void => {
    event.preventDefault();
    const { value, problem } = attempt(() =>
      pasteAt(lines, pastedBlock(event.clipboardData.getData('text')), y, x),
    );
    if (value) setLines(value);
    if (problem) toast(t(problem), 'bad');
  };
  const read = attempt(() => gridRows(grid, lines, rows, vouched));
  const save = async (): Promise<void> => {
    if (await draft.save(() => act({ do: 'set-table', table: grid.table, rows: read.value }))) onClose();
  };
  return (
    <TableDialog
      wide
      title={t(keyFor('table', grid.table))}
      problem={read.problem && t(read.problem)}
      onSave={read.value && (() => void save())}
      onClose={onClose}
    >
      <DraftNotice of={draft} />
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
                        column: keyFor('column', grid.table, column.id),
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
        onChange={(on) => draft.change({ vouched: on })}
      />
    </TableDialog>
  );
}
