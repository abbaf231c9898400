import { borderOf, searchCapacity } from '../../../engine/simulation/capacity.ts';
import { isBeyond, type Level, verdictOf } from '../../../engine/simulation/levels.ts';
import type { Report } from '../../../engine/simulation/report.ts';
import type { Recruit } from '../../../engine/state.ts';
import { say, type Text } from '../../../engine/text.ts';
import { chosen } from '../../cast/foes/picks.ts';
import type { Hearing, Judge } from './judge.ts';
import type { Mix } from './mix.ts';

type Proposal = { readonly picks: readonly Recruit[] | undefined; readonly note: Text };

const wordFor = (report: Report): Text => `verdict.${verdictOf(report)}`;

/** The numbers, up to `limit` in all, that come nearest to a typical fight of this level. Or why there are none. */
export async function propose(
  judge: Judge,
  mix: Mix,
  level: Level,
  limit: number,
  hearing: Hearing,
): Promise<Proposal> {
  const capacity = await searchCapacity({
    least: mix.least,
    limit: Math.max(mix.least, limit),
    isTooMany: (report, reading) => isBeyond(level, report, reading),
    fight: (foes, isEnough) => judge(chosen(mix.withFoes(foes)), { ...hearing, isEnough }),
    signal: hearing.signal,
  });
  const border = borderOf(capacity);
  const offAim = ({ report }: (typeof border)[number]): number =>
    Math.abs(report.risks.defeat.share - level.aim);
  const [best] = border
    .filter(({ report }) => verdictOf(report) === level.id)
    .toSorted((one, other) => offAim(one) - offAim(other));
  const wanted = `verdict.${level.id}` as const;
  if (best) return { picks: mix.withFoes(best.foes), note: 'verdict.proposed' };
  const [first, second] = border;
  if (!first) return { picks: undefined, note: 'verdict.failed' };
  const values = { wanted, foes: first.foes, found: wordFor(first.report) };
  const note = second
    ? say('verdict.none-between', { ...values, more: second.foes, next: wordFor(second.report) })
    : say(first.foes > capacity.most ? 'verdict.none-fewer' : 'verdict.none-more', values);
  return { picks: undefined, note };
}
