import './verdict.css';
import { type ReactNode, useEffect, useMemo } from 'react';
import type { Game } from '../../../engine/game.ts';
import { LEVELS, verdictOf } from '../../../engine/simulation/levels.ts';
import { isHero, type Recruit, type State } from '../../../engine/state.ts';
import { say, type Text } from '../../../engine/text.ts';
import { useTranslator } from '../../app/language.tsx';
import { useTable } from '../../app/table-context.ts';
import { chosen } from '../../cast/foes/picks.ts';
import { Meter } from '../../odds/bar-chart.tsx';
import { Button } from '../../ui/button.tsx';
import { type Plan, takesPart } from '../plan.ts';
import { CORES, withSimulators } from '../workers.ts';
import { aheadOf } from './ahead.ts';
import { FIGURES, figuresOf, sharesOf } from './figures.ts';
import { type Judge, judgeOf, type Occasion, planFor } from './judge.ts';
import { foesAmong } from './mix.ts';
import { useProposal } from './use-proposal.ts';
import { type Answer, type Question, useVerdict } from './use-verdict.ts';

type Props = Occasion & {
  readonly picks: readonly Recruit[];
  readonly onChange: (picks: readonly Recruit[]) => void;
};

const AT_ONCE = { workers: CORES, waitMs: 0 };

/** How many of the table's heroes and foes would be on their feet. */
function standing({ rules }: Game, state: State, plan: Plan): { heroes: number; foes: number } {
  const up = state.cast.filter(
    (each) => takesPart(plan, each) && (plan.fresh || rules.morale.standing(state, each) === 'in'),
  );
  const heroes = up.filter(isHero).length;
  return { heroes, foes: up.length - heroes };
}

/** Puts the time in which the GM reads or looks for a foe to use. The judge remembers what comes of it. */
function useThinkingAhead(judge: Judge, guesses: readonly Recruit[][]): void {
  const key = JSON.stringify(guesses);
  useEffect(() => {
    const ahead = JSON.parse(key) as Recruit[][];
    if (ahead.length === 0) return undefined;
    const interest = new AbortController();
    const { signal } = interest;
    withSimulators(CORES, async (simulators) => {
      for (const newcomers of ahead) if (!signal.aborted) await judge(newcomers, { simulators, signal });
    }).catch(() => {
      // Whatever goes wrong here is told with the real verdict.
    });
    return () => interest.abort();
  }, [judge, key]);
}

function Figures({ report }: Pick<Answer, 'report'>): ReactNode {
  const t = useTranslator();
  const texts = report && figuresOf(t, report);
  return (
    <div className="verdict-figures">
      <p className="verdict-word display">{report ? t.text(`verdict.${verdictOf(report)}`) : '?'}</p>
      {FIGURES.map((figure) => (
        <p key={figure} data-figure={figure}>
          <span>{t.text(`verdict.${figure}`)}</span> <b>{texts ? t.text(texts[figure]) : '–'}</b>
          <Meter share={report ? sharesOf(report)[figure] : 0} tone={figure === 'wins' ? 'good' : 'bad'} />
        </p>
      ))}
    </div>
  );
}

/** How the heroes would fare against the picks, and buttons that change their numbers. Its size never changes. */
export function FoesVerdict({ when, board, picks, onChange }: Props): ReactNode {
  const t = useTranslator();
  const { game, state } = useTable();
  const plan = useMemo(() => planFor(game, state, { when, board }), [game, state, when, board]);
  const judge = useMemo(() => judgeOf(game, state, plan), [game, state, plan]);
  const here = standing(game, state, plan);
  const hasPicks = foesAmong(picks).length > 0;
  const isFight = here.heroes > 0 && (hasPicks || here.foes > 0);
  const newcomers = JSON.stringify(chosen(picks));
  const question = useMemo(
    (): Question | undefined =>
      isFight ? (hearing) => judge(JSON.parse(newcomers) as Recruit[], hearing) : undefined,
    [judge, newcomers, isFight],
  );
  const { report, status, failure } = useVerdict(question, AT_ONCE);
  const { note, seeking, makeIt } = useProposal(judge, picks, onChange);
  const isIdle = here.heroes > 0 && !seeking && (status === 'none' || status === 'done');
  useThinkingAhead(judge, isIdle ? aheadOf(game, picks) : []);

  const grounds: (Text | false)[] = [
    plan.fresh && 'verdict.rested',
    plan.goesOn && 'verdict.from-here',
    here.foes > 0 && say('verdict.with-present', { count: here.foes }),
    plan.usesBoard && (board ?? state.board) !== undefined && 'verdict.on-board',
  ];
  const notes: Record<Answer['status'], (Text | false)[]> = {
    none: [here.heroes > 0 ? 'verdict.no-foes' : 'verdict.no-heroes'],
    stale: ['verdict.stale'],
    rough: ['verdict.rough'],
    done: grounds,
    failed: [failure ?? false],
  };
  const sentences = (texts: readonly (Text | false)[]): string =>
    texts.flatMap((text) => (text ? t.text(text) : [])).join(' ');
  const spoken =
    report &&
    status === 'done' &&
    say('verdict.spoken', { ...figuresOf(t, report), word: `verdict.${verdictOf(report)}` });
  return (
    <section
      className="verdict"
      aria-label={t.text('verdict.name')}
      data-status={status}
      data-verdict={report && verdictOf(report)}
      data-fights={report?.fights}
    >
      <Figures report={report} />
      <p className="verdict-note" data-said={note !== undefined}>
        {sentences(note ? [note] : notes[status])}
      </p>
      <fieldset className="verdict-levels" disabled={!isFight || !hasPicks}>
        <legend>{t.text('verdict.make-it')}</legend>
        {LEVELS.map((level) => (
          <Button
            key={level.id}
            data-level={level.id}
            aria-busy={seeking === level}
            onClick={() => makeIt(level)}
          >
            {t.text(`verdict.make.${level.id}`)}
          </Button>
        ))}
      </fieldset>
      <output className="visually-hidden">{sentences([note ?? false, failure ?? spoken ?? false])}</output>
    </section>
  );
}
