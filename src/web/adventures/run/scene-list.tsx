import { ArrowRight, ListOrdered } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { visitTo } from '../../../engine/adventures/bookmark.ts';
import { unsearched } from '../../../engine/adventures/scenes.ts';
import type { Adventure, AdventureScene } from '../../../engine/adventures/types.ts';
import type { MessageKey } from '../../../engine/text.ts';
import { useT } from '../../app/language.tsx';
import { useTable } from '../../app/table-context.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { hasPicture, Picture } from '../picture.tsx';
import { leaveScene } from './leaving.ts';
import { Sign, StepButton } from './step.tsx';

type SceneButtonProps = {
  readonly scene: AdventureScene;
  readonly about: MessageKey;
  readonly isDue?: boolean;
  readonly onStarted?: () => void;
};

/** It starts a scene, and says first what leaving this one would cut short. */
export function SceneButton({ scene, about, isDue, onStarted, ...rest }: SceneButtonProps): ReactNode {
  const t = useT();
  const table = useTable();
  const { game, state } = table;
  const isHere = state.bookmark?.scene === scene.id;
  const endsFight = state.bookmark?.scene !== undefined && game.rules.round(state) !== null;
  const cost = endsFight ? 'running.ends-fight' : unsearched(game, state).length > 0 && 'running.leaves-loot';
  const start = async (): Promise<void> => {
    if (isHere || (await leaveScene(table, { do: 'start-scene', scene: scene.id }))) onStarted?.();
  };
  const otherwise = visitTo(state.bookmark, scene.id) ? 'used' : isDue ? 'next' : 'ready';
  return (
    <StepButton
      {...rest}
      standing={isHere ? 'showing' : otherwise}
      sign={hasPicture(scene) ? <Picture of={scene} /> : <Sign of={ArrowRight} />}
      title={scene.name}
      about={cost && !isHere ? `${t(about)} · ${t(cost)}` : t(about)}
      data-start={scene.name}
      onClick={() => void start()}
    />
  );
}

type Props = { readonly adventure: Adventure };

function SceneList({ adventure, onStarted }: Props & Pick<SceneButtonProps, 'onStarted'>): ReactNode {
  const { bookmark } = useTable().state;
  const aboutOf = ({ id }: AdventureScene): MessageKey =>
    bookmark?.scene === id ? 'running.here' : visitTo(bookmark, id) ? 'running.go-back' : 'running.start';
  return (
    <ol className="scene-list">
      {adventure.scenes.map((scene) => (
        <li key={scene.id}>
          <SceneButton scene={scene} about={aboutOf(scene)} onStarted={onStarted} />
        </li>
      ))}
    </ol>
  );
}

/** Says where the group is, and opens the list of all scenes. */
export function SceneListButton({ adventure }: Props): ReactNode {
  const t = useT();
  const { bookmark } = useTable().state;
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const number = adventure.scenes.findIndex(({ id }) => id === bookmark?.scene) + 1;
  const count = adventure.scenes.length;
  return (
    <>
      <Button
        icon={ListOrdered}
        aria-haspopup="dialog"
        data-scene-list
        disabled={count === 0}
        onClick={() => setOpen(true)}
      >
        {number > 0 ? t('running.place', { number, of: count }) : t('running.scenes')}
      </Button>
      <span className="grow truncate muted story-of">{adventure.name}</span>
      {open && (
        <Dialog title={adventure.name} onClose={close}>
          <SceneList adventure={adventure} onStarted={close} />
        </Dialog>
      )}
    </>
  );
}
