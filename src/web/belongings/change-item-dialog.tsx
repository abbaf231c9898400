import { Check, ChevronLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { itemName } from '../../engine/belongings/items.ts';
import type { Item } from '../../engine/belongings/types.ts';
import type { Command } from '../../engine/perform.ts';
import type { Character } from '../../engine/state.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { useDraft } from '../drafts/use-draft.ts';
import { Button } from '../ui/button.tsx';
import { DealDialog } from './deal-dialog.tsx';
import { ItemFields } from './item-fields.tsx';

type Props = {
  readonly owner: Character;
  readonly item: Item;
  readonly onClose: () => void;
  readonly onBack: () => void;
};

export function ChangeItemDialog({ owner, item, onClose, onBack }: Props): ReactNode {
  const t = useT();
  const { state } = useTable();
  const draft = useDraft(`item/${owner.id}/${item.name ?? item.kind}`, { item: { ...item, count: 1 } });
  const now = draft.value.item;
  const name = now.name?.trim();
  const differing = (field: 'for' | 'power'): string | null | undefined =>
    now[field] === item[field] ? undefined : (now[field] ?? null);
  const command: Command = {
    do: 'change-item',
    who: owner.id,
    item,
    name,
    for: differing('for'),
    power: differing('power'),
  };
  const back = (): void => {
    draft.discard();
    onBack();
  };
  return (
    <DealDialog
      title={t(itemName(state, item))}
      command={draft.unsaved && name !== '' ? command : undefined}
      action={t('ui.save')}
      icon={Check}
      buttons={
        <Button icon={ChevronLeft} onClick={back}>
          {t('ui.back')}
        </Button>
      }
      onDone={() => {
        draft.discard();
        onClose();
      }}
      onClose={onClose}
    >
      <ItemFields item={now} onChange={(changed) => draft.change({ item: changed })} />
    </DealDialog>
  );
}
