import { type Text, words } from '../../engine/text.ts';
import type { Translator } from '../translator.ts';

/** A chance from 0 to 1. It is never rounded to 0 or 100, which would promise what isn't certain. */
export function percent({ language }: Translator, chance: number, decimals = 0): string {
  const format = (value: number): string =>
    value.toLocaleString(language, { style: 'percent', maximumFractionDigits: decimals });
  const least = 10 ** -(decimals + 2);
  if (chance > 0 && chance < least / 2) return `<${format(least)}`;
  if (chance < 1 && chance >= 1 - least / 2) return `>${format(1 - least)}`;
  return format(chance);
}

export const percentText = (t: Translator, chance: number, decimals = 0): Text =>
  words(percent(t, chance, decimals));
