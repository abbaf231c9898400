import { BookmarkPlus, EyeOff } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Recruit } from '../../engine/state.ts';
import { useT } from '../app/language.tsx';
import { Button, IconButton } from '../ui/button.tsx';
import { Chip } from '../ui/chips.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { EncounterDialog } from './foes/encounter-dialog.tsx';
import { FoePicker, PickedLine } from './foes/foe-picker.tsx';
import { chosen } from './foes/picks.ts';
import { useBringIn } from './foes/use-bring-in.ts';
import { headcount } from './recruits.ts';

export function AddFoes({ onClose }: { readonly onClose: () => void }): ReactNode {
  const t = useT();
  const bringIn = useBringIn();
  const [picks, setPicks] = useState<readonly Recruit[]>([]);
  const [hidden, setHidden] = useState(false);
  const [stage, setStage] = useState<'picking' | 'sending' | 'saving'>('picking');
  const cast = chosen(picks);
  const add = async (): Promise<void> => {
    setStage('sending');
    if (await bringIn(cast, hidden)) onClose();
    else setStage('picking');
  };
  const footer = (
    <>
      <PickedLine cast={cast} />
      <Chip pressed={hidden} onClick={() => setHidden(!hidden)}>
        <EyeOff size={18} aria-hidden />
        {t('play.hidden')}
      </Chip>
      <IconButton
        icon={BookmarkPlus}
        variant="plain"
        label={t('cast.as-encounter')}
        disabled={cast.length === 0}
        onClick={() => setStage('saving')}
      />
      <Button
        variant="primary"
        data-submit
        disabled={cast.length === 0 || stage === 'sending'}
        onClick={() => void add()}
      >
        {cast.length === 0 ? t('ui.add') : t('cast.add-count', { count: headcount(cast) })}
      </Button>
    </>
  );
  return (
    <>
      <Dialog title={t('play.add-foes')} wide footer={footer} onClose={onClose}>
        <FoePicker picks={picks} onChange={setPicks} />
      </Dialog>
      {stage === 'saving' && <EncounterDialog cast={cast} onClose={() => setStage('picking')} />}
    </>
  );
}
