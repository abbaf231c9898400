import { ArrowDown, ArrowUp, Clapperboard, Copy, Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import type { Adventure, AdventureScene } from '../../../engine/adventures/types.ts';
import { LIMITS } from '../../../engine/limits.ts';
import { say, words } from '../../../engine/text.ts';
import { useT } from '../../app/language.tsx';
import { useTable } from '../../app/table-context.ts';
import { MoreMenu } from '../../cast/more-menu.tsx';
import { freeShelfName } from '../../cast/recruits.ts';
import { ShelfHead } from '../../cast/shelves/shelf-head.tsx';
import { useCommand } from '../../cast/use-command.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Empty } from '../../ui/notice.tsx';
import { Picture } from '../picture.tsx';
import { scenePath } from './paths.ts';
import { PART_ICONS } from './shared-parts.tsx';
import { newId } from './use-writing.ts';

type Props = { readonly adventure: Adventure };

const MARKED = ['text', 'notes', 'people', 'cues', 'encounter', 'handouts', 'loot'] as const;

export function NewSceneButton({ adventure }: Props): ReactNode {
  const t = useT();
  const { act } = useTable();
  const [, navigate] = useLocation();
  const add = async (): Promise<void> => {
    const scene = { id: newId(), name: t('writer.scene.nameless') };
    if (await act({ do: 'save-scene', adventure: adventure.id, scene }))
      navigate(scenePath(adventure, scene));
  };
  const isFull = adventure.scenes.length >= LIMITS.scenes;
  return (
    <Button variant="primary" icon={Plus} disabled={isFull} onClick={() => void add()}>
      {t('writer.scene.new')}
    </Button>
  );
}

function SceneRow({ adventure, scene }: Props & { readonly scene: AdventureScene }): ReactNode {
  const t = useT();
  const { act } = useTable();
  const give = useCommand();
  const { scenes } = adventure;
  const place = scenes.indexOf(scene) + 1;
  const which = { adventure: adventure.id, scene: scene.id };
  const named = { name: words(scene.name) };
  const move = (to: number): void => {
    if (to >= 1 && to <= scenes.length) void act({ do: 'move-scene', ...which, place: to });
  };
  const copy = (): void =>
    void give(
      { do: 'copy-scene', ...which, id: newId(), name: freeShelfName(scene.name, scenes) },
      say('cast.duplicated', named),
    );
  const forget = (): void => void give({ do: 'forget-scene', ...which }, say('cast.deleted', named));
  return (
    <li className="panel writer-scene">
      <Link to={scenePath(adventure, scene)}>
        <span className="writer-mark">
          <Picture of={scene} />
          <b className="writer-place">{place}</b>
        </span>
        <span className="grow writer-caption">
          <b className="display">{scene.name}</b>
          <span className="row muted">
            {MARKED.filter((id) => scene[id] !== undefined).map((id) => (
              <span key={id} className="writer-has">
                <Icon of={PART_ICONS[id]} size={16} aria-hidden />
                <span className="visually-hidden">{t(`writer.part.${id}`)}</span>
              </span>
            ))}
          </span>
        </span>
      </Link>
      <span className="writer-movers">
        <IconButton
          icon={ArrowUp}
          label={t('writer.earlier', named)}
          aria-disabled={place === 1}
          onClick={() => move(place - 1)}
        />
        <IconButton
          icon={ArrowDown}
          label={t('writer.later', named)}
          aria-disabled={place === scenes.length}
          onClick={() => move(place + 1)}
        />
      </span>
      <MoreMenu
        about={scene.name}
        items={[
          place > 1 && { label: t('writer.move-up'), icon: ArrowUp, run: () => move(place - 1) },
          place < scenes.length && {
            label: t('writer.move-down'),
            icon: ArrowDown,
            run: () => move(place + 1),
          },
          { label: t('cast.duplicate'), icon: Copy, run: copy },
          { label: t('ui.delete'), icon: Trash2, danger: true, run: forget },
        ]}
      />
    </li>
  );
}

export function SceneList({ adventure }: Props): ReactNode {
  const t = useT();
  const { scenes } = adventure;
  return (
    <>
      <ShelfHead title={t('writer.scenes')}>
        <NewSceneButton adventure={adventure} />
      </ShelfHead>
      {scenes.length === 0 ? (
        <Empty icon={Clapperboard} text={t('writer.no-scenes')} />
      ) : (
        <ol className="writer-scenes">
          {scenes.map((scene) => (
            <SceneRow key={scene.id} adventure={adventure} scene={scene} />
          ))}
        </ol>
      )}
    </>
  );
}
