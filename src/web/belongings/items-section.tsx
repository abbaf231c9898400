import { Check, Pencil, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { itemName, stacked, traitsOf } from '../../engine/belongings/items.ts';
import type { Item } from '../../engine/belongings/types.ts';
import { LIMITS } from '../../engine/limits.ts';
import type { Profile } from '../../engine/state.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { NumberCell } from '../cast/editor/number-cell.tsx';
import { EntryRow, Section } from '../cast/editor/parts.tsx';
import { useJoined } from '../cast/sheet/blocks.tsx';
import { Button, IconButton } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { AmountField } from './amount-field.tsx';
import { ItemFields } from './item-fields.tsx';
import { ItemPicker } from './item-picker.tsx';

type DetailsProps = {
  readonly item: Item;
  readonly onChange: (item: Item) => void;
  readonly onClose: () => void;
};

/** The sheet can be saved at any moment, so it keeps the last name while the box is empty. */
function Details({ item, onChange, onClose }: DetailsProps): ReactNode {
  const t = useT();
  const { state } = useTable();
  const [typed, setTyped] = useState(item);
  const change = (now: Item): void => {
    setTyped(now);
    if (now.name?.trim() !== '') onChange(now);
  };
  const done = (
    <Button variant="primary" icon={Check} onClick={onClose}>
      {t('cast.done')}
    </Button>
  );
  return (
    <Dialog title={t(itemName(state, item))} footer={done} onClose={onClose}>
      <ItemFields item={typed} onChange={change} />
    </Dialog>
  );
}

type Goods = Pick<Profile, 'items' | 'cash'>;

type Props = { readonly of: Goods; readonly onChange: (changes: Goods) => void };

export function ItemsFields({ of: { items = [], cash = 0 }, onChange }: Props): ReactNode {
  const t = useT();
  const joined = useJoined();
  const { state } = useTable();
  const [open, setOpen] = useState<'new' | number>();
  const close = (): void => setOpen(undefined);
  const set = (at: number, item: Item): void => onChange({ items: items.with(at, item) });
  const add = (item: Item): void => {
    close();
    onChange({ items: stacked(state, [...items, item]) });
  };
  return (
    <>
      <AmountField
        label={t('goods.money')}
        value={cash || undefined}
        placeholder={0}
        onChange={(amount = 0) => onChange({ cash: amount })}
      />
      {items.length > 0 && (
        <div>
          {items.map((item, at) => {
            const name = itemName(state, item);
            return (
              <EntryRow
                key={at}
                name={t(name)}
                detail={joined(traitsOf(state, item))}
                onRemove={() => onChange({ items: items.toSpliced(at, 1) })}
              >
                <NumberCell
                  label={t('goods.count-of', { item: name })}
                  value={item.count}
                  min={0}
                  max={LIMITS.number}
                  onChange={(count) => set(at, { ...item, count })}
                />
                <IconButton
                  icon={Pencil}
                  label={`${t('goods.change')}: ${t(name)}`}
                  onClick={() => setOpen(at)}
                />
                {open === at && <Details item={item} onChange={(now) => set(at, now)} onClose={close} />}
              </EntryRow>
            );
          })}
        </div>
      )}
      <Button
        icon={Plus}
        disabled={items.length >= LIMITS.items}
        aria-haspopup="dialog"
        onClick={() => setOpen('new')}
      >
        {t('goods.add-item')}
      </Button>
      {open === 'new' && <ItemPicker title={t('goods.add-item')} onPick={add} onClose={close} />}
    </>
  );
}

/** In the sheet editor. */
export const ItemsSection = (props: Props): ReactNode => (
  <Section title={useT()('goods.title')}>
    <ItemsFields {...props} />
  </Section>
);
