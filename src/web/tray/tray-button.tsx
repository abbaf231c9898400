import { Dice5 } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import type { Character } from '../../engine/state.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { IconButton } from '../ui/button.tsx';

const DiceTray = lazy(async () => ({ default: (await import('./dice-tray.tsx')).DiceTray }));

/** A player rolls as the character that they have `selected`, so a seat that only watches has no tray. */
export function TrayButton({ selected }: { readonly selected: Character | undefined }): ReactNode {
  const t = useT();
  const { isGm } = useTable();
  const [open, setOpen] = useState(false);
  if (!isGm && !selected) return null;
  return (
    <>
      <IconButton icon={Dice5} label={t('roll.tray')} data-tray onClick={() => setOpen(true)} />
      <Suspense>
        {open && <DiceTray by={isGm ? undefined : selected?.id} onClose={() => setOpen(false)} />}
      </Suspense>
    </>
  );
}
