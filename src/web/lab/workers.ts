import { wrap } from 'comlink';
import { Refusal } from '../../engine/refusal.ts';
import { sendingTo, type TaskRunner } from '../../engine/simulation/remote.ts';
import type { Simulator } from '../../engine/simulation/share-out.ts';
import { failureOf } from '../app/worker-failure.ts';

const MOST_WORKERS = 8;

/** A worker that has fought before is several times as quick as a new one, so it outlasts a pause in play. */
const KEPT_MS = 10 * 60_000;

export const CORES = navigator.hardwareConcurrency || 2;

type Hired = { readonly worker: Worker; readonly simulator: Simulator; readonly failure: Promise<never> };

let hired: Hired[] = [];
let users = 0;
let dismissal: ReturnType<typeof setTimeout> | undefined;

function hire(): Hired {
  const worker = new Worker(new URL('./simulation.worker.ts', import.meta.url), { type: 'module' });
  return { worker, simulator: sendingTo(wrap<TaskRunner>(worker)), failure: failureOf(worker) };
}

function dismiss(): void {
  for (const { worker } of hired) worker.terminate();
  hired = [];
}

/** Lends `work` about so many simulators, which others may be using too. */
export async function withSimulators<T>(
  wanted: number,
  work: (simulators: Simulator[]) => Promise<T>,
): Promise<T> {
  const length = Math.min(MOST_WORKERS, Math.max(1, wanted));
  while (hired.length < length) hired.push(hire());
  const lent = hired.slice(0, length);
  clearTimeout(dismissal);
  users++;
  let keptMs = KEPT_MS;
  try {
    return await Promise.race([
      work(lent.map((each) => each.simulator)),
      ...lent.map((each) => each.failure),
    ]);
  } catch (error) {
    // One that couldn't fetch its script would fail for ever.
    if (!(error instanceof Refusal)) keptMs = 0;
    throw error;
  } finally {
    if (--users === 0) dismissal = setTimeout(dismiss, keptMs);
  }
}
