import type { ReactNode } from 'react';
import { Redirect, Route, Switch } from 'wouter';
import { useTable } from '../../app/table-context.ts';
import { shelfPath, slugOf } from '../../cast/paths.ts';
import { Booklet } from '../booklet/booklet.tsx';
import { withWordings } from '../with-wordings.tsx';
import { AdventurePage } from './adventure-page.tsx';
import { adventurePath } from './paths.ts';
import { ScenePage } from './scene-page.tsx';
import wordings from './wordings.ts';

/** What is deleted, here or in another window, leads to the page above it. */
function Routes({ slug }: { readonly slug: string }): ReactNode {
  const { state } = useTable();
  const adventure = state.adventures?.find(({ id }) => slugOf(id) === slug);
  if (!adventure) return <Redirect to={shelfPath('adventures')} replace />;
  return (
    <Switch>
      <Route path="/cast/adventure/:slug/scene/:sceneSlug">
        {({ sceneSlug }) => {
          const scene = adventure.scenes.find(({ id }) => slugOf(id) === sceneSlug);
          if (!scene) return <Redirect to={adventurePath(adventure)} replace />;
          return <ScenePage key={scene.id} adventure={adventure} scene={scene} />;
        }}
      </Route>
      <Route path="/cast/adventure/:slug/booklet">
        <Booklet adventure={adventure} />
      </Route>
      <AdventurePage adventure={adventure} />
    </Switch>
  );
}

export const AdventureRoutes = withWordings(wordings, Routes);
