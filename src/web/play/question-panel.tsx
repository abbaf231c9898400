import './question-panel.css';
import { Dices, Hourglass, X } from 'lucide-react';
import { lazy, type ReactNode, Suspense } from 'react';
import { findCharacter } from '../../engine/cast.ts';
import type { ChoiceQuestion, Question } from '../../engine/question.ts';
import { listOf } from '../../engine/text.ts';
import type { PendingView } from '../../table/view.ts';
import { useT } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { Button } from '../ui/button.tsx';
import { Emblem } from '../ui/emblem.tsx';
import { Notice } from '../ui/notice.tsx';
import { DicePad } from './dice-pad.tsx';
import { Events, useAmender } from './events.tsx';
import { ExplainedSum, RuleButton } from './explain.tsx';

const ChoiceOdds = lazy(async () => ({ default: (await import('../odds/choice-odds.tsx')).ChoiceOdds }));
const ChoiceCharts = lazy(async () => ({ default: (await import('../odds/choice-odds.tsx')).ChoiceCharts }));

type Answer = (value: number[] | string | null) => Promise<boolean>;

function Options({
  question,
  answer,
}: {
  readonly question: ChoiceQuestion;
  readonly answer: Answer;
}): ReactNode {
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
            {withOdds && (
              <Suspense>
                <ChoiceOdds question={question} option={id} />
              </Suspense>
            )}
          </button>
        ))}
      </div>
      <Suspense>{withOdds && <ChoiceCharts question={question} />}</Suspense>
    </>
  );
}

function Asked({ question, first }: { readonly question: Question; readonly first: boolean }): ReactNode {
  const t = useT();
  const { state, send } = useTable();
  const waiver = useAmender('pending');
  const who = findCharacter(state, question.by);
  const answer: Answer = (value) => send({ type: 'answer', answers: [{ key: question.key, value }] });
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
        <DicePad dice={question.dice} takesKeys={first} onRolled={answer} />
      ) : (
        <Options question={question} answer={answer} />
      )}
    </fieldset>
  );
}

/** An action that waits: what has happened so far, and what is asked of whom. */
export function QuestionPanel({ pending }: { readonly pending: PendingView }): ReactNode {
  const t = useT();
  const { isGm, send } = useTable();
  const { questions, waitingFor, events } = pending;
  const rolls = questions.filter(({ kind }) => kind === 'roll');
  const others = [...new Set(waitingFor)].filter((id) => !questions.some(({ by }) => (by ?? null) === id));
  const rollAll = (): void =>
    void send({ type: 'answer', answers: rolls.map(({ key }) => ({ key, value: null })) });
  // The headline and the latest line are enough here, and keep the question in view. The log has the rest.
  const told = {
    ...pending,
    events:
      questions.length > 1
        ? events.slice(0, 1)
        : events.filter((_, at) => at === 0 || at === events.length - 1),
  };
  return (
    <section className="question-panel panel stack" aria-label={t('play.question')}>
      <Events told={told} />
      {questions.map((question) => (
        <Asked key={question.key} question={question} first={question === rolls[0]} />
      ))}
      {others.length > 0 && (
        <Notice icon={Hourglass}>
          {t('play.waiting-for', {
            names: listOf(others.map((who) => (who === null ? 'play.the-gm' : { who }))),
          })}
        </Notice>
      )}
      <div className="form-buttons">
        {isGm && (
          <Button icon={X} data-cancel onClick={() => void send({ type: 'cancel' })}>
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
