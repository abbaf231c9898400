import { type Fraction, sumOfFractions } from '../../engine/odds/fraction.ts';
import type { CharacterOdds, Odds } from '../../engine/odds/odds.ts';
import { type Text, words } from '../../engine/text.ts';
import { harmLine } from '../narrate.ts';
import type { Translator } from '../translator.ts';

/** Or healed. */
export const isHarmed = ({ harm }: CharacterOdds): boolean => harm.some(({ amount }) => amount !== 0);

const isPowersTarget = ({ resists, getsCondition }: CharacterOdds): boolean =>
  (resists ?? getsCondition) !== undefined;

/** The chances that a power's target has, beside those of harm. */
export function powerChances(odds: CharacterOdds): { readonly label: Text; readonly chance: Fraction }[] {
  const { resists, getsCondition, harm } = odds;
  const hurt = harm.filter(({ amount }) => amount > 0).map(({ chance }) => chance);
  if (!isPowersTarget(odds)) return [];
  return [
    resists && ({ label: 'chances.resists', chance: resists } as const),
    hurt.length > 0 && ({ label: 'chances.hurt', chance: sumOfFractions(hurt) } as const),
    getsCondition && ({ label: 'chances.gets-condition', chance: getsCondition } as const),
  ].flatMap((each) => each || []);
}

/** Those whom the action may harm, heal or put a condition on, the worst off first. */
export const affected = ({ cast }: Odds): CharacterOdds[] =>
  cast
    .filter((each) => isHarmed(each) || isPowersTarget(each))
    .toSorted((one, other) => Math.abs(other.meanHarm) - Math.abs(one.meanHarm));

/** "3.3 wounds on average" */
export function meanHarmLine(t: Translator, meanHarm: number, decimals = 1): string {
  return t.message('chances.on-average', { harm: words(harmLine(t, Number(meanHarm.toFixed(decimals)))) });
}
