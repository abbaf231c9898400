import type { Report, Risk } from './report.ts';

/** Which figure of a share to go by: the estimate, or an end of its interval. */
export type Reading = 'share' | 'low' | 'high';

/** A fight is of the first level whose limits none of its risks is above. `aim` is the defeats of a typical one. */
export const LEVELS = [
  { id: 'easy', aim: 0.05, limits: { defeat: 0.05, down: 0.35, death: 0.05 } },
  { id: 'fair', aim: 0.2, limits: { defeat: 0.35, down: 1, death: 0.2 } },
  { id: 'deadly', aim: 0.55, limits: { defeat: 0.9, down: 1, death: 1 } },
] as const satisfies readonly { id: string; aim: number; limits: Record<Risk, number> }[];

export type Level = (typeof LEVELS)[number];

export type Verdict = Level['id'] | 'hopeless' | 'stalemate';

/** 0 for an easy fight, and one past the last level for a hopeless one. */
function rankOf({ risks }: Report, reading: Reading = 'share'): number {
  const rank = LEVELS.findIndex(
    ({ limits }) =>
      risks.defeat[reading] <= limits.defeat &&
      risks.down[reading] <= limits.down &&
      risks.death[reading] <= limits.death,
  );
  return rank < 0 ? LEVELS.length : rank;
}

export const verdictOf = (report: Report): Verdict =>
  report.draws.share > 0.5 ? 'stalemate' : (LEVELS[rankOf(report)]?.id ?? 'hopeless');

/** Whether the fight is harder than a typical one of this level. */
export function isBeyond(level: Level, report: Report, reading: Reading): boolean {
  const over = rankOf(report, reading) - LEVELS.indexOf(level);
  return over > 0 || (over === 0 && report.risks.defeat[reading] > level.aim);
}

/**
 * A fight turns grim once the heroes are surely likelier to be beaten than not, or to lose one of their own. It stays
 * so until it is surely fair again, so that a close fight doesn't go back and forth.
 */
export function isGrim(report: Report, wasGrim: boolean): boolean {
  if (wasGrim) return rankOf(report, 'high') > LEVELS.findIndex(({ id }) => id === 'fair');
  return report.risks.defeat.low - report.draws.share > 0.5 || report.risks.death.low > 0.5;
}
