import { BookmarkPlus } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { isHero } from '../../engine/state.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { asEncounter } from '../cast/recruits.ts';
import { IconButton } from '../ui/button.tsx';

const EncounterDialog = lazy(async () => ({
  default: (await import('../cast/foes/encounter-dialog.tsx')).EncounterDialog,
}));

export function SaveEncounterButton(): ReactNode {
  const t = useT();
  const { state } = useTable();
  const [isOpen, setOpen] = useState(false);
  const foes = state.cast.filter((character) => !isHero(character));
  return (
    <>
      <IconButton
        icon={BookmarkPlus}
        label={t('board.save-encounter')}
        data-save-encounter
        onClick={() => setOpen(true)}
      />
      <Suspense>
        {isOpen && <EncounterDialog {...asEncounter(state, foes)} onClose={() => setOpen(false)} />}
      </Suspense>
    </>
  );
}
