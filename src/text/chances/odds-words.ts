import type { CharacterOdds, Odds } from '../../engine/odds/odds.ts';
import { words } from '../../engine/text.ts';
import { harmLine } from '../narrate.ts';
import type { Translator } from '../translator.ts';

/** Those whom the action may harm or heal, the worst off first. */
export const affected = ({ cast }: Odds): CharacterOdds[] =>
  cast
    .filter(({ harm }) => harm.some(({ amount }) => amount !== 0))
    .toSorted((one, other) => Math.abs(other.meanHarm) - Math.abs(one.meanHarm));

/** "3.3 wounds on average" */
export function meanHarmLine(t: Translator, meanHarm: number, decimals = 1): string {
  return t.message('chances.on-average', { harm: words(harmLine(t, Number(meanHarm.toFixed(decimals)))) });
}
