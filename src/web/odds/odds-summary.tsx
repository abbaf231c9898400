import './odds.css';
import type { ReactNode } from 'react';
import { toNumber } from '../../engine/odds/fraction.ts';
import type { CharacterOdds, Odds } from '../../engine/odds/odds.ts';
import type { Command } from '../../engine/perform.ts';
import type { State } from '../../engine/state.ts';
import { affected, meanHarmLine } from '../../text/chances/odds-words.ts';
import { percent, percentText } from '../../text/chances/percent.ts';
import type { Translator } from '../../text/translator.ts';

/** Many actions, such as drawing a weapon, leave nothing to chance. */
export const isUncertain = (odds: Odds): boolean =>
  odds.success !== null || odds.cast.some(({ harm, resists }) => harm.length > 1 || resists !== undefined);

/** Whether the odds rest on a typical sheet, put in place of one that this seat may not see. */
export function restsOnGuess(state: State, command: Command, odds?: Odds): boolean {
  const involved = new Set([
    ...Object.values(command).flat(),
    ...(odds ? affected(odds).map(({ id }) => id) : []),
  ]);
  return state.cast.some(({ id, veil }) => veil && involved.has(id));
}

/** "58%", or "≈58%" in an estimate. */
export const successFigure = (t: Translator, { success, samples }: Odds): string | undefined =>
  success === null ? undefined : `${samples === null ? '' : '≈'}${percent(t, toNumber(success))}`;

export function HarmSummary({
  t,
  odds,
}: {
  readonly t: Translator;
  readonly odds: CharacterOdds;
}): ReactNode {
  return (
    <>
      <span>{meanHarmLine(t, odds.meanHarm)}</span>
      {odds.down !== '0' && (
        <span className="odds-down">
          {t.message('odds.down', { chance: percentText(t, toNumber(odds.down)) })}
        </span>
      )}
    </>
  );
}
