import type { Seed } from '../random.ts';
import type { State } from '../state.ts';
import { forFighting } from './fight.ts';
import { fightsNeeded, mostFightsFor, nextLook } from './precision.ts';
import { type Report, reportOf } from './report.ts';
import type { Batch } from './simulate.ts';
import { addTally, emptyTally, type Tally } from './tally.ts';

/** Runs `simulate` somewhere, usually on another thread. */
export type Simulator = (state: State, batch: Batch) => Promise<Tally>;

/** How long a run goes on: for so many `fights`, until its shares are `within` so much of 1, or whichever comes first. */
export type Length =
  | { readonly fights: number; readonly within?: number }
  | { readonly fights?: number; readonly within: number };

export type Run<Total = Tally> = Length & {
  readonly seed: Seed;
  readonly goesOn?: boolean;
  /** Stops after the batches under way, with the fights so far. */
  readonly signal?: AbortSignal;
  /** Gets the running total, which goes on changing afterwards. */
  readonly onProgress?: (soFar: Total) => void;
};

/** Long enough that handing a batch over costs little, and short enough that the next question hardly waits. */
const BATCH_MS = 40;
const FIRST_BATCH = 4;

export const mostFightsOf = ({ fights = Infinity, within }: Length): number =>
  within === undefined ? fights : Math.min(fights, mostFightsFor(within));

/** How many fights a run will have come to, going by its reports so far. */
export function fightsExpected(length: Length, reports: readonly Report[]): number {
  const { within } = length;
  const needed = reports.map((report) => (within === undefined ? Infinity : fightsNeeded(report, within)));
  return Math.min(mostFightsOf(length), Math.max(...needed));
}

type Work = {
  /** Gives the `busyMs`. By the sender's clock, a busy page would shrink the batches to one fight each. */
  fight(this: void, simulator: Simulator, batch: Batch): Promise<number | undefined>;
  /** How many fights it takes in all, going by those so far. */
  needed(this: void): number;
};

/**
 * Gives each simulator a new batch whenever it is free. Whether to stop is only asked when exactly the first so many
 * fights are in, so the answer doesn't depend on which simulator was quickest.
 */
export async function inBatches(
  simulators: readonly Simulator[],
  run: Run<never>,
  { fight, needed }: Work,
): Promise<void> {
  const { seed, goesOn, signal } = run;
  const most = mostFightsOf(run);
  const sizes = simulators.map(() => FIRST_BATCH);
  let next = 0;
  let until = 0;

  async function keepBusy(simulator: Simulator, index: number): Promise<void> {
    while (next < until && !signal?.aborted) {
      const [from, size = FIRST_BATCH] = [next, sizes[index]];
      const fights = Math.min(size, Math.ceil((until - from) / simulators.length));
      next += fights;
      const busyMs = await fight(simulator, { seed, goesOn, fights, from });
      if (fights === size && busyMs !== undefined)
        sizes[index] = Math.ceil(size * Math.min(4, BATCH_MS / busyMs));
    }
  }

  try {
    while (!signal?.aborted) {
      until = run.within === undefined ? most : Math.min(most, nextLook(next, needed()));
      if (until === next) return;
      await Promise.all(simulators.map(keepBusy));
    }
  } finally {
    // If one simulator fails, the others are to stop as well.
    until = 0;
  }
}

/** Divides the fights among simulators. With `within`, it also stops at the first look at which it `isEnough`. */
export async function shareOut(
  simulators: readonly Simulator[],
  campaign: State,
  run: Run & { readonly isEnough?: (soFar: Report) => boolean },
): Promise<Tally> {
  const state = forFighting(campaign);
  const total = emptyTally(state.cast);
  await inBatches(simulators, run, {
    async fight(simulator, batch) {
      const tally = await simulator(state, batch);
      addTally(total, tally);
      run.onProgress?.(total);
      return tally.busyMs;
    },
    needed() {
      const report = reportOf(total, state.cast);
      return run.isEnough?.(report) ? 0 : fightsExpected(run, [report]);
    },
  });
  return total;
}
