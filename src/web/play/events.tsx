import './log.css';
import { Sparkles } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import type { GameEvent } from '../../engine/event.ts';
import type { PendingView, Told } from '../../table/view.ts';
import { eventText, harmLine } from '../../text/narrate.ts';
import { namesIn } from '../../text/translator.ts';
import { NamesContext, useT, useTranslator } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { withFoldedLists } from '../crowds/folded-lists.ts';
import { DiceRoll } from '../ui/dice.tsx';
import { Emblem } from '../ui/emblem.tsx';
import { Badge } from '../ui/notice.tsx';
import { StandInStar } from '../ui/stand-in.tsx';
import { Explanation, SumText, type Waiver } from './explain.tsx';

/** For the GM: plays a waiting action, or else the last one, again with the same dice and other modifiers. */
export function useAmender(pending?: PendingView): Waiver | undefined {
  const { view, isGm, send } = useTable();
  const action = pending ? pending.action : !view.pending && view.last?.action;
  if (!isGm || !action) return undefined;
  return {
    keys: action.waive ?? [],
    onChange: (waive) => void send({ type: 'amend', of: pending?.id, waive }),
  };
}

function EventSentence({ event }: { readonly event: GameEvent }): ReactNode {
  const t = useT();
  const translator = useTranslator();
  const { roll, harm, tone, standIn } = event;
  return (
    <span className="event-sentence" data-event-tone={tone}>
      {roll && <DiceRoll roll={roll} />} {tone === 'special' && <Sparkles size={15} aria-hidden />}{' '}
      <span className="event-words">{t(withFoldedLists(t, eventText(event)))}</span>
      {standIn && <StandInStar />}{' '}
      {harm !== undefined && (
        <Badge tone={harm > 0 ? 'bad' : harm < 0 ? 'good' : 'plain'}>{harmLine(translator, harm)}</Badge>
      )}
    </span>
  );
}

type LineProps = { readonly event: GameEvent; readonly waiver?: Waiver; readonly children?: ReactNode };

function EventLine({ event, waiver, children }: LineProps): ReactNode {
  const t = useT();
  const [open, setOpen] = useState(false);
  const { rule, sums = [] } = event;
  const content = (
    <>
      {children}
      <span className="grow">
        <EventSentence event={event} />
        {sums.map((sum, index) => (
          <SumText key={index} sum={sum} />
        ))}
      </span>
    </>
  );
  if (!rule && sums.length === 0) return <p className="event">{content}</p>;
  return (
    <>
      <button type="button" className="event" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {content}
      </button>
      {open && (
        <Explanation
          lead={t(eventText(event))}
          rule={rule}
          sums={sums}
          standIn={event.standIn}
          waiver={waiver}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}

/** Names as they were when the story was told. */
function NamesOf({ told, children }: { readonly told: Told; readonly children: ReactNode }): ReactNode {
  return <NamesContext value={useMemo(() => namesIn(told.cast), [told.cast])}>{children}</NamesContext>;
}

export function Events({ told, waiver }: { readonly told: Told; readonly waiver?: Waiver }): ReactNode {
  const actor = told.cast.find(({ id }) => id === told.events[0]?.who);
  if (told.events.length === 0) return null;
  return (
    <NamesOf told={told}>
      <div className="events">
        {told.events.map((event, index) => (
          <EventLine key={index} event={event} waiver={waiver}>
            {index === 0 && actor && <Emblem of={actor} size={24} />}
          </EventLine>
        ))}
      </div>
    </NamesOf>
  );
}
