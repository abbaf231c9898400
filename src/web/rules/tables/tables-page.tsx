import { ClipboardPaste, Pencil, Plus, RotateCcw, Table2 } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { Link } from 'wouter';
import { findRow } from '../../../engine/rows.ts';
import type { Row } from '../../../engine/state.ts';
import { rowName } from '../../../engine/text.ts';
import { useT } from '../../app/language.tsx';
import { useTable } from '../../app/table-context.ts';
import { Button } from '../../ui/button.tsx';
import { ChipGroup } from '../../ui/chips.tsx';
import { Badge, Empty } from '../../ui/notice.tsx';
import { toast } from '../../ui/toast.tsx';
import { type Grid, gridOf, type TableShape, tableShapes } from './columns.ts';
import { sameRows } from './edits.ts';
import { PasteGridDialog, TypeGridDialog } from './grid-dialogs.tsx';
import { RowDialog } from './row-dialog.tsx';
import { GridView, RowsView } from './table-view.tsx';

/** A table's title, and for the GM its buttons. */
function TableHead({ table, children }: { readonly table: string; readonly children: ReactNode }): ReactNode {
  const t = useT();
  const { game, state, isGm, act } = useTable();
  const rows = state.tables[table] ?? [];
  const changed = !sameRows(rows, game.tables[table] ?? []);
  const reset = async (): Promise<void> => {
    if (await act({ do: 'set-table', table })) toast(t('rules.table.reset.done'));
  };
  return (
    <>
      <div className="row">
        <h2>{t(`table.${table}`)}</h2>
        <span className="table-state">
          {changed && <Badge tone="good">{t('rules.table.changed')}</Badge>}
        </span>
        {isGm && (
          <div className="row">
            {children}
            {changed && (
              <Button icon={RotateCcw} data-reset onClick={() => void reset()}>
                {t('rules.table.reset')}
              </Button>
            )}
          </div>
        )}
      </div>
      {rows.some(({ source, standIns }) => source === 'stand-in' || standIns?.length) && (
        <p className="muted small">{t('rules.table.star')}</p>
      )}
      {rows.length === 0 && <Empty icon={Table2} text={t(isGm ? 'rules.table.empty' : 'rules.read-only')} />}
    </>
  );
}

function RowsEditor({ shape }: { readonly shape: TableShape }): ReactNode {
  const t = useT();
  const { game, state, isGm, act } = useTable();
  const [editing, setEditing] = useState<{ readonly row?: Row }>();
  const table = shape.id;
  const rows = state.tables[table] ?? [];
  const removed = (game.tables[table] ?? []).filter(({ id }) => !findRow(rows, id));
  return (
    <>
      <TableHead table={table}>
        <Button variant="primary" icon={Plus} data-add-row onClick={() => setEditing({})}>
          {t('rules.table.add')}
        </Button>
      </TableHead>
      {rows.length > 0 && <RowsView shape={shape} onEdit={isGm ? (row) => setEditing({ row }) : undefined} />}
      {isGm && removed.length > 0 && (
        <ChipGroup label={t('rules.table.bring-back')}>
          {removed.map((row) => (
            <Button
              key={row.id}
              icon={Plus}
              onClick={() => void act({ do: 'set-table', table, rows: [...rows, row] })}
            >
              {t(rowName(table, row))}
            </Button>
          ))}
        </ChipGroup>
      )}
      {editing && <RowDialog shape={shape} row={editing.row} onClose={() => setEditing(undefined)} />}
    </>
  );
}

function GridEditor({ grid }: { readonly grid: Grid }): ReactNode {
  const t = useT();
  const rows = useTable().state.tables[grid.table] ?? [];
  const [open, setOpen] = useState<'type' | 'paste'>();
  const close = (): void => setOpen(undefined);
  return (
    <>
      <TableHead table={grid.table}>
        <Button variant="primary" icon={Pencil} onClick={() => setOpen('type')}>
          {t('rules.grid.type')}
        </Button>
        <Button icon={ClipboardPaste} onClick={() => setOpen('paste')}>
          {t('rules.grid.paste')}
        </Button>
      </TableHead>
      {rows.length > 0 && <GridView grid={grid} rows={rows} />}
      {open === 'type' && <TypeGridDialog grid={grid} onClose={close} />}
      {open === 'paste' && <PasteGridDialog grid={grid} onClose={close} />}
    </>
  );
}

export function TablesPage({ at }: { readonly at: string | undefined }): ReactNode {
  const t = useT();
  const { game, isGm } = useTable();
  const shapes = useMemo(() => tableShapes(game), [game]);
  const shape = shapes.find(({ id }) => id === at) ?? shapes[0];
  if (!shape) return null;
  const grid = gridOf(shape);
  return (
    <div className="reference">
      <nav className="reference-side rule-contents" aria-label={t('rules.page.tables')}>
        {shapes.map(({ id }) => (
          <Link
            key={id}
            className="button button-quiet"
            to={`/rules/tables/${id}`}
            data-table={id}
            aria-current={id === shape.id ? 'page' : undefined}
          >
            {t(`table.${id}`)}
          </Link>
        ))}
      </nav>
      <section key={shape.id} className="panel stack rows-panel">
        {grid ? <GridEditor grid={grid} /> : <RowsEditor shape={shape} />}
        {isGm && <p className="muted small">{t('rules.table.about')}</p>}
      </section>
    </div>
  );
}
