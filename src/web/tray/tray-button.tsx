import { lazy, type ReactNode, Suspense, useState } from 'react';
import { useRoute } from 'wouter';
import { holds } from '../../table/seat.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { Button } from '../ui/button.tsx';
import { DieFace } from '../ui/dice.tsx';

const DiceTray = lazy(async () => ({ default: (await import('./dice-tray.tsx')).DiceTray }));

/** A player rolls as their first character, so a seat that only watches has no tray. */
export function TrayButton(): ReactNode {
  const t = useT();
  const { state, view, isGm } = useTable();
  const [isPlaying] = useRoute('/play');
  const [open, setOpen] = useState(false);
  const by = isGm ? undefined : state.cast.find(({ id }) => holds(view.seat, id))?.id;
  if (!isPlaying || (!isGm && by === undefined)) return null;
  return (
    <>
      <Button
        variant="quiet"
        className="button-icon"
        aria-label={t('roll.tray')}
        title={t('roll.tray')}
        data-tray
        onClick={() => setOpen(true)}
      >
        <DieFace face={5} size={24} decorative />
      </Button>
      <Suspense>{open && <DiceTray by={by} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
