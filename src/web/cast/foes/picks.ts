import type { Recruit } from '../../../engine/state.ts';

const inOrder = (_name: string, value: unknown): unknown =>
  typeof value === 'object' && value !== null && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** What makes two recruits the same line of a list. Saving one may put its fields in another order. */
export const pickKey = ({ count: _count, ...recruit }: Recruit): string => JSON.stringify(recruit, inOrder);

export const countOf = (picks: readonly Recruit[], recruit: Recruit): number => {
  const key = pickKey(recruit);
  return picks.find((pick) => pickKey(pick) === key)?.count ?? 0;
};

/** A line that goes down to 0 stays, so that the list doesn't move under a finger. */
export function withCount(picks: readonly Recruit[], recruit: Recruit, count: number): Recruit[] {
  const index = picks.findIndex((pick) => pickKey(pick) === pickKey(recruit));
  return index < 0 ? [...picks, { ...recruit, count }] : picks.with(index, { ...recruit, count });
}

export const withMore = (picks: readonly Recruit[], more: readonly Recruit[]): readonly Recruit[] =>
  more.reduce((all, recruit) => withCount(all, recruit, countOf(all, recruit) + (recruit.count ?? 1)), picks);

export const chosen = (picks: readonly Recruit[]): Recruit[] => picks.filter(({ count }) => count !== 0);
