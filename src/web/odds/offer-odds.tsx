import { ChartColumn } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Offer } from '../../engine/display.ts';
import { type Field, fillForm, type Picks } from '../../engine/fill-form.ts';
import { toNumber } from '../../engine/odds/fraction.ts';
import { nameOf, type Text } from '../../engine/text.ts';
import { affected } from '../../text/chances/odds-words.ts';
import { useT, useTranslator } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Notice } from '../ui/notice.tsx';
import { Meter } from './bar-chart.tsx';
import { OddsDetails } from './odds-details.tsx';
import { HarmSummary, isUncertain, restsOnGuess, successFigure } from './odds-summary.tsx';
import { type Query, useOdds } from './use-odds.ts';

type Props = {
  readonly offer: Offer;
  readonly picks: Picks;
  readonly waive: readonly string[];
  readonly onPick: (name: string, value: Field['value']) => void;
};

function alternativesOf(field: Field): { readonly label: Text; readonly value: Field['value'] }[] {
  if (field.kind === 'one') return field.options.map(({ id, label }) => ({ label, value: id }));
  if (field.kind !== 'toggle') return [];
  return [
    { label: 'odds.plain', value: false },
    { label: field.label, value: true },
  ];
}

type AlternativeProps = {
  readonly label: Text;
  readonly query: Query;
  readonly picked: boolean;
  readonly onPick: () => void;
};

function Alternative({ label, query, picked, onPick }: AlternativeProps): ReactNode {
  const t = useT();
  const translator = useTranslator();
  const { odds, stale } = useOdds(query);
  if (odds === null) return null;
  const [victim] = odds ? affected(odds) : [];
  return (
    <button
      type="button"
      className="chip odds-alternative"
      aria-pressed={picked}
      aria-busy={stale}
      onClick={onPick}
    >
      <span className="odds-alternative-head">
        {t(label)} <b>{odds && successFigure(translator, odds)}</b>
      </span>
      {odds?.success && <Meter share={toNumber(odds.success)} tone="good" />}
      <span className="odds-harm">{victim && <HarmSummary t={translator} odds={victim} />}</span>
    </button>
  );
}

/** The odds of the form as it stands, and of each alternative that the game wants compared. */
export function OfferOdds({ offer, picks, waive, onPick }: Props): ReactNode {
  const t = useT();
  const translator = useTranslator();
  const { state, isGm } = useTable();
  const [open, setOpen] = useState(false);
  const { fields, command } = fillForm(offer, picks);
  const { odds, stale } = useOdds({ command, known: { waive } });
  if (!odds || !isUncertain(odds)) return null;
  const [victim, ...others] = affected(odds);
  const guess = restsOnGuess(state, command, odds);
  return (
    <div className="odds stack">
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
          {victim && <b>{t(nameOf(victim))}</b>}
          {victim && <HarmSummary t={translator} odds={victim} />}
          {others.length > 0 && <span>{t('odds.and-others', { count: others.length })}</span>}
          {odds.samples !== null && <i>{t('odds.estimated')}</i>}
          {guess && <i>{t('odds.guess')}</i>}
        </span>
        <ChartColumn size={20} aria-hidden />
        <span className="visually-hidden">{t('odds.show-chart')}</span>
      </button>
      {fields
        .filter(({ compare, gm }) => compare && (isGm || !gm))
        .map((field) => (
          <fieldset
            key={field.name}
            className="odds-alternatives"
            aria-label={t('odds.compare', { what: field.label })}
          >
            {alternativesOf(field).map(({ label, value }, index) => (
              <Alternative
                key={index}
                label={label}
                query={{
                  command: fillForm(offer, { ...picks, [field.name]: value }).command,
                  known: { waive },
                }}
                picked={value === field.value}
                onPick={() => onPick(field.name, value)}
              />
            ))}
          </fieldset>
        ))}
      {open && (
        <Dialog title={t('odds.title', { what: offer.label })} onClose={() => setOpen(false)}>
          {guess && <Notice>{t('odds.guess-explained')}</Notice>}
          <OddsDetails odds={odds} />
        </Dialog>
      )}
    </div>
  );
}
