import './cast.css';
import { lazy, type ReactNode } from 'react';
import { Redirect, Route, Switch } from 'wouter';
import { isHero } from '../../engine/state.ts';
import { holds } from '../../table/seat.ts';
import { useTable } from '../app/table-context.ts';
import { CharacterPage } from './character-page.tsx';
import { EditCharacter, EditEntry, NewCharacter } from './editor/edit-pages.tsx';
import { EntryPage, ReadyFoePage } from './foes/entry-pages.tsx';
import { PrintPage } from './paper/print-page.tsx';
import { characterPath, isSegmentOf, SHELVES, slugOf } from './paths.ts';
import { readyFoe } from './recruits.ts';
import { Shelves } from './shelves/shelves.tsx';

const AdventureRoutes = lazy(async () => ({
  default: (await import('../adventures/editor/adventure-routes.tsx')).AdventureRoutes,
}));

const NOWHERE = <Redirect to="/cast" replace />;

function CharacterRoutes({ segment }: { readonly segment: string }): ReactNode {
  const { state, view } = useTable();
  const character = [...state.cast, ...state.archive].find(({ id }) => isSegmentOf(segment, id));
  if (!character || character.veil) return NOWHERE;
  return (
    <Switch>
      {holds(view.seat, character.id) && (
        <Route path="/cast/:id/edit">
          <EditCharacter character={character} />
        </Route>
      )}
      <Route path="/cast/:id/print">
        <PrintPage characters={[character]} back={characterPath(character.id)} />
      </Route>
      <CharacterPage character={character} />
    </Switch>
  );
}

function BestiaryRoutes(): ReactNode {
  const { game, state } = useTable();
  return (
    <Switch>
      <Route path="/cast/bestiary/new">
        <EditEntry />
      </Route>
      <Route path="/cast/bestiary/ready/:id/:edit?">
        {({ id, edit }) => {
          const foe = readyFoe(game, id);
          if (!foe) return NOWHERE;
          return edit ? <EditEntry basedOn={foe} /> : <ReadyFoePage foe={foe} />;
        }}
      </Route>
      <Route path="/cast/bestiary/own/:slug/:edit?">
        {({ slug, edit }) => {
          const entry = state.bestiary.find(({ name }) => slugOf(name) === slug);
          if (!entry) return NOWHERE;
          return edit ? <EditEntry entry={entry} /> : <EntryPage entry={entry} />;
        }}
      </Route>
      {NOWHERE}
    </Switch>
  );
}

export function CastScreen(): ReactNode {
  const { state, isGm } = useTable();
  return (
    <div className="screen cast">
      <Switch>
        <Route path="/cast/paper/blank">
          <PrintPage characters={[undefined]} back="/cast" />
        </Route>
        <Route path="/cast/paper/heroes">
          <PrintPage characters={state.cast.filter((each) => isHero(each) && !each.veil)} back="/cast" />
        </Route>
        {isGm && (
          <>
            <Route path="/cast/list/:shelf">
              {({ shelf }) => <Shelves shelf={SHELVES.find((each) => each === shelf) ?? 'table'} />}
            </Route>
            <Route path="/cast/new/:kind">
              {({ kind }) => <NewCharacter key={kind} hero={kind === 'hero'} />}
            </Route>
            <Route path="/cast/adventure/:slug/*?">
              {({ slug }) => <AdventureRoutes key={slug} slug={slug} />}
            </Route>
            <Route path="/cast/bestiary/*">
              <BestiaryRoutes />
            </Route>
          </>
        )}
        <Route path="/cast/:id/*?">{({ id }) => <CharacterRoutes key={id} segment={id} />}</Route>
        <Shelves shelf="table" />
      </Switch>
    </div>
  );
}
