import type { ReactNode } from 'react';
import { toNumber } from '../../engine/odds/fraction.ts';
import type { CharacterOdds, Odds } from '../../engine/odds/odds.ts';
import { nameOf } from '../../engine/text.ts';
import { isHarmed } from '../../text/chances/odds-words.ts';
import { percentText } from '../../text/chances/percent.ts';
import type { Translator } from '../../text/translator.ts';
import { useT, useTranslator } from '../app/language.tsx';
import { HarmSummary } from './odds-summary.tsx';

/** "58% affected", for a power that gives a condition, and else the chance to resist it. */
export function outcomeLine(t: Translator, { getsCondition, resists }: CharacterOdds): string | undefined {
  const chance = getsCondition ?? resists;
  const key = getsCondition ? 'odds.gets-condition' : 'odds.resists';
  return chance && t.message(key, { chance: percentText(t, toNumber(chance)) });
}

type Props = { readonly odds: CharacterOdds; readonly success: Odds['success'] };

/** What an action risks for one of those whom it reaches, without repeating its chance of `success`. */
export function TargetSummary({ odds, success }: Props): ReactNode {
  const t = useT();
  const translator = useTranslator();
  const outcome = odds.getsCondition !== success && outcomeLine(translator, odds);
  return (
    <>
      <b>{t(nameOf(odds))}</b>
      {outcome && <span>{outcome}</span>}
      {isHarmed(odds) && <HarmSummary t={translator} odds={odds} />}
    </>
  );
}
