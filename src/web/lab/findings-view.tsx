import { Swords } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import type { Share } from '../../engine/simulation/report.ts';
import type { Recruit } from '../../engine/state.ts';
import { type Text, words } from '../../engine/text.ts';
import { percentText } from '../../text/chances/percent.ts';
import { namesIn } from '../../text/translator.ts';
import { useT, useTranslator } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { type Bar, BarChart } from '../odds/bar-chart.tsx';
import { Button } from '../ui/button.tsx';
import { Notice } from '../ui/notice.tsx';
import { type Findings, MOST_FOES } from './experiment.ts';
import type { Plan } from './plan.ts';
import { sending } from './sending.ts';
import type { PlanProps } from './sides.tsx';
import { heroesWins, TrialView } from './trial-view.tsx';

type Of<Question> = { readonly findings: Extract<Findings, { question: Question }> };

function SendToTable({ plan, edit, foes }: PlanProps & { readonly foes: readonly Recruit[] }): ReactNode {
  const t = useTranslator();
  const { game, state, act } = useTable();
  const [, navigate] = useLocation();
  const { commands, remarks } = sending(game, state, plan, foes);
  const [command, ...also] = commands;
  const send = async (): Promise<void> => {
    if (command && !(await act(command, { also }))) return;
    // They are at the table now, and would count twice in the next run.
    if (plan.question !== 'capacity') edit({ newcomers: [] });
    navigate('/play');
  };
  return (
    <>
      <Button variant="primary" className="lab-send" icon={Swords} onClick={() => void send()}>
        {t.text(foes.length > 0 ? 'lab.send' : 'lab.go-to-table')}
      </Button>
      {remarks.map((remark, index) => (
        <Notice key={index}>{t.text(remark, namesIn(state.cast))}</Notice>
      ))}
    </>
  );
}

/** Whether two shares differ by more than their margins, taken together, allow. */
const clearlyDiffer = (one: Share, other: Share): boolean =>
  Math.abs(one.share - other.share) > Math.hypot(one.high - one.low, other.high - other.low) / 2;

function Comparison({
  findings: { trial, changed },
  name,
}: Of<'compare'> & { readonly name: Text }): ReactNode {
  const t = useTranslator();
  const lines = [
    ['wins', heroesWins(trial.report), heroesWins(changed.report)],
    ['down', trial.report.risks.down, changed.report.risks.down],
    ['death', trial.report.risks.death, changed.report.risks.death],
  ] as const;
  const differences = lines.filter(([, before, after]) => clearlyDiffer(before, after));
  return (
    <>
      <section className="panel stack" data-difference>
        <h2>{t.text('lab.difference')}</h2>
        {differences.length === 0 && <p>{t.text('lab.no-difference')}</p>}
        {differences.map(([what, before, after]) => (
          <p key={what}>
            {t.message(`lab.difference.${what}`, {
              before: percentText(t, before.share, 1),
              after: percentText(t, after.share, 1),
            })}
          </p>
        ))}
      </section>
      <div className="lab-variants">
        {[trial, changed].map((variant, index) => (
          <section key={index} className="panel stack">
            <h2>{t.text(variant === trial ? 'lab.as-it-is' : name)}</h2>
            <TrialView trial={variant} />
          </section>
        ))}
      </div>
    </>
  );
}

function HowMany({
  findings: { capacity, foe, trial },
  plan,
}: Of<'capacity'> & { readonly plan: Plan }): ReactNode {
  const t = useTranslator();
  const { tried, most, next } = capacity;
  const name = words(foe.name);
  const risk = t.text(`lab.risk.${plan.risk}`);
  const answer =
    most === 0 ? 'lab.takes-none' : next !== null || most === MOST_FOES ? 'lab.takes-at-least' : 'lab.takes';
  const border = tried.filter(({ foes }) => foes === most || foes === most + 1);
  const bars = tried.map(({ foes, risk: { share } }): Bar => ({
    value: foes,
    share,
    tone: share > plan.accepted ? 'bad' : 'good',
  }));
  return (
    <>
      <section className="panel lab-details" data-most={most}>
        <div className="stack">
          <h2>{t.message(answer, { most, name })}</h2>
          <p>{t.message('lab.risk-accepted', { risk: words(risk), share: percentText(t, plan.accepted) })}</p>
          <ul>
            {border.map(({ foes, risk: { share } }) => (
              <li key={foes}>
                {t.message('lab.risk-against', { foes, name, share: percentText(t, share, 1) })}
              </li>
            ))}
          </ul>
        </div>
        <BarChart evenly label={risk} axis={t.text('lab.number-of-foes')} bars={bars} mark={plan.accepted} />
      </section>
      {trial && (
        <section className="panel stack">
          <h2>{t.message('lab.against', { foes: Math.max(1, most), name })}</h2>
          <TrialView trial={trial} />
        </section>
      )}
    </>
  );
}

type Props = PlanProps & { readonly findings: Findings; readonly changeName: Text };

export function FindingsView({ findings, plan, edit, changeName }: Props): ReactNode {
  const t = useT();
  const foes =
    findings.question === 'capacity'
      ? [{ ...findings.foe, count: Math.max(1, findings.capacity.most) }]
      : plan.newcomers;
  return (
    <>
      {findings.question === 'outcome' && (
        <section className="panel">
          <h2 className="visually-hidden">{t('lab.question.outcome')}</h2>
          <TrialView trial={findings.trial} />
        </section>
      )}
      {findings.question === 'compare' && <Comparison findings={findings} name={changeName} />}
      {findings.question === 'capacity' && <HowMany findings={findings} plan={plan} />}
      <SendToTable plan={plan} edit={edit} foes={foes} />
    </>
  );
}
