import { type ReactNode, useState } from 'react';
import { LIMITS } from '../../../engine/limits.ts';
import { useT, useTranslator } from '../../app/language.tsx';
import { useTable } from '../../app/table-context.ts';
import { ChipPicker, type Option } from '../../ui/chips.tsx';
import { Select, TextField } from '../../ui/fields.tsx';
import { Stepper } from '../../ui/stepper.tsx';
import { cellText } from './cells.ts';
import type { Cell, Column } from './columns.ts';

type Props = {
  readonly table: string;
  readonly column: Exclude<Column, { kind: 'flag' }>;
  readonly label: string;
  readonly value: Cell;
  readonly isWrong: boolean;
  readonly onChange: (value: Cell) => void;
};

export function CellField({ table, column, label, value, isWrong, onChange }: Props): ReactNode {
  const t = useT();
  const translator = useTranslator();
  const { tables } = useTable().state;
  const text = typeof value === 'string' ? value : '';
  const [first] = useState(text);
  const mayBeEmpty = !column.required && (column.initial === undefined || column.initial === null);
  const setText = (next: string): void => onChange(next.trim() === '' && mayBeEmpty ? column.initial : next);
  const option = (id: string): Option<string> => ({
    id,
    label: id === '' ? t('rules.table.none') : cellText(translator, tables, table, column, id),
  });
  switch (column.kind) {
    case 'number':
      return (
        <Stepper
          label={label}
          value={typeof value === 'number' ? value : undefined}
          min={column.min}
          max={column.max}
          step={column.whole ? 1 : 0.5}
          onChange={onChange}
          onClear={mayBeEmpty ? () => setText('') : undefined}
        />
      );
    case 'choice':
      return mayBeEmpty ? (
        <Select label={label} options={['', ...column.choices].map(option)} value={text} onChange={setText} />
      ) : (
        <ChipPicker label={label} options={column.choices.map(option)} value={text} onChange={setText} />
      );
    case 'row': {
      const rows = column.tables.flatMap((other) => tables[other] ?? []);
      const ids = new Set([...(mayBeEmpty ? [''] : []), ...rows.map(({ id }) => id), text]);
      return <Select label={label} options={[...ids].map(option)} value={text} onChange={setText} />;
    }
    case 'dice':
    case 'text':
      return (
        <TextField
          label={label}
          value={text === first ? cellText(translator, tables, table, column, text) : text}
          maxLength={column.maxLength ?? LIMITS.name}
          placeholder={column.kind === 'dice' ? t('rules.row.dice') : undefined}
          aria-invalid={isWrong}
          onChange={setText}
        />
      );
  }
}
