import { ChevronUp } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { storyOf, storyText } from '../../text/story.ts';
import { namesIn } from '../../text/translator.ts';
import { useT, useTranslator } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { waitingAt } from '../app/waiting.ts';
import { Dialog } from '../ui/dialog.tsx';
import { ActionSentence } from './action-sentence.tsx';
import { Events, useAmender } from './events.tsx';
import { WrongDice } from './take-back.tsx';

/** The letters that fit its three lines on the narrowest phone. */
const ROOM = 115;

/** The last result: read out to screen readers, and kept in view where the log is far down the page. */
export function Latest(): ReactNode {
  const t = useT();
  const translator = useTranslator();
  const table = useTable();
  const { view, game } = table;
  const [pending] = waitingAt(table).front;
  const waiver = useAmender();
  const [open, setOpen] = useState(false);
  if (open && pending) setOpen(false);
  const last = Object.values(view.recent).at(-1);
  const told = pending ?? last;
  const spoken = useMemo(() => {
    if (!told) return undefined;
    const teller = { t: translator, names: namesIn(told.cast), retell: game.display.retell };
    return storyText(storyOf(teller, told));
  }, [told, translator, game]);
  return (
    <>
      <p className="visually-hidden" aria-live="polite" aria-atomic>
        {/* A new node, so that the same sentence twice is read twice. */}
        <span key={last?.number}>{spoken}</span>
      </p>
      {last && !pending && (
        <button
          key={last.number}
          type="button"
          className="latest"
          aria-haspopup="dialog"
          onClick={() => setOpen(true)}
        >
          <ActionSentence told={last} room={ROOM} />
          <ChevronUp size={18} aria-hidden />
        </button>
      )}
      {open && last && (
        <Dialog title={t('play.latest')} onClose={() => setOpen(false)}>
          <div>
            <div className="told">
              <ActionSentence told={last} />
            </div>
            <Events told={last} waiver={waiver} />
          </div>
          <WrongDice />
        </Dialog>
      )}
    </>
  );
}
