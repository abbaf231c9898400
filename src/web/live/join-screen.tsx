import './live.css';
import { lazy, type ReactNode } from 'react';
import { Route, Switch } from 'wouter';
import { Closed } from '../app/table-shell.tsx';
import { Invited } from './invited.tsx';
import { PlayerTable } from './guest-table.tsx';

const TvStage = lazy(async () => ({ default: (await import('../stage/stage-table.tsx')).TvStage }));

/** Tokens are in the address's fragment, which reaches no server's log, and which a phone keeps with the tab. */
export function JoinScreen(): ReactNode {
  return (
    <Switch>
      <Route path="/seat/:token" nest>
        {({ token }) => <PlayerTable key={token} token={token} />}
      </Route>
      <Route path="/tv/:token" nest>
        {({ token }) => <TvStage key={token} token={token} />}
      </Route>
      <Route path="/:token">{({ token }) => <Invited key={token} token={token} />}</Route>
      <Closed reason="refusal.old-invitation" />
    </Switch>
  );
}
