import { Trash2 } from 'lucide-react';
import { type ReactNode, useMemo, useRef, useState } from 'react';
import { LIMITS } from '../../../engine/limits.ts';
import type { Fault } from '../../../engine/row-faults.ts';
import { findRow, isStandIn } from '../../../engine/rows.ts';
import { badCell } from '../../../engine/set-table.ts';
import { isSharedTable } from '../../../engine/shared-tables.ts';
import type { Row } from '../../../engine/state.ts';
import { keyFor, rowName, words } from '../../../engine/text.ts';
import { idForNewRow } from '../../../files/row-id.ts';
import { useT } from '../../app/language.tsx';
import { useTable } from '../../app/table-context.ts';
import { DraftNotice } from '../../drafts/draft-notice.tsx';
import { useDraft } from '../../drafts/use-draft.ts';
import { Switch, TextField } from '../../ui/fields.tsx';
import { toast } from '../../ui/toast.tsx';
import { tableShape } from './columns.ts';
import { badDice, cellsOf, cellsThatMatter, editedRow, withRow } from './edits.ts';
import { Losses, RemoveButton } from './removal.tsx';
import { PlainFields, type RowForm, type Wanted } from './row-form.tsx';
import { SHARED_FORMS } from './shared-forms.tsx';
import { TableDialog } from './table-dialog.tsx';
import { WordedRow } from './worded-rows.tsx';

type Props = {
  readonly table: string;
  /** Without one, a row is added. */
  readonly row?: Row;
  /** Hears of a new row, once the table has it. */
  readonly onMade?: (id: string) => void;
  readonly onClose: () => void;
};

const inputOf = (column: string): string => `input[data-column="${column}"], [data-column="${column}"] input`;

export function RowDialog({ table, row: opened, onMade, onClose }: Props): ReactNode {
  const t = useT();
  const { game, state, act } = useTable();
  const shape = useMemo(() => tableShape(game, table), [game, table]);
  const rows = state.tables[table] ?? [];
  const row = opened && (findRow(rows, opened.id) ?? opened);
  const oldName = row ? t(rowName(table, row)) : '';
  const draft = useDraft(`row/${table}/${row?.id ?? ''}`, {
    name: oldName,
    cells: cellsOf(shape.columns, row),
    vouched: false,
  });
  const { name, vouched } = draft.value;
  // A kept draft has no trace of an emptied cell.
  const typed = Object.fromEntries(shape.columns.map(({ id }) => [id, draft.value.cells[id]]));
  const cells = cellsThatMatter(shape, typed);
  const [fault, setFault] = useState<Fault>();
  const [wanted, setWanted] = useState<Wanted>();
  const fields = useRef<HTMLDivElement>(null);

  const edited = row && editedRow(row, cells);
  const shared = isSharedTable(table) ? table : undefined;
  // Most cells of such a row are empty, and a star on each would say nothing.
  const isMarked = (column: string): boolean =>
    edited !== undefined && isStandIn(edited, column) && (!shared || Boolean(cells[column]));
  const form: RowForm = {
    shape,
    cells: typed,
    wrong: fault?.column,
    labelOf: (column) => t(keyFor('column', table, column)) + (isMarked(column) && !vouched ? ' *' : ''),
    change(changes) {
      if (fault && fault.column in changes) setFault(undefined);
      draft.change({ cells: { ...typed, ...changes } });
    },
    make: setWanted,
  };

  const isCalled = (other: Row, given: string): boolean =>
    t(rowName(table, other)).toLowerCase() === given.toLowerCase();

  function findFault(given: string): Fault | undefined {
    if (!given) return { column: 'name', reason: 'rules.table.needs-name' };
    if (given !== oldName && rows.some((other) => other.id !== row?.id && isCalled(other, given)))
      return { column: 'name', reason: 'rules.table.name-taken' };
    const [column] = badDice(shape, cells);
    if (column === undefined) return undefined;
    return { column, reason: badCell(table, words(given), { column, reason: 'problem.dice-expression' }) };
  }

  async function store(next: readonly Row[], then?: () => void): Promise<void> {
    if (!(await draft.save(() => act({ do: 'set-table', table, rows: next, keepFigures: true })))) return;
    onClose();
    then?.();
  }

  function save(): void {
    const given = name.trim();
    const found = findFault(given);
    setFault(found);
    if (found) return fields.current?.querySelector<HTMLElement>(inputOf(found.column))?.focus();
    if (!row) {
      const ours = game.tables[table]?.find((each) => !findRow(rows, each.id) && isCalled(each, given));
      const id = ours?.id ?? idForNewRow(state, table, given, rows);
      const made: Row = { ...cells, id, name: ours ? undefined : given, source: 'own' };
      return void store([...rows, made], () => onMade?.(id));
    }
    // One of the game's rows that keeps the game's name goes on being translated.
    const original = findRow(game.tables[table] ?? [], row.id);
    const isOriginalName = original && t(rowName(table, original)) === given;
    void store(
      withRow(rows, { ...editedRow(row, cells, vouched), name: isOriginalName ? undefined : given }),
    );
  }

  const remove = row && (
    <RemoveButton
      table={table}
      rows={[row]}
      label={t('ui.delete')}
      icon={Trash2}
      variant="danger"
      onRemove={(news) =>
        void store(
          rows.filter(({ id }) => id !== row.id),
          () => news && toast(news),
        )
      }
    />
  );
  const Form = shared ? SHARED_FORMS[shared] : PlainFields;
  const unreadable = Object.fromEntries(badDice(shape, cells).map((column) => [column, undefined]));
  return (
    <>
      <TableDialog
        title={row ? oldName : t(shared ? `rules.new.${shared}` : 'rules.table.add')}
        wide={shared && shared !== 'items'}
        problem={fault && t(fault.reason)}
        preview={
          shared && <WordedRow table={shared} row={{ ...cells, ...unreadable, id: '', source: 'own' }} />
        }
        other={remove}
        onSave={save}
        onClose={onClose}
      >
        <DraftNotice of={draft} />
        <div className="stack" ref={fields}>
          <TextField
            label={t('rules.table.name')}
            value={name}
            maxLength={LIMITS.name}
            data-column="name"
            data-autofocus={row ? undefined : true}
            onChange={(text) => draft.change({ name: text })}
          />
          <Form form={form} />
        </div>
        {shape.columns.some(({ id }) => isMarked(id)) && (
          <Switch
            label={t('rules.table.vouch')}
            hint={t('rules.table.vouch.hint')}
            checked={vouched}
            onChange={(on) => draft.change({ vouched: on })}
          />
        )}
        {row && !shared && (
          <div className="small muted">
            <Losses table={table} row={row} />
          </div>
        )}
      </TableDialog>
      {wanted && (
        <RowDialog
          table={wanted.table}
          onMade={(id) => form.change({ [wanted.column]: id })}
          onClose={() => setWanted(undefined)}
        />
      )}
    </>
  );
}
