import { type ReactNode, useEffect, useState } from 'react';
import type { Character } from '../../engine/state.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { waitingAt } from '../app/waiting.ts';
import { Dialog } from '../ui/dialog.tsx';
import { BelongingsList } from './belongings-list.tsx';

type Props = { readonly owner: Character; readonly onClose: () => void };

/** For the middle of play, without leaving the screen. */
export function BelongingsDialog({ owner, onClose }: Props): ReactNode {
  const t = useT();
  const asking = waitingAt(useTable()).front[0]?.id;
  const [askingAtFirst] = useState(asking);
  // It would cover a new question, such as the dice for a herb that was just used.
  useEffect(() => {
    if (asking !== undefined && asking !== askingAtFirst) onClose();
  }, [asking, askingAtFirst, onClose]);
  return (
    <Dialog title={`${owner.name} · ${t('goods.title')}`} onClose={onClose}>
      <BelongingsList of={owner} owner={owner} />
    </Dialog>
  );
}
