import { ArrowLeft, ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Adventure, AdventureScene } from '../../../engine/adventures/types.ts';
import { useT } from '../../app/language.tsx';
import { LinkButton } from '../../cast/link-button.tsx';
import { toScene } from './destinations.ts';
import { LostRowsNotice } from './lost-rows-notice.tsx';
import { WritingPage } from './page.tsx';
import { adventurePath, scenePath } from './paths.ts';
import { NewSceneButton } from './scene-list.tsx';
import { SceneParts } from './scene-parts.tsx';
import { NameField } from './text-fields.tsx';
import { useWriting } from './use-writing.ts';

type Props = { readonly adventure: Adventure; readonly scene: AdventureScene };

export function ScenePage({ adventure, scene }: Props): ReactNode {
  const t = useT();
  const writing = useWriting(scene, (desk) => toScene(desk, adventure, scene));
  const { scenes } = adventure;
  const at = scenes.indexOf(scene);
  const [before, after] = [scenes[at - 1], scenes[at + 1]];
  return (
    <WritingPage writing={writing}>
      <div className="writer-bar">
        <LinkButton to={adventurePath(adventure)} icon={ArrowLeft} variant="quiet">
          <span className="truncate">{adventure.name}</span>
        </LinkButton>
        <h2>{t('writer.scene.place', { place: at + 1, of: scenes.length })}</h2>
      </div>
      <NameField
        asks
        className="panel writer-name"
        label={t('writer.scene.name')}
        value={writing.value.name}
        otherwise={t('writer.scene.nameless')}
        onChange={(name) => writing.type({ name })}
      />
      <LostRowsNotice {...writing.value} />
      <SceneParts of={writing.value} pen={writing} />
      <nav className="writer-bar writer-neighbours" aria-label={t('writer.scenes')}>
        {before && (
          <LinkButton to={scenePath(adventure, before)} icon={ChevronLeft}>
            <span className="truncate">{before.name}</span>
          </LinkButton>
        )}
        <div className="writer-next">
          {after ? (
            <LinkButton to={scenePath(adventure, after)} icon={ChevronRight}>
              <span className="truncate">{after.name}</span>
            </LinkButton>
          ) : (
            <NewSceneButton adventure={adventure} />
          )}
        </div>
      </nav>
    </WritingPage>
  );
}
