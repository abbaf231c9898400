import { ChevronUp } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { GameEvent } from '../../engine/event.ts';
import { eventLines } from '../../text/narrate.ts';
import { namesIn } from '../../text/translator.ts';
import { useT, useTranslator } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { waitingAt } from '../app/waiting.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Events, EventSentence, NamesOf, useAmender } from './events.tsx';
import { WrongDice } from './take-back.tsx';

const weight = ({ tone, harm }: GameEvent): number =>
  tone === 'grave'
    ? 4
    : harm !== undefined
      ? 3
      : tone === 'special'
        ? 2
        : tone === 'success' || tone === 'failure'
          ? 1
          : 0;

/** The two lines that say most about how an action went, in their own order. */
function gist(events: readonly GameEvent[]): GameEvent[] {
  if (events.every((event) => weight(event) === 0))
    return events.slice(0, events[0]?.tone === 'heading' ? 1 : 2);
  const weightiest = events.toSorted((a, b) => weight(a) - weight(b)).slice(-2);
  return events.filter((event) => weightiest.includes(event));
}

/** The last result: read out to screen readers, and kept in view where the log is far down the page. */
export function Latest(): ReactNode {
  const t = useT();
  const translator = useTranslator();
  const table = useTable();
  const { view } = table;
  const [pending] = waitingAt(table).front;
  const waiver = useAmender();
  const [open, setOpen] = useState(false);
  if (open && pending) setOpen(false);
  const last = Object.values(view.recent).at(-1);
  const told = pending ?? last;
  const spoken = told?.events.map((event) => eventLines(translator, event, namesIn(told.cast))[0]).join(' ');
  return (
    <>
      <p className="visually-hidden" aria-live="polite" aria-atomic>
        {spoken}
      </p>
      {last && !pending && (
        <button
          key={last.number}
          type="button"
          className="latest"
          aria-haspopup="dialog"
          onClick={() => setOpen(true)}
        >
          <NamesOf told={last}>
            <span className="grow">
              {gist(last.events).map((event, index) => (
                <EventSentence key={index} event={event} />
              ))}
            </span>
          </NamesOf>
          <ChevronUp size={18} aria-hidden />
        </button>
      )}
      {open && last && (
        <Dialog title={t('play.latest')} onClose={() => setOpen(false)}>
          <Events told={last} waiver={waiver} />
          <WrongDice />
        </Dialog>
      )}
    </>
  );
}
