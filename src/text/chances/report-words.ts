import { MOST_ROUNDS } from '../../engine/simulation/fight.ts';
import type { RecoveryReport, Report, Share } from '../../engine/simulation/report.ts';
import { HEROES } from '../../engine/terms.ts';
import { duration, type Text, words } from '../../engine/text.ts';
import type { Translator } from '../translator.ts';
import { percentText } from './percent.ts';

export const sideName = (side: string): Text =>
  side === HEROES || side === 'foes' ? `side.${side}` : words(side);

/** "95% interval: 71.2%–73%" */
export const intervalLine = (t: Translator, { low, high }: Share): string =>
  t.message('chances.interval', { low: percentText(t, low, 1), high: percentText(t, high, 1) });

export function lengthLine(t: Translator, { rounds }: Report): string {
  if (!rounds) return '';
  const typical = t.message('chances.length', { count: rounds.median });
  const { low, high } = rounds;
  return low === high ? typical : `${typical} ${t.message('chances.length-range', { low, high })}`;
}

export const drawLine = (t: Translator): string => t.message('chances.draw-means', { rounds: MOST_ROUNDS });

const hours = (count: number): Text => duration(count * 60);

/** The usual time until whole, for a table's cell. */
export function restTime(t: Translator, recovery: RecoveryReport): string {
  if (recovery.needsCare.share > 0.5) return t.text('chances.needs-care');
  if (!recovery.hours) return '–';
  return t.text(recovery.hours.median > 0 ? hours(recovery.hours.median) : 'chances.seldom');
}

export function recoveryLines(t: Translator, { hours: rest, needsCare }: RecoveryReport): string[] {
  const lines: string[] = [];
  if (rest?.high === 0) lines.push(t.text('chances.no-rest'));
  else if (rest)
    lines.push(t.message('chances.rest', { median: hours(rest.median), high: hours(rest.high) }));
  if (needsCare.count > 0) lines.push(t.message('chances.care', { share: percentText(t, needsCare.share) }));
  return lines;
}
