import { HandCoins, ShoppingBag, Wallet } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { cashOf, PURSE } from '../../engine/belongings/holdings.ts';
import { partyOf } from '../../engine/belongings/sharing.ts';
import { holds } from '../../table/seat.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { Button } from '../ui/button.tsx';
import { GoodsLine } from './goods-line.tsx';
import { LootButton } from './loot-button.tsx';
import { MoneyDialog } from './money-dialog.tsx';
import { ShareDialog } from './share-dialog.tsx';
import { ShopDialog } from './shop-dialog.tsx';

/** The party's money at camp. Only the GM spends it. */
export function PursePanel(): ReactNode {
  const t = useT();
  const { game, state, view, isGm } = useTable();
  const [open, setOpen] = useState<'money' | 'share' | 'buy'>();
  const close = (): void => setOpen(undefined);
  const takers = partyOf(game, state).filter(({ id }) => holds(view.seat, id));
  const purse = cashOf(state, PURSE);
  if (takers.length === 0 && purse === 0) return null;
  return (
    <div className="panel row goods-purse">
      <GoodsLine
        icon={Wallet}
        label={t('goods.purse')}
        figure={purse}
        onOpen={isGm && (() => setOpen('money'))}
      />
      {isGm && takers.length > 0 && (
        <Button icon={HandCoins} onClick={() => setOpen('share')}>
          {t('goods.share')}
        </Button>
      )}
      {takers.length > 0 && (
        <Button icon={ShoppingBag} onClick={() => setOpen('buy')}>
          {t('goods.buy')}
        </Button>
      )}
      {isGm && <LootButton />}
      {open === 'money' && <MoneyDialog holder={PURSE} onClose={close} />}
      {open === 'share' && <ShareDialog onClose={close} />}
      {open === 'buy' && <ShopDialog takers={takers} buying onClose={close} />}
    </div>
  );
}
