import type { Reading } from './levels.ts';
import type { Report } from './report.ts';

/** Where a search for the most foes that the heroes can take stands. */
export type Capacity = {
  /** Each number of foes that was tried, from the fewest up. A rough one was left as soon as its side was plain. */
  readonly tried: readonly { readonly foes: number; readonly report: Report; readonly isRough: boolean }[];
  /** The most foes found so far that aren't too many. It is one below the least if even those are. */
  readonly most: number;
  /** The number to try next, or `null` when `most` is the answer. */
  readonly next: number | null;
};

type Search = {
  readonly least: number;
  readonly limit: number;
  isTooMany(this: void, report: Report, reading: Reading): boolean;
  /** Fights against so many until it `isEnough`, or else to the full precision. */
  fight(this: void, foes: number, isEnough: (soFar: Report) => boolean): Promise<Report>;
  readonly signal?: AbortSignal;
  readonly onProgress?: (soFar: Capacity) => void;
};

/** Small numbers are what GMs use, so each is tried. Above this the search doubles, and then halves the gap. */
const ONE_BY_ONE = 6;

function capacityFrom(results: Capacity['tried'], { least, limit, isTooMany }: Search): Capacity {
  const tried = results.toSorted((one, other) => one.foes - other.foes);
  const tooMany = tried.find(({ report }) => isTooMany(report, 'share'))?.foes;
  const most = tried.findLast(({ foes }) => foes < (tooMany ?? Infinity))?.foes ?? least - 1;
  const further = Math.min(limit, most < Math.max(least, ONE_BY_ONE) ? most + 1 : most * 2);
  const next = tooMany === undefined ? further : Math.floor((most + tooMany) / 2);
  const capacity = { tried, most, next: next > most ? next : null };
  return {
    ...capacity,
    next: capacity.next ?? borderOf(capacity).find(({ isRough }) => isRough)?.foes ?? null,
  };
}

/** The answer and one more, as far as they were tried. */
export const borderOf = ({ tried, most }: Capacity): Capacity['tried'] =>
  tried.filter(({ foes }) => foes === most || foes === most + 1);

/**
 * Relies on more foes never being safer. The two numbers that decide the answer are fought to the full precision, and
 * the search goes on if that overturns a rough result.
 */
export async function searchCapacity(search: Search): Promise<Capacity> {
  const { isTooMany, fight, signal, onProgress } = search;
  let capacity = capacityFrom([], search);
  while (capacity.next !== null) {
    const foes = capacity.next;
    const others = capacity.tried.filter((each) => each.foes !== foes);
    const isFirstTry = others.length === capacity.tried.length;
    let isRough = false;
    const report = await fight(
      foes,
      (soFar) => (isRough = isFirstTry && isTooMany(soFar, 'low') === isTooMany(soFar, 'high')),
    );
    if (signal?.aborted) break;
    capacity = capacityFrom([...others, { foes, report, isRough }], search);
    onProgress?.(capacity);
  }
  return capacity;
}
