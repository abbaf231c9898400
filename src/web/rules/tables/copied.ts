import type { Row, State } from '../../../engine/state.ts';
import { findRow } from '../../../engine/rows.ts';
import { rowName } from '../../../engine/text.ts';
import { writeCsv } from '../../../files/reading/csv.ts';
import { PLAIN_VOCABULARY } from '../../../files/reading/vocabulary.ts';
import type { Translator } from '../../../text/translator.ts';
import { cellText, columnName } from './cells.ts';
import { cellOf, type Column, type TableShape } from './columns.ts';

/** A table as cells for a spreadsheet, in the reader's language. Pasted back, they say the same. */
export function copiedCells(
  t: Translator,
  tables: State['tables'],
  { id: table, columns }: TableShape,
): string {
  function written(row: Row, column: Column): string {
    const cell = cellOf(row, column);
    if (cell === undefined || cell === null) return '';
    if (typeof cell === 'boolean') return PLAIN_VOCABULARY.wordsIn(t.language, cell ? 'yes' : 'no')[0] ?? '';
    if (typeof cell === 'number') return String(cell).replace('.', t.number(0.5).charAt(1));
    if (column.kind === 'dice' || column.kind === 'text') return cell;
    const isLost =
      column.kind === 'row' && !column.tables.some((other) => findRow(tables[other] ?? [], cell));
    return isLost ? '' : cellText(t, tables, table, column, cell);
  }
  const lines = [
    [t.text('rules.table.name'), ...columns.map((column) => columnName(t, table, column))],
    ...(tables[table] ?? []).map((row) => [
      t.text(rowName(table, row)),
      ...columns.map((column) => written(row, column)),
    ]),
  ];
  // The clipboard needs no byte order mark.
  return writeCsv(lines, '\t').slice(1);
}
