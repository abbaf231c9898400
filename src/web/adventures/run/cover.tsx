import type { ReactNode } from 'react';
import { nextScene } from '../../../engine/adventures/bookmark.ts';
import type { Adventure } from '../../../engine/adventures/types.ts';
import { isHero } from '../../../engine/state.ts';
import { useT } from '../../app/language.tsx';
import { useTable } from '../../app/table-context.ts';
import { Notice } from '../../ui/notice.tsx';
import { Audience } from './audience.tsx';
import { NextPointer } from './next-pointer.tsx';
import { Party } from './party.tsx';
import { SceneButton } from './scene-list.tsx';
import { Banner, GmNotes } from './texts.tsx';

/** An adventure that is open at no scene: before the first, when it is taken up again, or when its scene was deleted. */
export function Cover({ adventure }: { readonly adventure: Adventure }): ReactNode {
  const t = useT();
  const { bookmark, cast } = useTable().state;
  const { scenes } = adventure;
  const latest = scenes.find(({ id }) => id === bookmark?.visits?.at(-1)?.scene);
  const next = bookmark && nextScene(adventure, bookmark);
  return (
    <div className="story-page" data-cover>
      <div className="stack story-words">
        <Banner of={adventure} />
        <GmNotes text={adventure.notes} />
      </div>
      <div className="stack cover-start">
        {bookmark?.scene !== undefined && <Notice tone="warn">{t('running.scene-deleted')}</Notice>}
        <Party />
        {!bookmark?.visits && <Audience />}
        {latest && <SceneButton scene={latest} about="running.go-back" />}
        {next && (
          <SceneButton
            scene={next}
            about={bookmark.visits ? 'running.next' : 'running.first'}
            isDue={cast.some(isHero)}
            data-step="next"
          />
        )}
        {scenes.length === 0 && <Notice>{t('running.no-scenes')}</Notice>}
        <p className="small muted">{t('running.how')}</p>
      </div>
      <NextPointer step={cast.some(isHero) ? next?.id : undefined} />
    </div>
  );
}
