import { ClipboardPaste, Copy, Pencil, Plus, RotateCcw, Table2 } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useMemo, useState } from 'react';
import { Link } from 'wouter';
import { findRow } from '../../../engine/rows.ts';
import { isSharedTable } from '../../../engine/shared-tables.ts';
import type { Row } from '../../../engine/state.ts';
import { keyFor, rowName } from '../../../engine/text.ts';
import { useT } from '../../app/language.tsx';
import { useTable } from '../../app/table-context.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { ChipGroup } from '../../ui/chips.tsx';
import { Badge, Empty } from '../../ui/notice.tsx';
import { toast } from '../../ui/toast.tsx';
import { gridOf, type TableShape, tableShapes } from './columns.ts';
import { sameRows } from './edits.ts';
import { RemoveButton } from './removal.tsx';
import { RowDialog } from './row-dialog.tsx';
import { TableView } from './table-view.tsx';

const CopyDialog = lazy(async () => ({ default: (await import('./copy-dialog.tsx')).CopyDialog }));
const GridDialog = lazy(async () => ({ default: (await import('./grid-dialog.tsx')).GridDialog }));
const PasteDialog = lazy(async () => ({ default: (await import('./paste-dialog.tsx')).PasteDialog }));

/** The game's own rows that the group has deleted. */
function BringBack({ table, rows }: { readonly table: string; readonly rows: readonly Row[] }): ReactNode {
  const t = useT();
  const { game, act } = useTable();
  const removed = (game.tables[table] ?? []).filter(({ id }) => !findRow(rows, id));
  if (removed.length === 0) return null;
  return (
    <ChipGroup label={t('rules.table.bring-back')}>
      {removed.map((row) => (
        <Button
          key={row.id}
          icon={Plus}
          onClick={() => void act({ do: 'set-table', table, rows: [...rows, row], keepFigures: true })}
        >
          {t(rowName(table, row))}
        </Button>
      ))}
    </ChipGroup>
  );
}

function TableEditor({ shape }: { readonly shape: TableShape }): ReactNode {
  const t = useT();
  const { game, state, isGm, act } = useTable();
  const [open, setOpen] = useState<{ readonly dialog: 'edit' | 'paste' | 'copy'; readonly row?: Row }>();
  const table = shape.id;
  const rows = state.tables[table] ?? [];
  const grid = gridOf(shape);
  const changed = !sameRows(rows, game.tables[table] ?? []);
  const edit = (row?: Row): void => setOpen({ dialog: 'edit', row });
  const close = (): void => setOpen(undefined);
  const own = rows.filter(({ id }) => !findRow(game.tables[table] ?? [], id));
  const reset = async (news = t('rules.table.reset.done')): Promise<void> => {
    if (await act({ do: 'set-table', table, keepFigures: true })) toast(news);
  };
  const isSecret = isSharedTable(table);
  return (
    <section className="panel stack rows-panel">
      <div className="row">
        <h2>{t(keyFor('table', table))}</h2>
        <span className="table-state">
          {changed && <Badge tone="good">{t('rules.table.changed')}</Badge>}
        </span>
        {isGm && (
          <div className="row">
            <Button variant="primary" icon={grid ? Pencil : Plus} data-add-row onClick={() => edit()}>
              {t(grid ? 'rules.grid.type' : 'ui.add')}
            </Button>
            <Button icon={ClipboardPaste} onClick={() => setOpen({ dialog: 'paste' })}>
              {t('rules.paste')}
            </Button>
            {!grid && rows.length > 0 && (
              <IconButton
                variant="plain"
                icon={Copy}
                label={t('rules.copy')}
                onClick={() => setOpen({ dialog: 'copy' })}
              />
            )}
            {changed && (
              <RemoveButton
                table={table}
                rows={own}
                label={t('rules.table.reset')}
                icon={RotateCcw}
                onRemove={(news) => void reset(news)}
              />
            )}
          </div>
        )}
      </div>
      {rows.some(({ source, standIns }) => source === 'stand-in' || standIns?.length) && (
        <p className="muted small">{t('rules.table.star')}</p>
      )}
      {rows.length > 0 && <TableView shape={shape} rows={rows} onEdit={isGm ? edit : undefined} />}
      {rows.length === 0 && isGm && <Empty icon={Table2} text={t('rules.table.empty')} />}
      {isGm && !grid && <BringBack table={table} rows={rows} />}
      <p className="muted small">
        {isGm ? t('rules.table.about') : !isSecret && t('rules.read-only')}{' '}
        {isSecret && t(isGm ? 'rules.table.secret' : 'rules.table.as-known')}
      </p>
      {open?.dialog === 'edit' &&
        (grid ? (
          <Suspense>
            <GridDialog grid={grid} onClose={close} />
          </Suspense>
        ) : (
          <RowDialog table={table} row={open.row} onClose={close} />
        ))}
      <Suspense>
        {open?.dialog === 'paste' && <PasteDialog shape={shape} onClose={close} />}
        {open?.dialog === 'copy' && <CopyDialog shape={shape} onClose={close} />}
      </Suspense>
    </section>
  );
}

function reveal(link: HTMLElement | null): void {
  link?.scrollIntoView({ block: 'nearest', inline: 'center' });
}

export function TablesPage({ at }: { readonly at: string | undefined }): ReactNode {
  const t = useT();
  const { game } = useTable();
  const shapes = useMemo(() => tableShapes(game), [game]);
  const shape = shapes.find(({ id }) => id === at) ?? shapes[0];
  if (!shape) return null;
  return (
    <div className="reference">
      <nav className="reference-side rule-contents" aria-label={t('rules.page.tables')}>
        {shapes.map(({ id }) => (
          <Link
            key={id}
            className="button button-quiet"
            to={`/rules/tables/${id}`}
            ref={id === shape.id ? reveal : undefined}
            data-table={id}
            aria-current={id === shape.id ? 'page' : undefined}
          >
            {t(keyFor('table', id))}
          </Link>
        ))}
      </nav>
      <TableEditor key={shape.id} shape={shape} />
    </div>
  );
}
