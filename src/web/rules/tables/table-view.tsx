import './tables.css';
import { Fragment, type ReactNode } from 'react';
import { isStandIn } from '../../../engine/rows.ts';
import { isSharedTable } from '../../../engine/shared-tables.ts';
import type { Row } from '../../../engine/state.ts';
import { useT, useTranslator } from '../../app/language.tsx';
import { useTable } from '../../app/table-context.ts';
import { SourceMark } from '../../ui/notice.tsx';
import { StandInStar } from '../../ui/stand-in.tsx';
import { columnName, shortColumnName, type ShownCell, showTable } from './cells.ts';
import { cellOf, type Grid, gridOf, type TableShape } from './columns.ts';
import { WordedRows } from './worded-rows.tsx';

export function Figure({ text, standIn }: Pick<ShownCell, 'text' | 'standIn'>): ReactNode {
  return (
    <>
      {text}
      {standIn && <StandInStar />}
    </>
  );
}

export function Notes({ notes }: { readonly notes: readonly ShownCell[] }): ReactNode {
  return notes.map((note, index) => (
    <Fragment key={note.text}>
      {index > 0 && ' · '}
      <Figure {...note} />
    </Fragment>
  ));
}

export function GridHead({ grid }: { readonly grid: Grid }): ReactNode {
  const translator = useTranslator();
  return (
    <thead>
      <tr>
        {[grid.key, ...grid.cells].map((column) => (
          <th key={column.id} scope="col">
            {shortColumnName(translator, grid.table, column)}
          </th>
        ))}
      </tr>
    </thead>
  );
}

export function GridView({ grid, rows }: { readonly grid: Grid; readonly rows: readonly Row[] }): ReactNode {
  const { number } = useTranslator();
  return (
    <table className="lookup-grid">
      <GridHead grid={grid} />
      <tbody>
        {rows.map((row) => (
          <tr key={row.id}>
            <th scope="row">
              <Figure text={number(Number(cellOf(row, grid.key)))} standIn={row.source === 'stand-in'} />
            </th>
            {grid.cells.map((column) => {
              const cell = cellOf(row, column);
              return (
                <td key={column.id}>
                  {typeof cell === 'number' && (
                    <Figure
                      text={number(cell)}
                      standIn={row.source !== 'stand-in' && isStandIn(row, column.id)}
                    />
                  )}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

type RowsProps = {
  readonly shape: TableShape;
  readonly rows: readonly Row[];
  readonly onEdit?: (row: Row) => void;
};

function RowsView({ shape, rows: stored, onEdit }: RowsProps): ReactNode {
  const t = useT();
  const translator = useTranslator();
  const { columns, rows } = showTable(translator, useTable().state.tables, shape, stored);
  const hasNotes = rows.some(({ notes }) => notes.length > 0);
  return (
    <table className="rows">
      <thead>
        <tr>
          <th scope="col">{t('rules.table.name')}</th>
          {columns.map((column) => (
            <th key={column.id} scope="col" data-kind={column.kind}>
              {columnName(translator, shape.id, column)}
            </th>
          ))}
          {hasNotes && <th scope="col">{t('rules.table.notes')}</th>}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ row, name, cells, notes }) => (
          <tr key={row.id} data-row={row.id}>
            <th scope="row">
              {onEdit ? (
                <button type="button" aria-haspopup="dialog" onClick={() => onEdit(row)}>
                  {name}
                </button>
              ) : (
                name
              )}
              {row.source === 'stand-in' && <StandInStar />}{' '}
              {row.source !== 'rules' && row.source !== 'stand-in' && <SourceMark source={row.source} />}
            </th>
            {columns.map((column, index) => (
              <td
                key={column.id}
                data-kind={column.kind}
                data-label={shortColumnName(translator, shape.id, column)}
                data-blank={cells[index]?.blank}
              >
                {cells[index] && <Figure {...cells[index]} />}
              </td>
            ))}
            {hasNotes && (
              <td className="row-notes" data-blank={notes.length === 0}>
                <Notes notes={notes} />
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Some or all of the rows of one of the campaign's tables. */
export function TableView(props: RowsProps): ReactNode {
  const { id } = props.shape;
  if (isSharedTable(id)) return <WordedRows table={id} rows={props.rows} onEdit={props.onEdit} />;
  const grid = gridOf(props.shape);
  return grid ? <GridView grid={grid} rows={props.rows} /> : <RowsView {...props} />;
}
