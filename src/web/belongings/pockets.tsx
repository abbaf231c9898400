import './belongings.css';
import { Backpack, ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { itemName, tallyOf } from '../../engine/belongings/items.ts';
import type { Character } from '../../engine/state.ts';
import { say } from '../../engine/text.ts';
import { holds } from '../../table/seat.ts';
import { useTable } from '../app/table-context.ts';
import { useJoined } from '../cast/sheet/blocks.tsx';
import { Icon } from '../ui/icon.tsx';
import { BelongingsDialog } from './belongings-dialog.tsx';

/** On a hero's card at camp: what they carry, if anything. For whoever keeps it, a tap opens it. */
export function Pockets({ owner }: { readonly owner: Character }): ReactNode {
  const joined = useJoined();
  const { state, view } = useTable();
  const [isOpen, setOpen] = useState(false);
  const { cash = 0, items = [] } = owner;
  const carried = joined([
    ...(cash > 0 ? [say('goods.carried', { amount: cash })] : []),
    ...items
      .filter(({ count }) => count > 0)
      .map((item) => (item.count === 1 ? itemName(state, item) : tallyOf(state, item))),
  ]);
  if (!holds(view.seat, owner.id)) return carried && <p className="muted small">{carried}</p>;
  return (
    <>
      {carried && (
        <button
          type="button"
          className="goods-line goods-pockets"
          aria-haspopup="dialog"
          onClick={() => setOpen(true)}
        >
          <Icon of={Backpack} size={18} aria-hidden />
          <span className="grow">{carried}</span>
          <Icon of={ChevronRight} size={18} aria-hidden />
        </button>
      )}
      {isOpen && <BelongingsDialog owner={owner} onClose={() => setOpen(false)} />}
    </>
  );
}
