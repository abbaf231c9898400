import { wrap } from 'comlink';
import type { Simulator } from '../../engine/simulation/share-out.ts';

const MOST_WORKERS = 8;

/** Lends `work` a simulator for each core but one, which is left for the page. */
export async function withSimulators(work: (simulators: Simulator[]) => Promise<void>): Promise<void> {
  const length = Math.min(MOST_WORKERS, Math.max(1, (navigator.hardwareConcurrency || 2) - 1));
  const workers = Array.from(
    { length },
    () => new Worker(new URL('./simulation.worker.ts', import.meta.url), { type: 'module' }),
  );
  // A worker whose script can't be fetched never answers.
  const failure = new Promise<never>((_, reject) => {
    for (const worker of workers)
      worker.addEventListener('error', () => reject(new Error('A worker did not start')));
  });
  try {
    await Promise.race([work(workers.map((worker) => wrap<Simulator>(worker))), failure]);
  } finally {
    for (const worker of workers) worker.terminate();
  }
}
