import { extname } from 'node:path';
import { sendingTo } from '../../engine/simulation/remote.ts';
import type { Simulator } from '../../engine/simulation/share-out.ts';
import runTask from './simulator.ts';

/** Lends `work` this many simulators. One alone runs on this thread, since it has nobody to hold up. */
export async function withThreads<T>(
  length: number,
  work: (simulators: Simulator[]) => Promise<T>,
): Promise<T> {
  if (length === 1) return work([sendingTo(runTask)]);
  const { Tinypool } = await import('tinypool');
  const filename = new URL(`./simulator${extname(import.meta.url)}`, import.meta.url).href;
  const pool = new Tinypool({ filename, minThreads: length, maxThreads: length });
  const onPool = sendingTo((task) => pool.run(task));
  try {
    return await work(Array.from({ length }, () => onPool));
  } finally {
    await pool.destroy();
  }
}
