import './story.css';
import { BookOpen, Map as MapIcon, Swords } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { openAdventureOf, whereNow } from '../../../engine/adventures/bookmark.ts';
import type { Adventure } from '../../../engine/adventures/types.ts';
import { useT } from '../../app/language.tsx';
import { useTable } from '../../app/table-context.ts';
import { EndingInStory } from '../../endings/slots.tsx';
import { StageButton } from '../../stage/stage-button.tsx';
import { Button, IconButton } from '../../ui/button.tsx';
import { withWordings } from '../with-wordings.tsx';
import { AdventureMenu } from './adventure-menu.tsx';
import { Cover } from './cover.tsx';
import { SceneListButton } from './scene-list.tsx';
import { ScenePage } from './scene-page.tsx';
import wordings from './wordings.ts';

export { FightChecks } from './fight-checks.tsx';

type Props = { readonly onFold: () => void };

function Head({ adventure, onFold }: Props & { readonly adventure: Adventure }): ReactNode {
  const t = useT();
  const { game, state } = useTable();
  const isFight = game.rules.round(state) !== null;
  return (
    <div className="story-head">
      <SceneListButton adventure={adventure} />
      {(isFight || state.board) && (
        <Button
          variant={isFight ? 'primary' : 'plain'}
          icon={isFight ? Swords : MapIcon}
          data-fold
          onClick={onFold}
        >
          {t(isFight ? 'running.to-fight' : 'running.to-board')}
        </Button>
      )}
      <StageButton compact />
      <AdventureMenu adventure={adventure} onFold={onFold} />
    </div>
  );
}

function Story({ onFold }: Props): ReactNode {
  const t = useT();
  const { state } = useTable();
  const panel = useRef<HTMLElement>(null);
  const adventure = openAdventureOf(state);
  const here = whereNow(state);
  const scene = here?.scene.id;
  // A scene is read from its top, also after a fight. The button that began a new one is gone.
  const before = useRef(scene);
  useEffect(() => {
    panel.current?.scrollTo(0, 0);
    scrollTo(0, 0);
    if (before.current !== scene) panel.current?.focus({ preventScroll: true });
    before.current = scene;
  }, [scene]);
  if (!adventure) return null;
  return (
    <section ref={panel} className="story-panel panel" tabIndex={-1} aria-label={t('running.name')}>
      <Head adventure={adventure} onFold={onFold} />
      {!here && <EndingInStory />}
      {here ? <ScenePage key={scene} here={here} /> : <Cover adventure={adventure} />}
    </section>
  );
}

/** The GM's page of the open adventure. */
export const StoryPanel = withWordings(wordings, Story);

function Unfold({ onClick }: { readonly onClick: () => void }): ReactNode {
  return <IconButton icon={BookOpen} label={useT()('running.to-story')} data-unfold onClick={onClick} />;
}

/** All that is left of the panel while it is folded away. */
export const StoryButton = withWordings(wordings, Unfold);
