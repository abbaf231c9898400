import { ChartColumn } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { tried } from '../../engine/hosts/table-host.ts';
import { toNumber } from '../../engine/odds/fraction.ts';
import type { Command } from '../../engine/perform.ts';
import type { Text } from '../../engine/text.ts';
import { affected } from '../../text/chances/odds-words.ts';
import { useT, useTranslator } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Notice } from '../ui/notice.tsx';
import { Meter } from './bar-chart.tsx';
import { OddsDetails } from './odds-details.tsx';
import { isUncertain, restsOnGuess, successFigure } from './odds-summary.tsx';
import { TargetSummary } from './power-odds.tsx';
import { useOdds } from './use-odds.ts';

type Props = { readonly label: Text; readonly command: Command; readonly waive: readonly string[] };

/** So many of a power's targets get a row each. */
const MOST_TARGETS = 5;

/** The odds of the form as it stands. */
export function OfferOdds({ label, command, waive }: Props): ReactNode {
  const t = useT();
  const translator = useTranslator();
  const { game, state } = useTable();
  const [open, setOpen] = useState(false);
  const { odds, stale } = useOdds({ command, known: { waive } });
  // Whether it gets as far as a roll or a choice is known at once, so the line can keep its place.
  if (odds === undefined)
    return (
      tried(game, state, { command, answers: {} })?.status === 'waiting' && <div className="odds-line" />
    );
  if (!odds || !isUncertain(odds)) return null;
  const all = affected(odds);
  const shown = command.do === 'use-power' ? all.slice(0, MOST_TARGETS) : all.slice(0, 1);
  const others = all.length - shown.length;
  const guess = restsOnGuess(state, command, odds);
  return (
    <>
      <button
        type="button"
        className="odds-line"
        aria-haspopup="dialog"
        aria-busy={stale}
        data-odds
        onClick={() => setOpen(true)}
      >
        {odds.success !== null && (
          <span className="odds-success">
            <b>{successFigure(translator, odds)}</b> <span>{t('odds.to-succeed')}</span>
            <Meter share={toNumber(odds.success)} tone="good" />
          </span>
        )}
        <span className="odds-harm grow">
          {shown.length > 1
            ? shown.map((each) => (
                <span key={each.id} className="odds-target">
                  <TargetSummary success={odds.success} odds={each} />
                </span>
              ))
            : shown[0] && <TargetSummary success={odds.success} odds={shown[0]} />}
          {others > 0 && <span>{t('odds.and-others', { count: others })}</span>}
          {odds.samples !== null && <i>{t('odds.estimated')}</i>}
          {guess && <i>{t('odds.guess')}</i>}
        </span>
        <ChartColumn size={20} aria-hidden />
        <span className="visually-hidden">{t('odds.show-chart')}</span>
      </button>
      {open && (
        <Dialog title={t('odds.title', { what: label })} onClose={() => setOpen(false)}>
          {guess && <Notice>{t('odds.guess-explained')}</Notice>}
          <div className="stack odds-latest" aria-busy={stale}>
            <OddsDetails odds={odds} />
          </div>
        </Dialog>
      )}
    </>
  );
}
