import { lazy, type ReactNode, Suspense, useState, useSyncExternalStore } from 'react';
import { useTable } from '../app/table-context.ts';
import { useEnding } from './use-ending.ts';

const FightOnScreen = lazy(async () => ({ default: (await import('./cards-on-screen.tsx')).FightOnScreen }));
const EveningOnScreen = lazy(async () => ({
  default: (await import('./cards-on-screen.tsx')).EveningOnScreen,
}));

/** Where play.css gives the log a column of its own. */
const threeColumns = (): MediaQueryList => matchMedia('(min-width: 62rem)');

function onResize(listener: () => void): () => void {
  const query = threeColumns();
  query.addEventListener('change', listener);
  return () => query.removeEventListener('change', listener);
}

/** The card goes beside the actions where there is room, and otherwise under them, so that it moves none of them. */
export function FightEnding({ at }: { readonly at: 'beside' | 'under' }): ReactNode {
  const ending = useEnding();
  const isHere = useSyncExternalStore(onResize, () => threeColumns().matches) === (at === 'beside');
  const [isNews, setNews] = useState(false);
  if (ending?.kind !== 'fight' && !isNews) setNews(true);
  return (
    <Suspense>
      {isHere && ending?.kind === 'fight' && <FightOnScreen ending={ending} isNews={isNews} />}
    </Suspense>
  );
}

/** The good night, the offer to begin the next evening, or its "last time…". */
export function EveningCard(): ReactNode {
  const { state } = useTable();
  const ending = useEnding();
  return <Suspense>{state.evenings && <EveningOnScreen ending={ending} />}</Suspense>;
}

/** Where an adventure's panel comes first on Play, it has the cards. */
export function EndingInStory(): ReactNode {
  const ending = useEnding();
  return (
    <>
      <EveningCard />
      <Suspense>{ending?.kind === 'fight' && <FightOnScreen ending={ending} isNews />}</Suspense>
    </>
  );
}
