import type { Seed } from '../random.ts';
import type { State } from '../state.ts';
import type { Batch } from './simulate.ts';
import { addTally, emptyTally, type Tally } from './tally.ts';

/** Runs `simulate` somewhere, usually on another thread. */
export type Simulator = (state: State, batch: Batch) => Promise<Tally>;

export type Run = {
  readonly seed: Seed;
  readonly fights: number;
  /** Stops after the batches under way, with the fights so far. */
  readonly signal?: AbortSignal;
  /** Gets the running total, which goes on changing afterwards. */
  readonly onProgress?: (soFar: Tally) => void;
};

/** Long enough that handing a batch over costs little, and short enough for live results and a prompt stop. */
const BATCH_MS = 200;
const FIRST_BATCH = 8;

/** Divides the fights among simulators, giving each a new batch whenever it is free. */
export async function shareOut(simulators: readonly Simulator[], campaign: State, run: Run): Promise<Tally> {
  const { seed, signal, onProgress } = run;
  const state = { ...campaign, notes: '', bestiary: [], encounters: [], archive: [] };
  const total = emptyTally(state.cast);
  let next = 0;

  async function keepBusy(simulator: Simulator): Promise<void> {
    for (let size = FIRST_BATCH; next < run.fights && !signal?.aborted;) {
      const from = next;
      const fights = Math.min(size, Math.ceil((run.fights - from) / simulators.length));
      const started = performance.now();
      next += fights;
      addTally(total, await simulator(state, { seed, fights, from }));
      size = Math.ceil(size * Math.min(4, BATCH_MS / (performance.now() - started)));
      onProgress?.(total);
    }
  }

  try {
    await Promise.all(simulators.map(keepBusy));
    return total;
  } finally {
    // If one simulator fails, the others are to stop as well.
    next = run.fights;
  }
}
