import { type Remote, wrap } from 'comlink';
import type { Known, Odds } from '../../engine/odds/odds.ts';
import type { Command } from '../../engine/perform.ts';
import type { State } from '../../engine/state.ts';
import { oneAtATime } from '../../table/one-at-a-time.ts';
import { failureOf } from '../app/worker-failure.ts';
import type { OddsWorker } from './odds.worker.ts';

export type Query = { readonly command: Command; readonly known: Known };

type Hired = {
  readonly worker: Worker;
  readonly remote: Remote<OddsWorker>;
  readonly failure: Promise<never>;
  sent?: State;
};

let hired: Hired | undefined;
/** For the state last sent, by query. The form and the board ask for the same odds. */
const answered = new Map<string, Odds | null>();
const MOST_KEPT = 50;
const inTurn = oneAtATime();

function hire(): Hired {
  const worker = new Worker(new URL('./odds.worker.ts', import.meta.url), { type: 'module' });
  return { worker, remote: wrap(worker), failure: failureOf(worker) };
}

async function workOut(state: State, asked: string): Promise<Odds | null | undefined> {
  hired ??= hire();
  const { worker, remote, failure, sent } = hired;
  const news = state === sent ? undefined : state;
  hired.sent = state;
  if (news || answered.size >= MOST_KEPT) answered.clear();
  if (answered.has(asked)) return answered.get(asked);
  const { command, known } = JSON.parse(asked) as Query;
  try {
    answered.set(asked, await Promise.race([remote.odds(command, known, news), failure]));
  } catch (error) {
    // One that couldn't fetch its script would fail for ever, so the next query gets another.
    worker.terminate();
    hired = undefined;
    throw error;
  }
  return answered.get(asked);
}

/** `asked` is a `Query` as JSON. Queries wait here and not in the worker, so that those nobody wants any longer can be dropped. */
export function ask(state: State, asked: string, signal: AbortSignal): Promise<Odds | null | undefined> {
  return inTurn(() => (signal.aborted ? undefined : workOut(state, asked)));
}
