import { ChevronLeft, Plus, ShoppingBag } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { ammunitionLeft } from '../../engine/belongings/ammunition.ts';
import { cashOf, type Holder, holderName, PURSE } from '../../engine/belongings/holdings.ts';
import { itemName, weaponFor } from '../../engine/belongings/items.ts';
import type { Item } from '../../engine/belongings/types.ts';
import { LIMITS } from '../../engine/limits.ts';
import type { Command } from '../../engine/perform.ts';
import { findRow } from '../../engine/rows.ts';
import type { Character } from '../../engine/state.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { useJoined } from '../cast/sheet/blocks.tsx';
import { Button } from '../ui/button.tsx';
import { ChipPicker, type Option } from '../ui/chips.tsx';
import { Notice } from '../ui/notice.tsx';
import { Stepper } from '../ui/stepper.tsx';
import { AmountField } from './amount-field.tsx';
import { DealDialog } from './deal-dialog.tsx';
import { aboutItem } from './item-about.ts';
import { PurposeFields } from './item-fields.tsx';
import { ItemPicker } from './item-picker.tsx';
import { useOne } from './people.tsx';

type Props = {
  /** Those whom it may be for. */
  readonly takers: readonly Character[];
  /** Otherwise it is just added. */
  readonly buying: boolean;
  readonly onClose: () => void;
};

type TermsProps = Props & { readonly picked: Item; readonly onBack: () => void };

function Terms({ takers, buying, picked, onBack, onClose }: TermsProps): ReactNode {
  const t = useT();
  const joined = useJoined();
  const { game, state, isGm } = useTable();
  const listPrice = findRow(state.tables.items, picked.kind)?.price;
  const [item, setItem] = useState(picked);
  const [price, setPrice] = useState(listPrice);
  const [payer, setPayer] = useState<'own' | 'purse'>();
  const shooter = takers.find(({ sheet }) =>
    game.armoury.listed(sheet).some((id) => id === weaponFor(state, picked)),
  );
  const [taker, takerField] = useOne(t('goods.for-whom'), takers, shooter);
  if (!taker) return null;

  const total = (price ?? 0) * item.count;
  const mayUsePurse = buying && isGm && cashOf(state, PURSE) > 0;
  const isShort = cashOf(state, taker) < total && cashOf(state, PURSE) >= total;
  const paying = mayUsePurse ? (payer ?? (isShort ? 'purse' : 'own')) : 'own';
  const option = <Id extends string>(id: Id, holder: Holder): Option<Id> => ({
    id,
    label: t(holderName(holder)),
    hint: t('goods.has', { amount: cashOf(state, holder) }),
  });
  const weapon = weaponFor(state, item);
  const about = aboutItem(state, picked);
  const command: Command = buying
    ? {
        do: 'buy',
        by: taker.id,
        item,
        price: price === listPrice ? undefined : price,
        fromPurse: paying === 'purse',
      }
    : { do: 'gain', who: taker.id, item };
  return (
    <DealDialog
      title={t(itemName(state, item))}
      command={buying && price === undefined ? undefined : command}
      action={buying ? t(price === undefined ? 'goods.buy' : 'goods.buy-for', { price: total }) : t('ui.add')}
      icon={buying ? ShoppingBag : Plus}
      buttons={
        <Button icon={ChevronLeft} onClick={onBack}>
          {t('ui.back')}
        </Button>
      }
      onClose={onClose}
    >
      {about.length > 0 && <p className="muted goods-about">{joined(about)}</p>}
      <div className="goods-figures">
        <Stepper
          label={t('goods.how-many')}
          value={item.count}
          min={buying ? 1 : 0}
          max={LIMITS.number}
          onChange={(count) => setItem({ ...item, count })}
        />
        {buying && <AmountField label={t('goods.price')} value={price} onChange={setPrice} />}
      </div>
      {item.kind === undefined && <PurposeFields item={item} onChange={setItem} />}
      {takerField}
      {mayUsePurse && (
        <ChipPicker
          label={t('goods.paid-by')}
          options={[option('own', taker), option('purse', PURSE)]}
          value={paying}
          onChange={setPayer}
        />
      )}
      {weapon !== undefined && ammunitionLeft(state, taker, weapon) === Infinity && (
        <Notice>{t('goods.now-counted')}</Notice>
      )}
    </DealDialog>
  );
}

/** Picks an item, and then how many and on what terms. */
export function ShopDialog(props: Props): ReactNode {
  const t = useT();
  const [picked, setPicked] = useState<Item>();
  if (picked) return <Terms {...props} picked={picked} onBack={() => setPicked(undefined)} />;
  const title = t(props.buying ? 'goods.buy' : 'goods.add-item');
  return <ItemPicker title={title} withPrices={props.buying} onPick={setPicked} onClose={props.onClose} />;
}
