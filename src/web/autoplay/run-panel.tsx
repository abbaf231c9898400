import './run-panel.css';
import { Hand } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { nameOf } from '../../engine/text.ts';
import { stepIn } from '../../table/run.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { ActionSentence } from '../play/action-sentence.tsx';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Notice } from '../ui/notice.tsx';
import { StopFoes } from './run-buttons.tsx';
import { Habit, HabitAndPace, TakeOver, UndoRun } from './run-settings.tsx';

type Props = { readonly children: ReactNode };

/** Its buttons are at the top, where the form that takes its place has none that acts. */
function Playing({ onTakeOver }: { readonly onTakeOver: () => void }): ReactNode {
  const t = useT();
  const { game, state, view } = useTable();
  const last = Object.values(view.recent).at(-1);
  const foe = stepIn(game, state)?.foe;
  return (
    <section className="run-panel panel stack" aria-label={t('run.playing')}>
      <div className="row">
        <StopFoes />
        <Button icon={Hand} data-run="take-over" onClick={onTakeOver}>
          {t('run.take-over')}
        </Button>
      </div>
      <div key={last?.number} className="run-story">
        {last && <ActionSentence told={last} />}
      </div>
      <p className="muted small">{foe ? t('run.next', { who: nameOf(foe) }) : t('run.next-round')}</p>
    </section>
  );
}

/** While the foes play, what they do takes the place of the GM's form. */
export function WithRun({ children }: Props): ReactNode {
  const t = useT();
  const { game, state, view, send } = useTable();
  const [isChoosing, setChoosing] = useState(false);
  const { run } = view;
  // They hold still while the GM chooses, or the one wanted might have acted by then.
  const choose = (open: boolean): void => {
    setChoosing(open);
    void send({ type: 'run', on: !open });
  };
  const goOn = (
    <Button variant="primary" className="grow" onClick={() => choose(false)}>
      {t('run.play')}
    </Button>
  );
  return (
    <>
      {run?.halted && <Notice tone="bad">{t('run.halted', { reason: run.halted.reason })}</Notice>}
      {run?.status === 'playing' ? <Playing onTakeOver={() => choose(true)} /> : children}
      {run?.status === 'off' && run.streak > 1 && game.rules.round(state) !== null && (
        <div className="panel stack">
          <Habit />
          <UndoRun />
        </div>
      )}
      {isChoosing && (
        <Dialog title={t('run.settings')} onClose={() => setChoosing(false)} footer={goOn}>
          <TakeOver />
          <HabitAndPace />
        </Dialog>
      )}
    </>
  );
}
