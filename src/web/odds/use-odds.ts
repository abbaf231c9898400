import { type Remote, wrap } from 'comlink';
import { useEffect, useState } from 'react';
import type { Known, Odds } from '../../engine/odds/odds.ts';
import type { Command } from '../../engine/perform.ts';
import type { State } from '../../engine/state.ts';
import { useTable } from '../app/table-context.ts';
import type { OddsWorker } from './odds.worker.ts';

export type Query = { readonly command: Command; readonly known: Known };

let worker: Remote<OddsWorker> | undefined;
let sent: State | undefined;
/** For the state last sent, by query. The form and the board ask for the same odds. */
const answered = new Map<string, Odds | null>();
const MOST_KEPT = 50;
let queue: Promise<unknown> = Promise.resolve();

/** Queries wait here and not in the worker, so that those nobody wants any longer can be dropped. */
function ask(state: State, asked: string, signal: AbortSignal): Promise<Odds | null | undefined> {
  const answer = queue.then(async () => {
    if (signal.aborted) return undefined;
    worker ??= wrap(new Worker(new URL('./odds.worker.ts', import.meta.url), { type: 'module' }));
    const news = state === sent ? undefined : state;
    sent = state;
    if (news || answered.size >= MOST_KEPT) answered.clear();
    const { command, known } = JSON.parse(asked) as Query;
    if (!answered.has(asked)) answered.set(asked, await worker.odds(command, known, news));
    return answered.get(asked);
  });
  queue = answer.catch(() => {});
  return answer;
}

type Answer = { readonly state: State; readonly asked: string; readonly odds: Odds | null };

/**
 * Works out odds off the main thread, from the state as this seat knows it. They are `undefined` at first and `null`
 * if there are none. While new ones are on their way the old are kept, as `stale`, so that the page doesn't jump.
 */
export function useOdds(query: Query | undefined): {
  readonly odds: Odds | null | undefined;
  readonly stale: boolean;
} {
  const { state } = useTable();
  const [answer, setAnswer] = useState<Answer>();
  const asked = query && JSON.stringify(query);
  useEffect(() => {
    if (asked === undefined) return undefined;
    const interest = new AbortController();
    // One that has been overtaken is still newer than the last, and during a drag every one is overtaken.
    const show = (odds: Odds | null | undefined): void => {
      if (odds !== undefined) setAnswer({ state, asked, odds });
    };
    ask(state, asked, interest.signal).then(show, (error: unknown) => {
      console.error(error);
      show(null);
    });
    return () => interest.abort();
  }, [state, asked]);
  return { odds: answer?.odds, stale: answer?.state !== state || answer.asked !== asked };
}
