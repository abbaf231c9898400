import { ChartColumn } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { subjectsOf } from '../../engine/authority.ts';
import { isCampaignCommand } from '../../engine/campaign-commands.ts';
import type { Action } from '../../engine/hosts/table-host.ts';
import { toNumber } from '../../engine/odds/fraction.ts';
import type { ChoiceQuestion } from '../../engine/question.ts';
import { words } from '../../engine/text.ts';
import { optionFigure } from '../../text/chances/option-figure.ts';
import { affected } from '../../text/chances/odds-words.ts';
import { useT, useTranslator } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Notice } from '../ui/notice.tsx';
import { Meter } from './bar-chart.tsx';
import { OddsDetails } from './odds-details.tsx';
import { HarmSummary, isUncertain, restsOnGuess, successFigure } from './odds-summary.tsx';
import type { Query } from './ask.ts';
import { useOdds } from './use-odds.ts';

type OptionProps = { readonly question: ChoiceQuestion; readonly option: string };
type WithAction = OptionProps & { readonly action: Action };

/** The worker has only a game's rules, so there is none for a turn that an edit or a prepared hazard passes on. */
function queryFor({ action, question, option }: WithAction): Query | undefined {
  const { command, answers, ...known } = action;
  if (isCampaignCommand(command)) return undefined;
  return { command, known: { ...known, answers: { ...answers, [question.key]: option } } };
}

/** What follows if a waiting choice goes this way. It sits inside the option's button. */
export function ChoiceOdds(props: WithAction): ReactNode {
  const t = useTranslator();
  const { game } = useTable();
  const { odds, stale } = useOdds(queryFor(props));
  if (!odds || !isUncertain(odds)) return null;
  const { by } = props.question;
  const own = subjectsOf(game, props.action.command)[0] === by;
  const victims = affected(odds);
  const victim = victims.find(({ id }) => id === by) ?? (own ? victims[0] : undefined);
  const figure = optionFigure(odds, props.question, own);
  return (
    <span className="odds-option" aria-busy={stale} data-odds>
      {figure && (
        <>
          <Meter share={toNumber(figure.chance)} tone={figure.good ? 'good' : 'bad'} />
          <b>
            {t.message(`odds.${figure.of}`, {
              chance: words(successFigure(t, { ...odds, success: figure.chance }) ?? ''),
            })}
          </b>
        </>
      )}
      {victim && <HarmSummary t={t} odds={victim} />}
    </span>
  );
}

function OptionDetails(props: WithAction): ReactNode {
  const { odds, stale } = useOdds(queryFor(props));
  const [actor] = subjectsOf(useTable().game, props.action.command);
  return (
    odds && (
      <div className="stack odds-latest" aria-busy={stale}>
        <OddsDetails
          odds={props.question.incidental ? { ...odds, success: null } : odds}
          against={actor !== props.question.by}
        />
      </div>
    )
  );
}

/** Opens the options' distributions, side by side. */
export function ChoiceCharts({
  question,
  action,
}: Pick<OptionProps, 'question'> & { readonly action: Action | null }): ReactNode {
  const t = useT();
  const { state } = useTable();
  const [open, setOpen] = useState(false);
  if (!action) return <p className="small muted">{t('odds.withheld')}</p>;
  const guess = restsOnGuess(state, action.command);
  return (
    <div className="row">
      <Button
        variant="quiet"
        className="odds-opener"
        icon={ChartColumn}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {t('odds.show-chart')}
      </Button>
      {guess && <i className="small muted">{t('odds.guess')}</i>}
      {open && (
        <Dialog wide title={t('odds.of-options')} onClose={() => setOpen(false)}>
          {guess && <Notice>{t('odds.guess-explained')}</Notice>}
          <div className="odds-options">
            {question.options.map(({ id, label }) => (
              <section key={id} className="stack">
                <h3>{t(label)}</h3>
                <OptionDetails question={question} option={id} action={action} />
              </section>
            ))}
          </div>
        </Dialog>
      )}
    </div>
  );
}
