import { Coins, Plus, ShoppingBag } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { areAlike, itemName, traitsOf } from '../../engine/belongings/items.ts';
import type { Item } from '../../engine/belongings/types.ts';
import type { Character, Recruit } from '../../engine/state.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { useJoined } from '../cast/sheet/blocks.tsx';
import { Button } from '../ui/button.tsx';
import { GoodsLine } from './goods-line.tsx';
import { ItemDialog } from './item-dialog.tsx';
import { LootButton } from './loot-button.tsx';
import { MoneyDialog } from './money-dialog.tsx';
import { ShopDialog } from './shop-dialog.tsx';

type Props = {
  readonly of: Pick<Recruit, 'items' | 'cash'>;
  /** They are at the table, and this seat keeps their things. */
  readonly owner: Character | undefined;
};

/** Someone's money and items. A tap on a line opens what can be done with it. */
export function BelongingsList({ of: { items = [], cash = 0 }, owner }: Props): ReactNode {
  const t = useT();
  const joined = useJoined();
  const { state, isGm } = useTable();
  const [open, setOpen] = useState<'money' | 'add' | 'buy' | Item>();
  const close = (): void => setOpen(undefined);
  // The list is replaced whenever anything on it changes.
  const item =
    typeof open === 'object' &&
    (items.find((each) => each === open) ?? items.find((each) => areAlike(state, each, open)));
  if (item === undefined) close();
  const opener = (what: typeof open): (() => void) | false => owner !== undefined && (() => setOpen(what));
  return (
    <>
      <div>
        {(owner !== undefined || cash > 0) && (
          <GoodsLine icon={Coins} label={t('goods.money')} figure={cash} onOpen={opener('money')} />
        )}
        {items.map((each, at) => (
          <GoodsLine
            key={at}
            label={t(itemName(state, each))}
            detail={joined(traitsOf(state, each))}
            figure={each.count}
            onOpen={opener(each)}
          />
        ))}
      </div>
      {owner && (
        <div className="row">
          <Button icon={Plus} onClick={() => setOpen('add')}>
            {t('goods.add-item')}
          </Button>
          <Button icon={ShoppingBag} onClick={() => setOpen('buy')}>
            {t('goods.buy')}
          </Button>
          {isGm && <LootButton of={owner} />}
        </div>
      )}
      {owner && open === 'money' && <MoneyDialog holder={owner} onClose={close} />}
      {owner && (open === 'add' || open === 'buy') && (
        <ShopDialog takers={[owner]} buying={open === 'buy'} onClose={close} />
      )}
      {owner && item && <ItemDialog owner={owner} item={item} onClose={close} />}
    </>
  );
}
