import { useEffect, useState } from 'react';
import type { Odds } from '../../engine/odds/odds.ts';
import type { State } from '../../engine/state.ts';
import { useTable } from '../app/table-context.ts';
import { ask, type Query } from './ask.ts';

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
