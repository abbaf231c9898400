import { fork } from 'node:child_process';
import { once } from 'node:events';
import type { Reply } from '../src/table/request.ts';

const REPORT_MEMORY = `data:text/javascript,process.on('message',()=>process.send(process.resourceUsage().maxRSS))`;

export const percentile = (times: readonly number[], share: number): number =>
  times.toSorted((a, b) => a - b)[Math.ceil(times.length * share) - 1] ?? NaN;

export const ms = (time: number): string => `${time.toFixed(1)} ms`;

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export async function accepted(sent: Promise<Reply>): Promise<void> {
  const reply = await sent;
  if (!reply.ok) throw new Error(JSON.stringify(reply));
}

/** The built server in a process of its own, as `npm start` runs it, with "the network" on loopback. */
export async function withServer(
  data: string,
  work: (url: string, peakMb: () => Promise<number>) => Promise<void>,
  nodeOptions: readonly string[] = [],
): Promise<void> {
  const args = ['serve', '--no-open', '--port', '0', '--data', data, '--invite-on', '127.0.0.1'];
  const child = fork('dist/cli/main.js', args, {
    execArgv: [...nodeOptions, '--import', REPORT_MEMORY],
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  try {
    const [printed] = await once(child.stdout ?? child, 'data');
    await work(/http:\S+/.exec(String(printed))?.[0] ?? '', async () => {
      child.send('memory');
      return (Number((await once(child, 'message'))[0]) * 1024) / 1e6;
    });
  } finally {
    child.kill('SIGKILL');
    await once(child, 'exit');
  }
}
