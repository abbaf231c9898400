import { lazy, type ReactNode, Suspense, useMemo, useState } from 'react';
import { replayFight } from '../../engine/simulation/simulate.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { ToldAction } from '../play/told-action.tsx';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import type { Trial } from './experiment.ts';

type Props = Pick<Trial, 'state' | 'seed' | 'paired'> & {
  readonly number: number;
  readonly title: string;
  readonly onClose: () => void;
};

const BoardReplay = lazy(async () => ({ default: (await import('./board-replay.tsx')).BoardReplay }));

const PAGE = 60;

/** One of the simulated fights, fought again with the same dice and told as at the table. */
export function FightLog({ state, seed, paired, number, title, onClose }: Props): ReactNode {
  const t = useT();
  const { rules } = useTable().game;
  const { actions, after } = useMemo(
    () => replayFight(rules, state, seed, number, paired),
    [rules, state, seed, number, paired],
  );
  const [shown, setShown] = useState(PAGE);
  const log = (
    <>
      <ol className="lab-log">
        {actions.slice(0, shown).map((events, index) => (
          <li key={index}>
            <ToldAction told={{ events, cast: state.cast, secret: false }} />
          </li>
        ))}
      </ol>
      {shown < actions.length && <Button onClick={() => setShown(shown + PAGE)}>{t('lab.read-on')}</Button>}
    </>
  );
  return (
    <Dialog title={title} wide={state.board !== undefined} onClose={onClose}>
      {state.board ? (
        <Suspense>
          <BoardReplay start={state} {...{ actions, after }} />
          <details className="fold">
            <summary>{t('lab.whole-log')}</summary>
            {log}
          </details>
        </Suspense>
      ) : (
        log
      )}
    </Dialog>
  );
}
