import type { ReactNode } from 'react';
import { isSharedTable } from '../../../engine/shared-tables.ts';
import type { Source } from '../../../engine/terms.ts';
import { rowName } from '../../../engine/text.ts';
import { useTranslator } from '../../app/language.tsx';
import { useTable } from '../../app/table-context.ts';
import { useJoined } from '../../cast/sheet/blocks.tsx';
import { shortColumnName, type ShownRow, showTable } from './cells.ts';
import { gridOf, type TableShape } from './columns.ts';
import { rowInWords } from './row-words.ts';
import { Figure, GridView, Notes } from './table-view.tsx';

const MARKS: Partial<Record<Source, string>> = { 'stand-in': '*', own: '†' };

/** A row's name and notes share a line up to this many letters. */
const SHARED_LINE = 28;

const markedName = ({ name, row }: Pick<ShownRow, 'name' | 'row'>): string =>
  name + (MARKS[row.source] ?? '');

/** A table in as little room as it can be read in. */
export function PrintedTable({ shape }: { readonly shape: TableShape }): ReactNode {
  const translator = useTranslator();
  const joined = useJoined();
  const book = useTable();
  const { tables } = book.state;
  const { id } = shape;
  if (isSharedTable(id)) {
    return tables[id].map((row) => (
      <p key={row.id}>
        <b>{markedName({ row, name: translator.text(rowName(id, row)) })}</b>{' '}
        {joined(rowInWords(book, id, row))}
      </p>
    ));
  }
  const grid = gridOf(shape);
  if (grid) return <GridView grid={grid} rows={tables[shape.id] ?? []} />;
  const { columns, rows } = showTable(translator, tables, shape);
  if (columns.length === 1 && rows.every(({ notes }) => notes.length === 0)) {
    return (
      <p className="printed-list">
        {rows.map((each) => (
          <span key={each.row.id}>
            <b>{markedName(each)}</b> {each.cells[0] && <Figure {...each.cells[0]} />}
          </span>
        ))}
      </p>
    );
  }
  return (
    <table className="printed-rows">
      <thead>
        <tr>
          <th scope="col">{translator.text('rules.table.name')}</th>
          {columns.map((column) => (
            <th key={column.id} scope="col" data-kind={column.kind}>
              {shortColumnName(translator, shape.id, column)}
            </th>
          ))}
        </tr>
      </thead>
      {rows.map((each) => {
        const { row, name, cells, notes } = each;
        const ownLine =
          notes.length > 0 && [name, ...notes.map(({ text }) => text)].join(' ').length > SHARED_LINE;
        return (
          <tbody key={row.id}>
            <tr>
              <th scope="row">
                {markedName(each)}
                {!ownLine && notes.length > 0 && (
                  <span className="row-notes">
                    <Notes notes={notes} />
                  </span>
                )}
              </th>
              {cells.map((cell, index) => (
                <td key={index} data-kind={columns[index]?.kind}>
                  {cell.blank ? '–' : <Figure {...cell} />}
                </td>
              ))}
            </tr>
            {ownLine && (
              <tr>
                <td className="row-notes" colSpan={columns.length + 1}>
                  <Notes notes={notes} />
                </td>
              </tr>
            )}
          </tbody>
        );
      })}
    </table>
  );
}
