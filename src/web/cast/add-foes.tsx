import { BookmarkPlus, EyeOff, Map } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Recruit } from '../../engine/state.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { unplaced } from '../board/deploy.ts';
import { DraftNotice } from '../drafts/draft-notice.tsx';
import { useDraft } from '../drafts/use-draft.ts';
import { FoesVerdict } from '../lab/verdict/foes-verdict.tsx';
import { Button, IconButton } from '../ui/button.tsx';
import { Chip } from '../ui/chips.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { EncounterDialog } from './foes/encounter-dialog.tsx';
import { FoePicker, PickedLine } from './foes/foe-picker.tsx';
import { chosen, withMore } from './foes/picks.ts';
import { useBringIn } from './foes/use-bring-in.ts';
import { headcount } from './recruits.ts';

export function AddFoes({ onClose }: { readonly onClose: () => void }): ReactNode {
  const t = useT();
  const bringIn = useBringIn();
  const draft = useDraft('add-foes', { picks: [] as readonly Recruit[], hidden: false, boardOf: '' });
  const { picks, hidden, boardOf } = draft.value;
  const board = useTable().state.encounters.find(({ name }) => name === boardOf)?.board;
  const [stage, setStage] = useState<'picking' | 'sending' | 'saving'>('picking');
  const cast = chosen(picks);
  const add = async (): Promise<void> => {
    setStage('sending');
    if (await draft.save(() => bringIn({ cast, board }, hidden))) onClose();
    else setStage('picking');
  };
  const footer = (
    <>
      <FoesVerdict
        when="now"
        board={board}
        picks={picks}
        onChange={(picked) => draft.change({ picks: picked })}
      />
      <PickedLine cast={cast} />
      {board && (
        <Chip pressed onClick={() => draft.change({ boardOf: '', picks: withMore([], picks.map(unplaced)) })}>
          <Map size={18} aria-hidden />
          {t('board.name')}
        </Chip>
      )}
      <Chip pressed={hidden} onClick={() => draft.change({ hidden: !hidden })}>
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
        <DraftNotice of={draft} />
        <FoePicker
          picks={picks}
          onChange={(picked) => draft.change({ picks: picked })}
          onEncounter={(encounter) =>
            draft.change({ boardOf: encounter.name, picks: withMore(picks.map(unplaced), encounter.cast) })
          }
        />
      </Dialog>
      {stage === 'saving' && (
        <EncounterDialog cast={cast} board={board} onClose={() => setStage('picking')} />
      )}
    </>
  );
}
