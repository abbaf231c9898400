import { Swords } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { borderOf } from '../../engine/simulation/capacity.ts';
import { type Difference, isClear } from '../../engine/simulation/compare.ts';
import { RISKS } from '../../engine/simulation/report.ts';
import type { Recruit } from '../../engine/state.ts';
import { type Text, words } from '../../engine/text.ts';
import { percentText } from '../../text/chances/percent.ts';
import { namesIn } from '../../text/translator.ts';
import { useT, useTranslator } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { type Bar, BarChart } from '../odds/bar-chart.tsx';
import { Button } from '../ui/button.tsx';
import { Notice } from '../ui/notice.tsx';
import type { Findings, Trial } from './experiment.ts';
import { MOST_FOES, type Plan } from './plan.ts';
import { sending } from './sending.ts';
import type { PlanProps } from './sides.tsx';
import { TrialView } from './trial-view.tsx';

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

/** Defeats are told as wins. */
const opposite = ({ by, low, high }: Difference): Difference => ({ by: -by, low: -high, high: -low });

function Comparison({
  findings: { trial, changed, differences },
  name,
}: Of<'compare'> & { readonly name: Text }): ReactNode {
  const t = useTranslator();
  const points = (share: number): Text =>
    words(
      (share * 100)
        .toLocaleString(t.language, { maximumSignificantDigits: 2, signDisplay: 'exceptZero' })
        .replace('-', '−'),
    );
  const lines = RISKS.map((risk) => {
    const isWins = risk === 'defeat';
    const { by, low, high } = isWins ? opposite(differences[risk]) : differences[risk];
    const shareIn = ({ report: { risks } }: Trial): Text =>
      percentText(t, isWins ? 1 - risks[risk].share : risks[risk].share, 1);
    const what = isWins ? 'wins' : risk;
    return (
      <p key={risk}>
        {isClear(differences[risk])
          ? t.message(`lab.difference.${what}`, { before: shareIn(trial), after: shareIn(changed) })
          : t.text(`lab.no-difference.${what}`)}{' '}
        <span className="small muted">
          {t.message('lab.difference.points', { by: points(by), low: points(low), high: points(high) })}
        </span>
      </p>
    );
  });
  return (
    <>
      <section className="panel stack" data-difference>
        <h2>{t.text('lab.difference')}</h2>
        {lines}
        <p className="small muted">{t.text('lab.same-dice')}</p>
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
  const shareOf = ({ report }: (typeof tried)[number]): number => report.setbacks[plan.risk].share;
  const bars = tried.map((each): Bar => ({
    value: each.foes,
    share: shareOf(each),
    tone: shareOf(each) > plan.accepted ? 'bad' : 'good',
  }));
  return (
    <>
      <section className="panel lab-details" data-most={most}>
        <div className="stack">
          <h2>{t.message(answer, { most, name })}</h2>
          <p>{t.message('lab.risk-accepted', { risk: words(risk), share: percentText(t, plan.accepted) })}</p>
          <ul>
            {borderOf(capacity).map((each) => (
              <li key={each.foes}>
                {t.message('lab.risk-against', {
                  foes: each.foes,
                  name,
                  share: percentText(t, shareOf(each), 1),
                })}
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
