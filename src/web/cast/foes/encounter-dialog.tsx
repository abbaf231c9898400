import type { ReactNode } from 'react';
import type { Board } from '../../../engine/board/types.ts';
import { LIMITS } from '../../../engine/limits.ts';
import type { Recruit } from '../../../engine/state.ts';
import { say, words } from '../../../engine/text.ts';
import { useT } from '../../app/language.tsx';
import { useTable } from '../../app/table-context.ts';
import { unplaced } from '../../board/deploy.ts';
import { DraftNotice } from '../../drafts/draft-notice.tsx';
import { useDraft } from '../../drafts/use-draft.ts';
import { FoesVerdict } from '../../lab/verdict/foes-verdict.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Switch, TextField } from '../../ui/fields.tsx';
import { toast } from '../../ui/toast.tsx';
import { freeShelfName } from '../recruits.ts';
import { FoePicker, PickedLine } from './foe-picker.tsx';
import { chosen, withMore } from './picks.ts';

type Props = {
  readonly cast: readonly Recruit[];
  readonly board?: Board;
  /** The name of the saved encounter that is being edited. */
  readonly replacing?: string;
  readonly onClose: () => void;
};

export function EncounterDialog({ cast: initial, board, replacing, onClose }: Props): ReactNode {
  const t = useT();
  const { state, act } = useTable();
  const isFromPicks = replacing === undefined && initial.length > 0;
  const draft = useDraft(isFromPicks ? 'picks-as-encounter' : `encounter/${replacing ?? ''}`, {
    name: replacing ?? '',
    picks: withMore([], initial),
    keepsBoard: true,
  });
  const { name: typed, picks, keepsBoard } = draft.value;
  const cast = chosen(picks);
  const others = state.encounters.filter(({ name }) => name !== replacing);
  const save = async (): Promise<void> => {
    const name = freeShelfName(typed.trim() || t('cast.encounter'), others);
    const saved = say('event.saved', { name: words(name) });
    const isRenamed = replacing !== undefined && replacing !== name;
    const also = isRenamed ? [{ do: 'forget-encounter', name: replacing } as const] : undefined;
    const encounter = board && keepsBoard ? { name, cast, board } : { name, cast: cast.map(unplaced) };
    if (!(await draft.save(() => act({ do: 'save-encounter', encounter }, { also })))) return;
    toast(t(saved));
    onClose();
  };
  const footer = (
    <>
      <FoesVerdict
        when="later"
        board={keepsBoard ? board : undefined}
        picks={picks}
        onChange={(picked) => draft.change({ picks: picked })}
      />
      <PickedLine cast={cast} />
      <Button variant="primary" disabled={cast.length === 0} onClick={() => void save()}>
        {t('ui.save')}
      </Button>
    </>
  );
  return (
    <Dialog title={replacing ?? t('cast.new-encounter')} wide footer={footer} onClose={onClose}>
      <DraftNotice of={draft} />
      <TextField
        label={t('cast.encounter-name')}
        value={typed}
        maxLength={LIMITS.name}
        data-autofocus
        onChange={(name) => draft.change({ name })}
      />
      {board && (
        <Switch
          label={t('board.with-board')}
          checked={keepsBoard}
          onChange={(on) => draft.change({ keepsBoard: on })}
        />
      )}
      <FoePicker picks={picks} onChange={(picked) => draft.change({ picks: picked })} />
    </Dialog>
  );
}
