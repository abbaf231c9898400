import type { ReactNode } from 'react';
import type { Row } from '../../../../engine/state.ts';
import type { Tassar } from '../../../../games/tassar/types.ts';
import { useT } from '../../../app/language.tsx';
import { useTable } from '../../../app/table-context.ts';
import { OneOf } from '../../../cast/editor/parts.tsx';
import { idsWith, nameInTable } from '../../../cast/sheet/row-names.ts';
import type { SheetEditorProps } from '../../kit.ts';

type RowFieldProps = SheetEditorProps<Tassar> & {
  readonly field: 'species' | 'armour' | 'shield';
  readonly table: string;
  readonly rows: readonly Row[];
};

export function RowField({ field, table, rows, sheet, onChange }: RowFieldProps): ReactNode {
  const t = useT();
  const book = useTable();
  const value = sheet[field];
  const options = idsWith(rows, value ? [value] : []).map((id) => ({
    id,
    label: t(nameInTable(book, table, id)),
  }));
  return (
    <OneOf
      label={t(`field.${field}`)}
      options={[{ id: '', label: t('cast.none') }, ...options]}
      value={value ?? ''}
      onChange={(id) => onChange({ [field]: id || null })}
    />
  );
}
