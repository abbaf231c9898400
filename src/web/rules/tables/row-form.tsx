import './row-form.css';
import { Plus } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { matters } from '../../../engine/row-faults.ts';
import type { SharedTable } from '../../../engine/shared-tables.ts';
import { useT } from '../../app/language.tsx';
import { Button } from '../../ui/button.tsx';
import { Chip, ChipGroup } from '../../ui/chips.tsx';
import { CellField } from './cell-field.tsx';
import type { Column, TableShape } from './columns.ts';
import type { Cells } from './edits.ts';

/** A cell that is to point at a row which doesn't exist yet. */
export type Wanted = { readonly column: string; readonly table: SharedTable };

/** A row that is being typed, for the fields that are laid out over it. */
export type RowForm = {
  readonly shape: TableShape;
  readonly cells: Cells;
  /** The column that kept the row from being saved. */
  readonly wrong: string | undefined;
  labelOf(this: void, column: string): string;
  change(this: void, cells: Cells): void;
  make(this: void, wanted: Wanted): void;
};

export type FormProps = { readonly form: RowForm };

/** Those of these columns that the game has, and that matter with the other cells as they are. */
const shown = ({ shape, cells }: RowForm, ids: readonly string[]): Column[] =>
  ids.flatMap((id) => shape.columns.find((column) => column.id === id && matters(shape.id, id, cells)) ?? []);

type FieldsProps = FormProps & { readonly of: readonly string[] };

export function Fields({ form, of }: FieldsProps): ReactNode {
  return shown(form, of).map(
    (column) =>
      column.kind !== 'flag' && (
        <div
          key={column.id}
          data-column={column.id}
          data-kind={column.kind}
          data-optional={column.initial === undefined}
        >
          <CellField
            table={form.shape.id}
            column={column}
            label={form.labelOf(column.id)}
            value={form.cells[column.id]}
            isWrong={form.wrong === column.id}
            onChange={(cell) => form.change({ [column.id]: cell })}
          />
        </div>
      ),
  );
}

export function Flags({ form, of }: FieldsProps): ReactNode {
  return shown(form, of).map(({ id }) => (
    <Chip
      key={id}
      data-column={id}
      pressed={form.cells[id] === true}
      onClick={() => form.change({ [id]: !form.cells[id] })}
    >
      {form.labelOf(id)}
    </Chip>
  ));
}

/** A row of another table, picked or made on the spot. */
export function RowOrNew({ form, column, table }: FormProps & Wanted): ReactNode {
  const t = useT();
  return (
    <div className="row-or-new">
      <Fields form={form} of={[column]} />
      <Button icon={Plus} aria-haspopup="dialog" onClick={() => form.make({ column, table })}>
        {t(`rules.new.${table}`)}
      </Button>
    </div>
  );
}

type GroupProps = { readonly title: string; readonly hint?: string | false; readonly children: ReactNode };

export function Group({ title, hint, children }: GroupProps): ReactNode {
  const id = useId();
  return (
    <section className="row-group" aria-labelledby={id}>
      <h3 id={id}>{title}</h3>
      <div className="row-fields">{children}</div>
      {hint && <p className="muted small">{hint}</p>}
    </section>
  );
}

/** Every column in its order, for a table with no form of its own. */
export function PlainFields({ form }: FormProps): ReactNode {
  const t = useT();
  const { columns } = form.shape;
  const flags = columns.filter(({ kind }) => kind === 'flag').map(({ id }) => id);
  return (
    <>
      <div className="row-fields">
        <Fields form={form} of={columns.map(({ id }) => id)} />
      </div>
      {flags.length > 0 && (
        <ChipGroup label={t('rules.table.notes')}>
          <Flags form={form} of={flags} />
        </ChipGroup>
      )}
    </>
  );
}
