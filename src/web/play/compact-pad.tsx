import './compact-pad.css';
import { Delete } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { findCharacter } from '../../engine/cast.ts';
import type { RollQuestion } from '../../engine/question.ts';
import type { Sum } from '../../engine/sum.ts';
import { nameOf, words } from '../../engine/text.ts';
import type { PendingView } from '../../table/view.ts';
import { eventText } from '../../text/narrate.ts';
import { useT, useTranslator } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { IconButton } from '../ui/button.tsx';
import { DieFace } from '../ui/dice.tsx';
import { Emblem } from '../ui/emblem.tsx';
import { Faces, useDiceEntry } from './dice-pad.tsx';
import { useAmender } from './events.tsx';
import { Explanation } from './explain.tsx';

function Need({ sum, pending }: { readonly sum: Sum; readonly pending: PendingView }): ReactNode {
  const t = useT();
  const { number } = useTranslator();
  const waiver = useAmender(pending);
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" className="pad-need" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <span className="visually-hidden">{t(`sum.${sum.purpose}`)}</span> ≤ {number(sum.total)}
      </button>
      {open && <Explanation rule={undefined} sums={[sum]} waiver={waiver} onClose={() => setOpen(false)} />}
    </>
  );
}

type Props = { readonly pending: PendingView; readonly question: RollQuestion; readonly takesKeys: boolean };

/** One of several pads that are asked for together. It is the same size before, while and after its dice are entered. */
export function CompactPad({ pending, question, takesKeys }: Props): ReactNode {
  const t = useT();
  const { number } = useTranslator();
  const { state, send } = useTable();
  const { key, by, dice, need, purpose } = question;
  const of = pending.id;
  const entry = useDiceEntry({
    dice,
    takesKeys,
    onRolled: (value) => send({ type: 'answer', of, answers: [{ key, value }] }),
  });
  const who = findCharacter(state, by);
  const isOpen = pending.questions.some((each) => each.key === key);
  // The player's phone may answer while the GM is half-way.
  if (!isOpen && entry.faces.length > 0) entry.takeBack();
  const entered = pending.entered.find((each) => each.key === key);
  const outcome = isOpen ? undefined : pending.events.findLast((event) => event.roll && event.who === by);
  // With nothing to roll under, as for initiative, it is the sum that tells how it went.
  const total = need ? undefined : outcome?.sums?.[0];
  const faces = isOpen ? entry.faces : (entered?.faces ?? outcome?.roll?.faces ?? []);
  return (
    <fieldset
      className="compact-pad"
      data-question={isOpen ? purpose : undefined}
      data-answered={isOpen ? undefined : true}
      data-kind="roll"
      data-by={who?.name}
    >
      <legend>
        {who && <Emblem of={who} size={28} />}
        <span className="pad-name">
          <b className="truncate">{who?.name ?? t('play.gm')}</b>{' '}
          <span className="truncate">{t(`roll.${purpose}`)}</span>
        </span>
      </legend>
      {need && <Need sum={need} pending={pending} />}
      <span className="pad-slots" aria-live="polite">
        {Array.from({ length: dice.count }, (_, at) => {
          const face = faces[at];
          return face ? <DieFace key={at} face={face} sides={dice.sides} /> : <i key={at} />;
        })}
      </span>
      {entered ? (
        <IconButton
          icon={Delete}
          label={t('play.take-back-dice', {
            who: who ? nameOf(who) : 'play.gm',
            faces: words(faces.join(' · ')),
          })}
          data-take-back
          onClick={() => void send({ type: 'retract', of, key })}
        />
      ) : (
        <IconButton
          icon={Delete}
          label={t('play.take-back-die')}
          disabled={entry.faces.length === 0}
          data-repeats
          onClick={entry.takeBack}
        />
      )}
      <Faces dice={dice} onTap={isOpen ? entry.enter : undefined} />
      {!isOpen && (
        <p className="pad-outcome" data-outcome={outcome?.tone}>
          {total ? `${t(`sum.${total.purpose}`)}: ${number(total.total)}` : outcome && t(eventText(outcome))}
        </p>
      )}
    </fieldset>
  );
}
