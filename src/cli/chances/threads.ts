import { extname } from 'node:path';
import type { Simulator } from '../../engine/simulation/share-out.ts';
import simulator, { type Task } from './simulator.ts';

const taskOf = (...[state, batch]: Parameters<Simulator>): Task => ({ json: JSON.stringify(state), batch });

/** Lends `work` this many simulators. One alone runs on this thread, since it has nobody to hold up. */
export async function withThreads<T>(
  length: number,
  work: (simulators: Simulator[]) => Promise<T>,
): Promise<T> {
  if (length === 1) return work([(...task) => simulator(taskOf(...task))]);
  const { Tinypool } = await import('tinypool');
  const filename = new URL(`./simulator${extname(import.meta.url)}`, import.meta.url).href;
  const pool = new Tinypool({ filename, minThreads: length, maxThreads: length });
  const onPool: Simulator = (...task) => pool.run(taskOf(...task));
  try {
    return await work(Array.from({ length }, () => onPool));
  } finally {
    await pool.destroy();
  }
}
