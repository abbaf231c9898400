import { HandCoins, Wallet } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { cashOf, type Holder, holderName, PURSE } from '../../engine/belongings/holdings.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { AddOrTake } from './add-or-take.tsx';
import { AmountField } from './amount-field.tsx';
import { GiveTo } from './people.tsx';
import { ShareDialog } from './share-dialog.tsx';
import { useDeal } from './use-deal.ts';

type Props = { readonly holder: Holder; readonly onClose: () => void };

/** An amount, and then one tap for where it goes. */
export function MoneyDialog({ holder, onClose }: Props): ReactNode {
  const t = useT();
  const { state } = useTable();
  const deal = useDeal(onClose);
  const [cash, setCash] = useState<number>();
  const [isSharing, setSharing] = useState(false);
  if (isSharing) return <ShareDialog payer={holder} initial={cash} onClose={onClose} />;

  const has = cashOf(state, holder);
  const who = holder === PURSE ? undefined : holder.id;
  const fromPurse = holder === PURSE || undefined;
  const isShort = !cash || cash > has;
  return (
    <Dialog title={t('goods.titled', { holder: holderName(holder), amount: has })} onClose={onClose}>
      <div data-form="money">
        <AmountField label={t('goods.amount')} value={cash} onChange={setCash} />
      </div>
      <AddOrTake
        add={{
          disabled: !cash,
          onClick: () =>
            deal(who === undefined ? { do: 'give', toPurse: true, cash } : { do: 'gain', who, cash }),
        }}
        take={{ disabled: isShort, onClick: () => deal({ do: 'take', who, fromPurse, cash }) }}
        takeLabel={t('goods.spend')}
      >
        <Button icon={HandCoins} data-submit disabled={has === 0} onClick={() => setSharing(true)}>
          {t('goods.share')}
        </Button>
      </AddOrTake>
      <GiveTo
        giver={who}
        disabled={isShort}
        onGive={(target) => deal({ do: 'give', by: who, fromPurse, target, cash })}
      >
        {!fromPurse && (
          <Button
            icon={Wallet}
            data-submit
            disabled={isShort}
            onClick={() => deal({ do: 'give', by: who, toPurse: true, cash })}
          >
            {t(holderName(PURSE))}
          </Button>
        )}
      </GiveTo>
    </Dialog>
  );
}
