import './worded-rows.css';
import type { ReactNode } from 'react';
import type { Mark } from '../../../engine/conditions/terms.ts';
import type { SharedTable } from '../../../engine/shared-tables.ts';
import type { Row } from '../../../engine/state.ts';
import { rowName } from '../../../engine/text.ts';
import { useT } from '../../app/language.tsx';
import { useTable } from '../../app/table-context.ts';
import { useJoined } from '../../cast/sheet/blocks.tsx';
import { MARK_ICONS } from '../../conditions/mark-icons.ts';
import { Icon } from '../../ui/icon.tsx';
import { SourceMark } from '../../ui/notice.tsx';
import { StandInStar } from '../../ui/stand-in.tsx';
import { rowInWords } from './row-words.ts';

type Props = { readonly table: SharedTable; readonly row: Row & { readonly mark?: Mark } };

/** What a row does, under whatever is given as its heading. */
export function WordedRow({ table, row, children }: Props & { readonly children?: ReactNode }): ReactNode {
  const joined = useJoined();
  const book = useTable();
  return (
    <div className="worded-row">
      {row.mark && <Icon of={MARK_ICONS[row.mark]} size={22} aria-hidden />}
      <div className="grow">
        {children}
        <p>{joined(rowInWords(book, table, row))}</p>
      </div>
    </div>
  );
}

type ListProps = Pick<Props, 'table'> & {
  readonly rows: readonly Row[];
  readonly onEdit?: (row: Row) => void;
};

/** For the tables whose rows use few of many columns. */
export function WordedRows({ table, rows, onEdit }: ListProps): ReactNode {
  const t = useT();
  return (
    <ul className="worded-rows">
      {rows.map((row) => {
        const name = t(rowName(table, row));
        return (
          <li key={row.id} className="worded-entry" data-row={row.id} data-editable={onEdit !== undefined}>
            <WordedRow table={table} row={row}>
              {onEdit ? (
                <button type="button" aria-haspopup="dialog" onClick={() => onEdit(row)}>
                  {name}
                </button>
              ) : (
                <b>{name}</b>
              )}
              {(row.source === 'stand-in' || row.standIns !== undefined) && <StandInStar />}{' '}
              {row.source !== 'stand-in' && <SourceMark source={row.source} />}
            </WordedRow>
          </li>
        );
      })}
    </ul>
  );
}
