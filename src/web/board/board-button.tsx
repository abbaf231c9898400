import { Map } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { useT } from '../app/language.tsx';
import { IconButton } from '../ui/button.tsx';

const BoardPicker = lazy(async () => ({ default: (await import('./editor/board-picker.tsx')).BoardPicker }));
const BoardEditor = lazy(async () => ({ default: (await import('./editor/board-editor.tsx')).BoardEditor }));

/** The GM's way to a board, and all that a fight without one shows of it. */
export function BoardButton(): ReactNode {
  const t = useT();
  const [open, setOpen] = useState<'picker' | 'editor'>();
  const close = (closed: typeof open): void => setOpen((now) => (now === closed ? undefined : now));
  return (
    <>
      <IconButton icon={Map} label={t('board.pick')} data-board-menu onClick={() => setOpen('picker')} />
      <Suspense>
        {open === 'picker' && (
          <BoardPicker onClose={() => close('picker')} onDraw={() => setOpen('editor')} />
        )}
        {open === 'editor' && <BoardEditor onClose={() => close('editor')} />}
      </Suspense>
    </>
  );
}
