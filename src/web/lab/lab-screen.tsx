import './lab.css';
import { FlaskConical, Square, Users } from 'lucide-react';
import { type ReactNode, useMemo, useRef, useState } from 'react';
import { Link } from 'wouter';
import { isHero } from '../../engine/state.ts';
import { TACTICS } from '../../engine/terms.ts';
import { drawLine } from '../../text/chances/report-words.ts';
import { useT, useTranslator } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { Button } from '../ui/button.tsx';
import { ChipPicker } from '../ui/chips.tsx';
import { Switch, TextField } from '../ui/fields.tsx';
import { Empty, Notice } from '../ui/notice.tsx';
import { ChangeFields } from './change-fields.tsx';
import { changeName, chosenChange } from './changes.ts';
import { type Experiment, findCapacity, findDifference, findOutcome } from './experiment.ts';
import { FindingsView } from './findings-view.tsx';
import { foeChoices } from './foe-choices.ts';
import { boardBrought, FIRST_PLAN, lackOf, type Plan, QUESTIONS } from './plan.ts';
import { AtTheTable, CapacityFields, Newcomers, type PlanProps, TacticPicker } from './sides.tsx';
import { useExperiment } from './use-experiment.ts';

/** In points. Each takes about ten times the fights of the one before, from a thousand at most. */
const PRECISIONS = [3, 1, 0.3, 0.1];

/** By campaign, so that a look at another screen doesn't undo the set-up. */
const plans = new Map<string, Plan>();

function Method({ plan, edit }: PlanProps): ReactNode {
  const t = useTranslator();
  const precisions = PRECISIONS.map((points) => ({
    id: String(points / 100),
    label: `±${t.number(points)}`,
  }));
  return (
    <details className="fold">
      <summary>{t.text('lab.method')}</summary>
      <div className="stack">
        <div className="lab-pair">
          <TacticPicker plan={plan} edit={edit} team="heroes" />
          <TacticPicker plan={plan} edit={edit} team="foes" />
        </div>
        <ul className="stack small">
          {TACTICS.map((tactic) => (
            <li key={tactic}>
              <b>{t.text(`tactic.${tactic}`)}.</b> {t.text(`tactic.${tactic}.about`)}
            </li>
          ))}
        </ul>
        <ChipPicker
          label={t.text('lab.precision')}
          options={precisions}
          value={String(plan.within)}
          onChange={(within) => edit({ within: Number(within) })}
        />
        <TextField
          label={t.text('lab.seed')}
          value={plan.seed}
          maxLength={40}
          onChange={(seed) => edit({ seed })}
        />
        <p className="small muted">{drawLine(t)}</p>
      </div>
    </details>
  );
}

function Lab(): ReactNode {
  const t = useT();
  const { game, state, view } = useTable();
  const [plan, setPlan] = useState(plans.get(view.campaign) ?? FIRST_PLAN);
  const { status, findings, start, stop, clear } = useExperiment();
  const results = useRef<HTMLDivElement>(null);
  const edit = (changes: Partial<Plan>): void => {
    const edited = { ...plan, ...changes };
    plans.set(view.campaign, edited);
    setPlan(edited);
    clear();
  };

  const { question } = plan;
  const choices = foeChoices(game, state, t);
  const foe = choices.find(({ id }) => id === plan.foe) ?? choices[0];
  const chosen = chosenChange(game, state, plan);
  const lacking = useMemo(() => lackOf(game, state, plan), [game, state, plan]);
  const find = (experiment: Experiment): Promise<void> => {
    if (question === 'capacity' && foe) return findCapacity(experiment, foe.recruit);
    return question === 'compare' && chosen
      ? findDifference(experiment, chosen.change)
      : findOutcome(experiment);
  };
  const run = (): void => {
    start(plan, find);
    requestAnimationFrame(() => results.current?.scrollIntoView({ block: 'nearest' }));
  };
  const form = { plan, edit };

  return (
    <div className="screen lab" data-status={status}>
      <section className="panel stack" aria-label={t('lab.set-up')}>
        <ChipPicker
          label={t('lab.question')}
          options={QUESTIONS.map((id) => ({ id, label: t(`lab.question.${id}`) }))}
          value={question}
          onChange={(picked) => edit({ question: picked })}
        />
        <AtTheTable {...form} team="heroes" />
        <Switch
          label={t('lab.fresh')}
          hint={t(plan.fresh ? 'lab.fresh.on' : 'lab.fresh.off')}
          checked={plan.fresh}
          onChange={(fresh) => edit({ fresh })}
        />
        {question === 'capacity' ? (
          <CapacityFields plan={{ ...plan, foe: foe?.id ?? '' }} edit={edit} choices={choices} />
        ) : (
          <>
            <AtTheTable {...form} team="foes" />
            <Newcomers {...form} choices={choices} />
          </>
        )}
        {(state.board ?? boardBrought({ ...plan, usesBoard: true })) && (
          <Switch
            label={t('lab.on-board')}
            hint={t(
              !plan.usesBoard
                ? 'lab.on-board.off'
                : boardBrought(plan)
                  ? 'lab.on-board.brought'
                  : 'lab.on-board.on',
            )}
            checked={plan.usesBoard}
            onChange={(usesBoard) => edit({ usesBoard })}
          />
        )}
        {question === 'compare' && chosen && <ChangeFields {...form} chosen={chosen} />}
        <Method {...form} />
        {lacking && <Notice>{t(lacking)}</Notice>}
        <Button
          variant="primary"
          className="lab-run"
          icon={FlaskConical}
          disabled={lacking !== undefined}
          onClick={run}
        >
          {t('lab.run')}
        </Button>
      </section>
      <div className="stack lab-results" ref={results}>
        <output className="visually-hidden">{status !== 'idle' && t(`lab.status.${status}`)}</output>
        {status === 'outdated' && <Notice tone="warn">{t('lab.status.outdated')}</Notice>}
        {status === 'running' && (
          <div className="panel row">
            <progress className="grow" aria-label={t('lab.status.running')} value={findings?.progress} />
            <Button icon={Square} onClick={stop}>
              {t('lab.stop')}
            </Button>
          </div>
        )}
        {status === 'stopped' && findings && <Notice>{t('lab.stopped-early')}</Notice>}
        {findings && (
          <FindingsView findings={findings} {...form} changeName={chosen ? changeName(chosen) : 'nothing'} />
        )}
        {!findings && status !== 'running' && <Empty icon={FlaskConical} text={t(`lab.about.${question}`)} />}
        <p className="small muted">
          <b>{t('chances.leaves-out')}</b> {t('simulation.leaves-out')}
        </p>
      </div>
    </div>
  );
}

export function LabScreen(): ReactNode {
  const t = useT();
  if (useTable().state.cast.some(isHero)) return <Lab />;
  return (
    <div className="screen">
      <Empty icon={Users} text={t('lab.needs-heroes')}>
        <Link className="button button-primary" to="/cast">
          {t('play.make-heroes')}
        </Link>
      </Empty>
    </div>
  );
}
