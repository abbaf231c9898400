import './odds.css';
import type { ReactNode } from 'react';
import { findCharacter } from '../../engine/cast.ts';
import { type Fraction, toNumber } from '../../engine/odds/fraction.ts';
import type { CharacterOdds, Odds } from '../../engine/odds/odds.ts';
import { words } from '../../engine/text.ts';
import { affected, isHarmed, meanHarmLine, powerChances } from '../../text/chances/odds-words.ts';
import { percent } from '../../text/chances/percent.ts';
import { useT, useTranslator } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';
import { Emblem } from '../ui/emblem.tsx';
import { Notice } from '../ui/notice.tsx';
import { type Bar, BarChart, Meter } from './bar-chart.tsx';

/** A longer fraction tells a reader nothing that the percentage doesn't. */
const LONGEST_FRACTION = 15;

function Figure({
  label,
  chance,
  tone,
}: {
  readonly label: string;
  readonly chance: Fraction;
  readonly tone?: Bar['tone'];
}): ReactNode {
  const share = toNumber(chance);
  return (
    <div className="odds-figure">
      <dt>{label}</dt>
      <dd>
        {percent(useTranslator(), share, 1)}
        <Meter share={share} tone={tone} />
      </dd>
    </div>
  );
}

/** The largest amounts, as far as their chances add up to that of going down, are the ones that do it. */
function barsOf({ harm, down }: CharacterOdds): Bar[] {
  let left = toNumber(down) * (1 + 1e-9);
  return harm
    .filter(({ amount }) => amount !== 0)
    .toReversed()
    .map(({ amount, chance }): Bar => {
      const share = toNumber(chance);
      left -= share;
      return { value: amount, share, tone: amount < 0 ? 'good' : left >= 0 ? 'bad' : undefined };
    })
    .toReversed();
}

function HarmTable({ harm, exact }: Pick<CharacterOdds, 'harm'> & { readonly exact: boolean }): ReactNode {
  const t = useTranslator();
  const fractions = exact && harm.every(({ chance }) => chance.length <= LONGEST_FRACTION);
  return (
    <details className="fold">
      <summary>{t.text('odds.all-figures')}</summary>
      <table className="figures">
        <thead>
          <tr>
            <th>{t.text('chances.harm')}</th>
            <th>{t.text('chances.chance')}</th>
            {fractions && <th>{t.text('chances.exactly')}</th>}
          </tr>
        </thead>
        <tbody>
          {harm.map(({ amount, chance }) => (
            <tr key={amount}>
              <th scope="row">{t.number(amount)}</th>
              <td>{percent(t, toNumber(chance), 2)}</td>
              {fractions && <td>{chance}</td>}
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}

function HarmOdds({ odds, exact }: { readonly odds: CharacterOdds; readonly exact: boolean }): ReactNode {
  const t = useT();
  const mean = meanHarmLine(useTranslator(), odds.meanHarm, 2);
  const who = findCharacter(useTable().state, odds.id);
  const bars = barsOf(odds);
  const ofPower = powerChances(odds);
  if (!who) return null;
  return (
    <div className="stack">
      <p className="row">
        <Emblem of={who} size={28} />
        <b>{who.name}</b>
        {isHarmed(odds) && mean}
      </p>
      {ofPower.length > 0 && (
        <dl className="odds-figures">
          {ofPower.map(({ label, chance }) => (
            <Figure key={t(label)} label={t(label)} chance={chance} />
          ))}
        </dl>
      )}
      {isHarmed(odds) && (
        <>
          <dl className="odds-figures">
            <Figure
              label={t('odds.no-change')}
              chance={odds.harm.find(({ amount }) => amount === 0)?.chance ?? '0'}
            />
            <Figure label={t('chances.down')} chance={odds.down} tone="bad" />
            <Figure label={t('chances.dead')} chance={odds.dead} tone="bad" />
          </dl>
          <BarChart label={t('odds.chart', { name: words(who.name) })} axis={t('chances.harm')} bars={bars} />
          {bars.some(({ tone }) => tone === 'bad') && (
            <p className="small muted">
              <span className="swatch" data-fill="bad" />
              {t('odds.enough-to-drop')}
            </p>
          )}
          <HarmTable harm={odds.harm} exact={exact} />
        </>
      )}
    </div>
  );
}

type Props = {
  readonly odds: Odds;
  /** The reader is on the receiving end, so the action's success is bad news. */
  readonly against?: boolean;
};

/** All there is to know of one action's odds. */
export function OddsDetails({ odds, against = false }: Props): ReactNode {
  const t = useT();
  const { success, samples } = odds;
  const fraction =
    samples === null && success?.includes('/') && success.length <= LONGEST_FRACTION ? ` (${success})` : '';
  return (
    <>
      {samples !== null && <Notice>{t('chances.estimate', { samples })}</Notice>}
      {success !== null && (
        <dl className="odds-figures">
          <Figure
            label={t(against ? 'odds.through' : 'chances.success') + fraction}
            chance={success}
            tone={against ? 'bad' : 'good'}
          />
        </dl>
      )}
      {affected(odds).map((each) => (
        <HarmOdds key={each.id} odds={each} exact={samples === null} />
      ))}
    </>
  );
}
