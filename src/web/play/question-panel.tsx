import './question-panel.css';
import { Dices, Hourglass, X } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { findCharacter } from '../../engine/cast.ts';
import type { ChoiceQuestion, Question } from '../../engine/question.ts';
import { listOf, words } from '../../engine/text.ts';
import type { PendingView } from '../../table/view.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { waitingAt } from '../app/waiting.ts';
import { Button } from '../ui/button.tsx';
import { Emblem } from '../ui/emblem.tsx';
import { Notice } from '../ui/notice.tsx';
import { latestRolls, leadUp, nextBatch } from './batch.ts';
import { CompactPad } from './compact-pad.tsx';
import { DicePad } from './dice-pad.tsx';
import { Events, useAmender } from './events.tsx';
import { ExplainedSum, RuleButton } from './explain.tsx';
import { TakeBack } from './take-back.tsx';

const ChoiceOdds = lazy(async () => ({ default: (await import('../odds/choice-odds.tsx')).ChoiceOdds }));
const ChoiceCharts = lazy(async () => ({ default: (await import('../odds/choice-odds.tsx')).ChoiceCharts }));

type Answer = (value: number[] | string | null) => Promise<boolean>;

type OptionsProps = {
  readonly pending: PendingView;
  readonly question: ChoiceQuestion;
  readonly answer: Answer;
};

function Options({ pending: { action }, question, answer }: OptionsProps): ReactNode {
  const t = useT();
  const { state } = useTable();
  const withOdds = state.settings.odds && question.by !== undefined;
  return (
    <>
      <div className="choice-options">
        {question.options.map(({ id, label, hint }) => (
          <button
            key={id}
            type="button"
            className="button button-plain"
            data-option={id}
            data-next={id === question.suggested || undefined}
            onClick={() => void answer(id)}
          >
            {t(label)}
            {hint && <span className="choice-hint">{t(hint)}</span>}
            {withOdds && action && (
              <Suspense>
                <ChoiceOdds action={action} question={question} option={id} />
              </Suspense>
            )}
          </button>
        ))}
      </div>
      <Suspense>{withOdds && <ChoiceCharts action={action} question={question} />}</Suspense>
    </>
  );
}

type AskedProps = { readonly pending: PendingView; readonly question: Question; readonly takesKeys: boolean };

function Asked({ pending, question, takesKeys }: AskedProps): ReactNode {
  const t = useT();
  const { state, send } = useTable();
  const waiver = useAmender(pending);
  const { key } = question;
  const who = findCharacter(state, question.by);
  const answer: Answer = (value) => send({ type: 'answer', of: pending.id, answers: [{ key, value }] });
  const about = t(question.kind === 'roll' ? `roll.${question.purpose}` : question.prompt);
  return (
    <fieldset
      className="question"
      data-question={question.purpose}
      data-kind={question.kind}
      data-by={who?.name}
    >
      <legend>
        {who && <Emblem of={who} size={28} />}
        <span className="grow">
          <b>{who?.name ?? t('play.gm')}</b> · {about}
        </span>
        {question.kind === 'choice' && question.rule && <RuleButton rule={question.rule} />}
      </legend>
      {question.kind === 'roll' && question.need && <ExplainedSum sum={question.need} waiver={waiver} />}
      {question.kind === 'roll' ? (
        <DicePad dice={question.dice} takesKeys={takesKeys} onRolled={answer} />
      ) : (
        <Options pending={pending} question={question} answer={answer} />
      )}
    </fieldset>
  );
}

function useBatch(questions: readonly Question[]): readonly Question[] {
  const [shown, setShown] = useState({ questions, batch: questions });
  if (shown.questions === questions) return shown.batch;
  const batch = nextBatch(shown.batch, questions);
  setShown({ questions, batch });
  return batch;
}

/** An action that waits: what has happened so far, and what is asked of whom. */
export function QuestionPanel({
  pending,
  takesKeys,
}: {
  readonly pending: PendingView;
  readonly takesKeys: boolean;
}): ReactNode {
  const t = useT();
  const { send } = useTable();
  const { id: of, questions, waitingFor, events } = pending;
  const batch = useBatch(questions);
  const rolls = questions.filter(({ kind }) => kind === 'roll');
  const others = [...new Set(waitingFor)].filter((id) => !questions.some(({ by }) => (by ?? null) === id));
  const entered = latestRolls(pending.entered.filter(({ key }) => !batch.some((each) => each.key === key)));
  const rollAll = (): void =>
    void send({ type: 'answer', of, answers: rolls.map(({ key }) => ({ key, value: null })) });
  const told = { ...pending, events: leadUp(events, batch) };
  const asked = batch.map((question) => {
    const shared = { pending, takesKeys: takesKeys && question.key === rolls[0]?.key };
    return batch.length > 1 && question.kind === 'roll' ? (
      <CompactPad key={question.key} question={question} {...shared} />
    ) : (
      <Asked key={question.key} question={question} {...shared} />
    );
  });
  return (
    <section
      className="question-panel panel stack"
      aria-label={[t('play.question'), pending.author ?? []].flat().join(' · ')}
    >
      <Events told={told} />
      {batch.length > 1 ? <div className="pads">{asked}</div> : asked}
      {others.length > 0 && (
        <Notice icon={Hourglass}>
          {t('play.waiting-for', {
            names: listOf(others.map((who) => (who === null ? 'play.the-gm' : { who }))),
          })}
        </Notice>
      )}
      {waitingFor.length === 0 && (
        <Notice icon={Hourglass}>
          {t('play.held', { who: pending.author === null ? 'play.gm' : words(pending.author) })}
        </Notice>
      )}
      {entered.map((each) => (
        <TakeBack key={each.key} entered={each} of={of} />
      ))}
      <div className="form-buttons">
        {pending.mayCancel && (
          <Button icon={X} data-cancel onClick={() => void send({ type: 'cancel', of })}>
            {t('ui.cancel')}
          </Button>
        )}
        {rolls.length > 0 && (
          <Button variant="primary" className="grow" icon={Dices} data-next data-roll onClick={rollAll}>
            {t('play.app-rolls', { count: rolls.length })}
          </Button>
        )}
      </div>
    </section>
  );
}

type WaitingProps = {
  /** Those that are shown somewhere else. */
  readonly except?: (pending: PendingView) => boolean;
  readonly children: ReactNode;
};

/** The waiting actions, around what the seat itself can do. That is hidden, and kept, while one of them is in front. */
export function WithWaiting({ except, children }: WaitingProps): ReactNode {
  const table = useTable();
  const { front, beside } = waitingAt(table);
  const isHere = (pending: PendingView): boolean => !except?.(pending);
  return (
    <>
      {front.filter(isHere).map((pending) => (
        <QuestionPanel key={pending.id} pending={pending} takesKeys={pending === front[0]} />
      ))}
      <div className="play-actions" hidden={front.length > 0}>
        {children}
      </div>
      {beside.filter(isHere).map((pending) => (
        <QuestionPanel key={pending.id} pending={pending} takesKeys={false} />
      ))}
    </>
  );
}
