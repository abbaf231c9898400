import { type ReactNode, useState } from 'react';
import { lastUntold } from '../../engine/endings/evenings.ts';
import type { Ending } from '../../table/endings/latest.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { useRemembered } from '../drafts/use-remembered.ts';
import { Button } from '../ui/button.tsx';
import { BeginEvening } from './begin-evening.tsx';
import { endedHere } from './ended-here.ts';
import { GoodNight, LastTime } from './evening-cards.tsx';
import { FightCard } from './fight-card.tsx';
import { keyOf } from './use-ending.ts';

/** Whether this screen has closed the card, and the way to. */
function useClosed(name: string, key: string): [boolean, () => void] {
  const [{ closed }, remember] = useRemembered(`closed-${name}`, { closed: '' });
  return [closed === key, () => remember({ closed: key })];
}

const bringIntoView = (card: HTMLElement | null): void => card?.scrollIntoView({ block: 'nearest' });

type FightProps = { readonly ending: Ending; readonly isNews: boolean };

/** As a new turn does, a fight that ends while the screen is open scrolls its card into view. */
export function FightOnScreen({ ending, isNews }: FightProps): ReactNode {
  const [isClosed, close] = useClosed('fight', keyOf(ending));
  return !isClosed && <FightCard ending={ending} onClose={close} ref={isNews ? bringIntoView : undefined} />;
}

export function EveningOnScreen({ ending }: { readonly ending: Ending | undefined }): ReactNode {
  const t = useT();
  const { state, isGm, connection } = useTable();
  const untold = isGm ? lastUntold(state) : undefined;
  const [isClosed, close] = useClosed('evening', ending ? keyOf(ending) : '-');
  const [isDeclined, decline] = useClosed('beginning', `${untold?.number}`);
  const [isAskedFor, setAskedFor] = useState(false);
  if (isAskedFor && !untold) setAskedFor(false);
  if (untold && isAskedFor) return <BeginEvening after={untold} onClose={() => setAskedFor(false)} />;
  if (untold && !isDeclined && !endedHere.has(connection))
    return <BeginEvening after={untold} onClose={decline} />;
  if (isClosed) return null;
  if (ending?.kind === 'last-time') return <LastTime text={ending.text} onClose={close} />;
  if (ending?.kind !== 'good-night') return null;
  return (
    <GoodNight ending={ending} onClose={close} ref={bringIntoView}>
      {untold && <Button onClick={() => setAskedFor(true)}>{t('evening.begin-next')}</Button>}
    </GoodNight>
  );
}
