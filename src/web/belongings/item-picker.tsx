import './belongings.css';
import type { ReactNode } from 'react';
import type { Item, ItemRow } from '../../engine/belongings/types.ts';
import { LIMITS } from '../../engine/limits.ts';
import { isStandIn } from '../../engine/rows.ts';
import { rowName } from '../../engine/text.ts';
import { STAND_IN_MARK } from '../../text/stand-ins.ts';
import { useT, useTranslator } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { useDraft } from '../drafts/use-draft.ts';
import { Dialog } from '../ui/dialog.tsx';
import { TextField } from '../ui/fields.tsx';
import { StandInNote } from '../ui/stand-in.tsx';

type Props = {
  readonly title: string;
  readonly withPrices?: boolean;
  readonly onPick: (item: Item) => void;
  readonly onClose: () => void;
};

/** One of the table's items, or whatever is typed. */
export function ItemPicker({ title, withPrices = false, onPick, onClose }: Props): ReactNode {
  const t = useT();
  const { number } = useTranslator();
  const { state } = useTable();
  const draft = useDraft('new-item', { name: '' });
  const name = draft.value.name.trim();
  const labelOf = (row: ItemRow): string => t(rowName('items', row));
  const rows = state.tables.items.filter((row) => labelOf(row).toLowerCase().includes(name.toLowerCase()));
  const exact = rows.find((row) => labelOf(row).length === name.length);
  const pick = (row: ItemRow | undefined): void => {
    draft.discard();
    onPick(row ? { kind: row.id, count: 1 } : { name, count: 1 });
  };
  return (
    <Dialog title={title} wide onClose={onClose}>
      <TextField
        label={t('goods.search')}
        value={draft.value.name}
        maxLength={LIMITS.name}
        enterKeyHint="done"
        onChange={(text) => draft.change({ name: text })}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || !name) return;
          // Or the same key would press whatever gets the focus next.
          event.preventDefault();
          pick(exact);
        }}
      />
      <div className="goods-grid">
        {name && !exact && (
          <button type="button" className="chip" data-own-item onClick={() => pick(undefined)}>
            <b>{name}</b> <span className="chip-hint">{t('goods.own-item')}</span>
          </button>
        )}
        {rows.map((row) => (
          <button key={row.id} type="button" className="chip" data-option={row.id} onClick={() => pick(row)}>
            <b>{labelOf(row)}</b>{' '}
            {withPrices && (
              <span className="chip-hint">
                {number(row.price)}
                {isStandIn(row, 'price') && STAND_IN_MARK}
              </span>
            )}
          </button>
        ))}
      </div>
      {withPrices && rows.some((row) => isStandIn(row, 'price')) && <StandInNote />}
    </Dialog>
  );
}
