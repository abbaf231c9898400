import type { ReactNode } from 'react';
import { itemName, powerIn, weaponFor } from '../../engine/belongings/items.ts';
import type { Item } from '../../engine/belongings/types.ts';
import { nameInRulebook } from '../../engine/deleted-rows.ts';
import { LIMITS } from '../../engine/limits.ts';
import { given } from '../../engine/same.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { Select, TextField } from '../ui/fields.tsx';

type Props = { readonly item: Item; readonly onChange: (item: Item) => void };

const COLUMNS = {
  for: { table: 'weapons', valueOf: weaponFor },
  power: { table: 'powers', valueOf: powerIn },
} as const;

function RowField({ item, onChange, column }: Props & { readonly column: keyof typeof COLUMNS }): ReactNode {
  const t = useT();
  const { game, state } = useTable();
  const { table, valueOf } = COLUMNS[column];
  const value = valueOf(state, item);
  const rows = (state.tables[table] ?? []).map(({ id }) => id);
  const fitting = column === 'for' ? rows.filter((id) => game.armoury.shoots(state, id)) : rows;
  const options = [...new Set([...fitting, ...(value === undefined ? [] : [value])])].map((id) => ({
    id,
    label: t(nameInRulebook(state, table, id)),
  }));
  // What comes from the item's kind can be changed, but not taken away.
  const mayLack = valueOf(state, { kind: item.kind, count: 0 }) === undefined;
  return (
    <Select
      label={t(`column.items.${column}`)}
      options={mayLack ? [{ id: '', label: t('goods.none') }, ...options] : options}
      value={value ?? ''}
      onChange={(id) => onChange({ ...given({ ...item, [column]: id || undefined }), count: item.count })}
    />
  );
}

/** What it is for. Only the GM puts a power into an item. */
export function PurposeFields(props: Props): ReactNode {
  return (
    <>
      <RowField {...props} column="for" />
      {useTable().isGm && <RowField {...props} column="power" />}
    </>
  );
}

export function ItemFields({ item, onChange }: Props): ReactNode {
  const t = useT();
  const { state } = useTable();
  return (
    <>
      <TextField
        label={t('goods.name')}
        value={item.name ?? t(itemName(state, item))}
        maxLength={LIMITS.name}
        onChange={(name) => onChange({ ...item, name })}
      />
      <PurposeFields item={item} onChange={onChange} />
    </>
  );
}
