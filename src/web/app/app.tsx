import { lazy, type ReactNode, Suspense, useEffect } from 'react';
import { Redirect, Route, Router, Switch } from 'wouter';
import { useHashLocation } from 'wouter/use-hash-location';
import { HomeScreen } from '../home/home-screen.tsx';
import { UpdatePrompt } from '../offline/update-prompt.tsx';
import { Loading } from '../ui/notice.tsx';
import { Toasts } from '../ui/toast.tsx';
import { ErrorBoundary } from './error-boundary.tsx';
import { Messages } from './language.tsx';
import { scheme, usePreference } from './preferences.ts';

const GmTable = lazy(async () => ({ default: (await import('./gm-table.tsx')).GmTable }));
const JoinScreen = lazy(async () => ({ default: (await import('../live/join-screen.tsx')).JoinScreen }));
const StageWindow = lazy(async () => ({ default: (await import('../stage/stage-table.tsx')).StageWindow }));

function Routes(): ReactNode {
  return (
    <Switch>
      <Route path="/">
        <HomeScreen />
      </Route>
      <Route path="/join" nest>
        <JoinScreen />
      </Route>
      {(['server', 'browser'] as const).map((kind) => (
        <Route key={kind} path={`/${kind}/:id`} nest>
          {({ id }) => <GmTable key={id} kind={kind} id={id} />}
        </Route>
      ))}
      {(['server', 'browser'] as const).map((kind) => (
        <Route key={kind} path={`/stage/${kind}/:id`}>
          {({ id }) => <StageWindow key={id} kind={kind} id={id} />}
        </Route>
      ))}
      <Redirect to="/" replace />
    </Switch>
  );
}

export function App(): ReactNode {
  const chosenScheme = usePreference(scheme);
  useEffect(() => {
    document.documentElement.dataset['scheme'] = chosenScheme;
  }, [chosenScheme]);
  return (
    <ErrorBoundary outermost>
      <Suspense>
        <Messages>
          <Router hook={useHashLocation}>
            <ErrorBoundary>
              <Suspense fallback={<Loading />}>
                <Routes />
              </Suspense>
            </ErrorBoundary>
          </Router>
          <UpdatePrompt />
          <Toasts />
        </Messages>
      </Suspense>
    </ErrorBoundary>
  );
}
