import { Trash2 } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { parseDiceExpression } from '../../../engine/dice.ts';
import { LIMITS } from '../../../engine/limits.ts';
import { findRow, isStandIn } from '../../../engine/rows.ts';
import type { Row } from '../../../engine/state.ts';
import { rowName, say, type Text } from '../../../engine/text.ts';
import { idForNewRow } from '../../../files/row-id.ts';
import { useT, useTranslator } from '../../app/language.tsx';
import { useTable } from '../../app/table-context.ts';
import { DraftNotice } from '../../drafts/draft-notice.tsx';
import { useDraft } from '../../drafts/use-draft.ts';
import { Button } from '../../ui/button.tsx';
import { Chip, ChipGroup } from '../../ui/chips.tsx';
import { Switch, TextField } from '../../ui/fields.tsx';
import { toast } from '../../ui/toast.tsx';
import { carriersOf } from './carriers.ts';
import { CellField } from './cell-field.tsx';
import { columnName } from './cells.ts';
import type { Cell, Column, TableShape } from './columns.ts';
import { cellsOf, editedRow, withRow } from './edits.ts';
import { TableDialog } from './table-dialog.tsx';

type Props = {
  readonly shape: TableShape;
  /** Without one, a row is added. */
  readonly row: Row | undefined;
  readonly onClose: () => void;
};

export function RowDialog({ shape: { id: table, columns }, row: opened, onClose }: Props): ReactNode {
  const t = useT();
  const translator = useTranslator();
  const { game, state, act } = useTable();
  const rows = state.tables[table] ?? [];
  const row = opened && (findRow(rows, opened.id) ?? opened);
  const oldName = row ? t(rowName(table, row)) : '';
  const draft = useDraft(`row/${table}/${row?.id ?? ''}`, {
    name: oldName,
    cells: cellsOf(columns, row),
    vouched: false,
  });
  const { name, vouched } = draft.value;
  // A kept draft has no trace of an emptied cell.
  const cells = Object.fromEntries(columns.map(({ id }) => [id, draft.value.cells[id]]));
  const [problem, setProblem] = useState<Text>();

  const edited = row && editedRow(row, cells);
  const isMarked = ({ id }: Column): boolean => edited !== undefined && isStandIn(edited, id);
  const labelOf = (column: Column): string =>
    columnName(translator, table, column) + (isMarked(column) && !vouched ? ' *' : '');
  const set = ({ id }: Column, cell: Cell): void => draft.change({ cells: { ...cells, [id]: cell } });
  const flags = columns.filter(({ kind }) => kind === 'flag');

  const isCalled = (other: Row, given: string): boolean =>
    t(rowName(table, other)).toLowerCase() === given.toLowerCase();
  const carriers = useMemo(
    () => opened && carriersOf(game, state, table, [opened]),
    [game, state, table, opened],
  );

  function findProblem(given: string): Text | undefined {
    if (!given) return 'rules.table.needs-name';
    const isNamesake = (other: Row): boolean => other.id !== row?.id && isCalled(other, given);
    if (given !== oldName && rows.some(isNamesake)) return 'rules.table.name-taken';
    const isBadDice = ({ kind, id }: Column): boolean =>
      kind === 'dice' && !parseDiceExpression(String(cells[id]));
    return columns.some(isBadDice) ? 'problem.dice-expression' : undefined;
  }

  async function store(next: readonly Row[], news?: Text): Promise<void> {
    if (!(await draft.save(() => act({ do: 'set-table', table, rows: next, keepFigures: true })))) return;
    onClose();
    if (news) toast(t(news));
  }

  function save(): void {
    const given = name.trim();
    const found = findProblem(given);
    setProblem(found);
    if (found) return;
    if (!row) {
      const ours = game.tables[table]?.find((each) => !findRow(rows, each.id) && isCalled(each, given));
      const id = ours?.id ?? idForNewRow(state, table, given, rows);
      return void store([...rows, { ...cells, id, name: ours ? undefined : given, source: 'own' }]);
    }
    // One of the game's rows that keeps the game's name goes on being translated.
    const original = findRow(game.tables[table] ?? [], row.id);
    const isOriginalName = original && t(rowName(table, original)) === given;
    void store(
      withRow(rows, { ...editedRow(row, cells, vouched), name: isOriginalName ? undefined : given }),
    );
  }

  const remove = row && (
    <Button
      variant="danger"
      icon={Trash2}
      onClick={() =>
        void store(
          rows.filter(({ id }) => id !== row.id),
          carriers && say('rules.table.left-with', { names: carriers }),
        )
      }
    >
      {t('ui.delete')}
    </Button>
  );
  return (
    <TableDialog
      title={row ? oldName : t('rules.table.add')}
      problem={problem && t(problem)}
      other={remove}
      onSave={save}
      onClose={onClose}
    >
      <DraftNotice of={draft} />
      <TextField
        label={t('rules.table.name')}
        value={name}
        maxLength={LIMITS.name}
        data-column="name"
        data-autofocus={row ? undefined : true}
        onChange={(typed) => draft.change({ name: typed })}
      />
      <div className="row-fields">
        {columns.map(
          (column) =>
            column.kind !== 'flag' && (
              <div key={column.id} data-column={column.id} data-kind={column.kind}>
                <CellField
                  table={table}
                  column={column}
                  label={labelOf(column)}
                  value={cells[column.id]}
                  onChange={(cell) => set(column, cell)}
                />
              </div>
            ),
        )}
      </div>
      {flags.length > 0 && (
        <ChipGroup label={t('rules.table.notes')}>
          {flags.map((column) => (
            <Chip
              key={column.id}
              data-column={column.id}
              pressed={cells[column.id] === true}
              onClick={() => set(column, !cells[column.id])}
            >
              {labelOf(column)}
            </Chip>
          ))}
        </ChipGroup>
      )}
      {columns.some(isMarked) && (
        <Switch
          label={t('rules.table.vouch')}
          hint={t('rules.table.vouch.hint')}
          checked={vouched}
          onChange={(on) => draft.change({ vouched: on })}
        />
      )}
      {carriers && (
        <p className="small muted" data-carriers>
          {t('rules.table.carriers', { names: carriers })}
        </p>
      )}
    </TableDialog>
  );
}
