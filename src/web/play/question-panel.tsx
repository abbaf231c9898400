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
  const isOpen = pending.questions.some((each) => each.key === key);
  const entered = pending.entered.find((each) => each.key === key);
  return (
    <fieldset
      className="question"
      data-question={isOpen ? question.purpose : undefined}
      data-answered={isOpen ? undefined : true}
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
        <DicePad dice={question.dice} takesKeys={takesKeys} done={!isOpen} onRolled={answer} />
      ) : (
        <Options pending={pending} question={question} answer={answer} />
      )}
      {entered && <TakeBack entered={entered} of={pending.id} />}
    </fieldset>
  );
}

/** Of rolls that were asked for together, those answered keep their place, so that no pad moves under a finger. */
function useBatch(questions: readonly Question[]): Question[] {
  const [batch, setBatch] = useState(questions);
  const isSameBatch =
    questions.length > 0 && questions.every(({ key }) => batch.some((each) => each.key === key));
  if (!isSameBatch && batch !== questions) setBatch(questions);
  return (isSameBatch ? batch : questions).flatMap(
    (old) => questions.find(({ key }) => key === old.key) ?? (old.kind === 'roll' ? old : []),
  );
}

/** An action that waits: what has happened so far, and what is asked of whom. */
function QuestionPanel({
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
  const entered = pending.entered.filter(({ key }) => !batch.some((each) => each.key === key)).at(-1);
  const rollAll = (): void =>
    void send({ type: 'answer', of, answers: rolls.map(({ key }) => ({ key, value: null })) });
  // The headline and the latest line are enough here, and keep the question in view. The log has the rest.
  const told = {
    ...pending,
    events:
      batch.length > 1 ? events.slice(0, 1) : events.filter((_, at) => at === 0 || at === events.length - 1),
  };
  return (
    <section
      className="question-panel panel stack"
      aria-label={[t('play.question'), pending.author ?? []].flat().join(' · ')}
    >
      <Events told={told} />
      {batch.map((question) => (
        <Asked
          key={question.key}
          pending={pending}
          question={question}
          takesKeys={takesKeys && question === rolls[0]}
        />
      ))}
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
      {entered && <TakeBack entered={entered} of={of} />}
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

/** The waiting actions, around what the seat itself can do. That is hidden, and kept, while one of them is in front. */
export function WithWaiting({ children }: { readonly children: ReactNode }): ReactNode {
  const table = useTable();
  const { front, beside } = waitingAt(table);
  return (
    <>
      {front.map((pending, at) => (
        <QuestionPanel key={pending.id} pending={pending} takesKeys={at === 0} />
      ))}
      <div className="play-actions" hidden={front.length > 0}>
        {children}
      </div>
      {beside.map((pending) => (
        <QuestionPanel key={pending.id} pending={pending} takesKeys={false} />
      ))}
    </>
  );
}
