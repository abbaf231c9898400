import { Hand, Pencil, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { powerIn, tallyOf, weaponFor } from '../../engine/belongings/items.ts';
import type { Item } from '../../engine/belongings/types.ts';
import { LIMITS } from '../../engine/limits.ts';
import { powerOfferId } from '../../engine/powers/offers.ts';
import { findRow } from '../../engine/rows.ts';
import type { Character } from '../../engine/state.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { useJoined } from '../cast/sheet/blocks.tsx';
import { OfferForm } from '../play/offer-form.tsx';
import { useOffers } from '../play/offers.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Stepper } from '../ui/stepper.tsx';
import { AddOrTake } from './add-or-take.tsx';
import { ChangeItemDialog } from './change-item-dialog.tsx';
import { aboutItem } from './item-about.ts';
import { GiveTo } from './people.tsx';
import { useDeal } from './use-deal.ts';

type Props = { readonly owner: Character; readonly item: Item; readonly onClose: () => void };

/** How many, and then one tap for what becomes of them. */
export function ItemDialog({ owner, item, onClose }: Props): ReactNode {
  const t = useT();
  const joined = useJoined();
  const { state, isGm } = useTable();
  const deal = useDeal(onClose);
  const [count, setCount] = useState(1);
  const [page, setPage] = useState<'change' | 'power'>();
  const power = findRow(state.tables.powers, powerIn(state, item));
  const offer = useOffers(power && owner).find(({ id }) => power && id === powerOfferId(owner, power, item));
  const title = t(tallyOf(state, item));
  if (page === 'change')
    return <ChangeItemDialog {...{ owner, item, onClose }} onBack={() => setPage(undefined)} />;
  if (page === 'power' && offer)
    return (
      <Dialog key={page} title={title} onClose={onClose}>
        <OfferForm offer={offer} onSent={onClose} />
      </Dialog>
    );

  const who = owner.id;
  const isAmmunition = weaponFor(state, item) !== undefined;
  const isShort = count > item.count;
  const about = aboutItem(state, item);
  const footer = (
    <>
      <Button icon={Trash2} onClick={() => deal({ do: 'take', who, item, all: true })}>
        {t(isAmmunition ? 'goods.uncount' : 'goods.strike')}
      </Button>
      <Button icon={Pencil} onClick={() => setPage('change')}>
        {t('goods.change')}
      </Button>
    </>
  );
  return (
    <Dialog title={title} footer={footer} onClose={onClose}>
      {about.length > 0 && <p className="muted goods-about">{joined(about)}</p>}
      {item.count > 0 && (power ? offer : !isAmmunition) && (
        <Button
          variant="primary"
          icon={Hand}
          onClick={() => (power ? setPage('power') : deal({ do: 'use-item', by: who, item }))}
        >
          {t(power ? 'goods.use' : 'goods.use-one')}
        </Button>
      )}
      {item.count > 0 && power && !offer && <p className="muted small">{t('goods.not-now')}</p>}
      <div data-form="item" data-field="count">
        <Stepper label={t('goods.how-many')} value={count} min={1} max={LIMITS.number} onChange={setCount} />
      </div>
      <AddOrTake
        add={(isGm || item.power === undefined) && { onClick: () => deal({ do: 'gain', who, item, count }) }}
        take={{ disabled: isShort, onClick: () => deal({ do: 'take', who, item, count }) }}
        takeLabel={t('goods.take-away')}
      />
      <GiveTo
        giver={who}
        disabled={isShort}
        onGive={(target) => deal({ do: 'give', by: who, target, item, count })}
      />
    </Dialog>
  );
}
