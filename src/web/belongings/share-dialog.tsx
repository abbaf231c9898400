import { HandCoins } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { cashOf, type Holder, holderName, PURSE } from '../../engine/belongings/holdings.ts';
import { partyOf } from '../../engine/belongings/sharing.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { Chip, ChipPicker } from '../ui/chips.tsx';
import { AmountField } from './amount-field.tsx';
import { DealDialog } from './deal-dialog.tsx';
import { useSeveral } from './people.tsx';

type Props = {
  /** Without one, the GM picks between new money and the purse. */
  readonly payer?: Holder;
  readonly initial?: number;
  readonly onClose: () => void;
};

export function ShareDialog({ payer, initial, onClose }: Props): ReactNode {
  const t = useT();
  const { game, state } = useTable();
  const [source, setSource] = useState<'new' | 'purse'>('new');
  const [cash, setCash] = useState(initial);
  const [each, setEach] = useState(false);
  const [party, partyField] = useSeveral(t('goods.among'), partyOf(game, state));
  const from = payer ?? (source === 'purse' ? PURSE : undefined);
  const purse = cashOf(state, PURSE);
  const all = from && cashOf(state, from);
  const paying = from === PURSE ? { fromPurse: true } : { by: from?.id };
  const isFilled = party.length > 0 && Boolean(cash ?? all);
  return (
    <DealDialog
      title={t('goods.share')}
      command={isFilled ? { do: 'share-out', ...paying, cash, each, party } : undefined}
      action={t('goods.share')}
      icon={HandCoins}
      onClose={onClose}
    >
      {!payer && purse > 0 && (
        <ChipPicker
          label={t('goods.source')}
          options={[
            { id: 'new', label: t('goods.new-money') },
            { id: 'purse', label: t(holderName(PURSE)), hint: t('goods.has', { amount: purse }) },
          ]}
          value={source}
          onChange={setSource}
        />
      )}
      <AmountField label={t('goods.amount')} value={cash} placeholder={all} onChange={setCash} />
      <div className="row">
        <Chip pressed={each} onClick={() => setEach(!each)}>
          {t('goods.each')}
        </Chip>
      </div>
      {partyField}
    </DealDialog>
  );
}
