import {
  BookCheck,
  Eye,
  NotebookText,
  PanelTopClose,
  Pencil,
  RotateCcw,
  ScrollText,
  Undo2,
} from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { whereNow } from '../../../engine/adventures/bookmark.ts';
import { isInSpotlight } from '../../../engine/adventures/showing.ts';
import type { Adventure } from '../../../engine/adventures/types.ts';
import { words } from '../../../engine/text.ts';
import { useT } from '../../app/language.tsx';
import { useTable } from '../../app/table-context.ts';
import { MoreMenu } from '../../cast/more-menu.tsx';
import { IconButton } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { adventurePath, scenePath } from '../editor/paths.ts';
import { leaveScene } from './leaving.ts';
import { ShowButton } from './showing-steps.tsx';
import { Sign } from './step.tsx';
import { GmNotes } from './texts.tsx';

/** Those of earlier scenes too. */
function GivenHandouts(): ReactNode {
  const t = useT();
  const { state, act } = useTable();
  return state.handouts?.map(({ id, name }) => (
    <div key={id} className="step-line">
      <ShowButton
        kind="handout"
        standing="used"
        isShowing={isInSpotlight(state, 'handout', id)}
        command={{ do: 'spotlight', handout: id }}
        sign={<Sign of={ScrollText} />}
        title={name}
      />
      <IconButton
        icon={Undo2}
        label={t('running.take-back', { name: words(name) })}
        onClick={() => void act({ do: 'take-handout', handout: id })}
      />
    </div>
  ));
}

export function AdventureMenu({
  adventure,
  onFold,
}: {
  readonly adventure: Adventure;
  readonly onFold: () => void;
}): ReactNode {
  const t = useT();
  const table = useTable();
  const { state } = table;
  const [, navigate] = useLocation();
  const [open, setOpen] = useState<'notes' | 'handouts'>();
  const scene = whereNow(state)?.scene;
  const close = (): void => setOpen(undefined);
  return (
    <>
      <MoreMenu
        about={adventure.name}
        items={[
          Boolean(adventure.notes) && {
            label: t('running.about'),
            icon: NotebookText,
            run: () => setOpen('notes'),
          },
          Boolean(state.handouts) && {
            label: t('running.handouts'),
            icon: Eye,
            run: () => setOpen('handouts'),
          },
          {
            label: t('running.edit'),
            icon: Pencil,
            run: () => navigate(scene ? scenePath(adventure, scene) : adventurePath(adventure)),
          },
          { label: t('running.fold'), icon: PanelTopClose, run: onFold },
          Boolean(state.bookmark?.visits) && {
            label: t('running.afresh'),
            icon: RotateCcw,
            run: () =>
              void leaveScene(table, { do: 'open-adventure', adventure: adventure.id, afresh: true }),
          },
          {
            label: t('running.close'),
            icon: BookCheck,
            run: () => void leaveScene(table, { do: 'close-adventure' }),
          },
        ]}
      />
      {open === 'notes' && (
        <Dialog title={adventure.name} onClose={close}>
          <GmNotes text={adventure.notes} />
        </Dialog>
      )}
      {open === 'handouts' && state.handouts && (
        <Dialog title={t('running.handouts')} onClose={close}>
          <GivenHandouts />
        </Dialog>
      )}
    </>
  );
}
