import type { ReactNode } from 'react';
import type { Offer } from '../../engine/display.ts';
import type { Field, Picks } from '../../engine/fill-form.ts';
import type { FieldOption } from '../../engine/form.ts';
import { toNumber } from '../../engine/odds/fraction.ts';
import { words } from '../../engine/text.ts';
import { affected, meanHarmLine } from '../../text/chances/odds-words.ts';
import { percentText } from '../../text/chances/percent.ts';
import { useT, useTranslator } from '../app/language.tsx';
import { useFill } from '../play/offers.ts';
import { Meter } from './bar-chart.tsx';
import { successFigure } from './odds-summary.tsx';
import type { Query } from './ask.ts';
import { useOdds } from './use-odds.ts';

type CardProps = {
  readonly option: FieldOption;
  readonly query: Query;
  readonly picked: boolean;
  readonly onPick: () => void;
};

function Card({ option: { id, label, hint }, query, picked, onPick }: CardProps): ReactNode {
  const t = useT();
  const translator = useTranslator();
  const { odds, stale } = useOdds(query);
  const [victim] = odds ? affected(odds) : [];
  const down =
    victim &&
    victim.down !== '0' &&
    t('odds.down', { chance: percentText(translator, toNumber(victim.down)) });
  return (
    <button
      type="button"
      className="chip odds-alternative"
      data-option={id}
      aria-pressed={picked}
      aria-busy={stale}
      onClick={onPick}
    >
      <span>
        {t(label)} {hint && <span className="chip-hint">{t(hint)}</span>}
      </span>
      <Meter share={toNumber(odds?.success ?? '0')} tone="good" />
      <span className="odds-alternative-figures">
        <b>{odds && successFigure(translator, odds)}</b>
        {victim && (
          <>
            <span aria-hidden>
              {t('odds.mean', { amount: words(translator.number(Number(victim.meanHarm.toFixed(1)))) })}
            </span>
            <span className="visually-hidden">{meanHarmLine(translator, victim.meanHarm)}</span>
          </>
        )}
      </span>
      <span className="odds-alternative-figures odds-down">{down}</span>
    </button>
  );
}

type Props = {
  readonly offer: Offer;
  readonly picks: Picks;
  readonly waive: readonly string[];
  readonly field: Field;
  readonly onPick: (name: string, value: Field['value']) => void;
};

/** The control for a field that the game wants compared: its options side by side, each with its odds. */
export function Alternatives({ offer, picks, waive, field, onPick }: Props): ReactNode {
  const t = useT();
  const fill = useFill();
  const { name, label, hint } = field;
  const queryWith = (value: Field['value']): Query => ({
    command: fill(offer, { ...picks, [name]: value }).command,
    known: { waive },
  });
  if (field.kind === 'toggle') {
    return (
      <Card
        option={{ id: name, label, hint }}
        query={queryWith(true)}
        picked={field.value}
        onPick={() => onPick(name, !field.value)}
      />
    );
  }
  if (field.kind !== 'one') return null;
  return (
    <fieldset className="field">
      <legend className="field-label">{t(label)}</legend>
      <div className="odds-alternatives">
        {field.options.map((option) => (
          <Card
            key={option.id}
            option={option}
            query={queryWith(option.id)}
            picked={option.id === field.value}
            onPick={() => onPick(name, option.id)}
          />
        ))}
      </div>
    </fieldset>
  );
}
