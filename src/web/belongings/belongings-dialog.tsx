import type { ReactNode } from 'react';
import type { Character } from '../../engine/state.ts';
import { useT } from '../app/language.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { BelongingsList } from './belongings-list.tsx';

type Props = { readonly owner: Character; readonly onClose: () => void };

/** For the middle of play, without leaving the screen. */
export function BelongingsDialog({ owner, onClose }: Props): ReactNode {
  const t = useT();
  return (
    <Dialog title={`${owner.name} · ${t('goods.title')}`} onClose={onClose}>
      <BelongingsList of={owner} owner={owner} />
    </Dialog>
  );
}
