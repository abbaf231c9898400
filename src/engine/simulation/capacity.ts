import type { Share } from './report.ts';

export type Capacity = {
  /** The risk against each number of foes that was tried, from the fewest up. */
  readonly tried: readonly { readonly foes: number; readonly risk: Share }[];
  /** The most foes found so far at which the risk is acceptable. */
  readonly most: number;
  /** The number to try next, or `null` when `most` is the answer. */
  readonly next: number | null;
};

/** Small numbers are what GMs use, so each is tried. Above this the search doubles, and then halves the gap. */
const ONE_BY_ONE = 6;

/** Where the search for "how many can they take?" stands. It relies on more foes never being safer. */
export function capacityFrom(results: Capacity['tried'], accepted: number, limit: number): Capacity {
  const tried = results.toSorted((one, other) => one.foes - other.foes);
  const tooMany = tried.find(({ risk }) => risk.share > accepted)?.foes;
  const most = tried.findLast(({ foes }) => foes < (tooMany ?? Infinity))?.foes ?? 0;
  const further = Math.min(limit, most < ONE_BY_ONE ? most + 1 : most * 2);
  const next = tooMany === undefined ? further : Math.floor((most + tooMany) / 2);
  return { tried, most, next: next > most ? next : null };
}
