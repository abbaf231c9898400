import { startTransition, useEffect, useMemo, useRef, useState } from 'react';
import { useT } from '../app/language.tsx';
import { reporting } from '../app/reporting.ts';
import { useTable } from '../app/table-context.ts';
import type { Experiment, Findings } from './experiment.ts';
import { groundsOf, type Plan } from './plan.ts';
import { CORES, withSimulators } from './workers.ts';

export type Status = 'idle' | 'running' | 'stopped' | 'done' | 'outdated';

type Lab = {
  readonly status: Status;
  readonly findings: Findings | undefined;
  start(this: void, plan: Plan, find: (experiment: Experiment) => Promise<void>): void;
  /** Keeps what has been found so far. */
  stop(this: void): void;
  clear(this: void): void;
};

type Shown = Pick<Lab, 'status' | 'findings'> & { readonly grounds: string };

const REDRAW_MS = 150;

/** Runs one experiment at a time in workers, and stops it when the screen is left or the table changes. */
export function useExperiment(): Lab {
  const t = useT();
  const { game, state } = useTable();
  const grounds = useMemo(() => groundsOf(state), [state]);
  const [shown, setShown] = useState<Shown>();
  const current = useRef<AbortController>(undefined);
  const stop = (): void => current.current?.abort();
  useEffect(() => () => current.current?.abort(), [grounds]);

  const start: Lab['start'] = (plan, find) => {
    stop();
    const controller = (current.current = new AbortController());
    const { signal } = controller;
    let latest: (() => Findings) | undefined;
    let drawn = 0;
    const draw = (now: Status): void => {
      drawn = performance.now();
      const findings = latest?.();
      if (current.current === controller) startTransition(() => setShown({ status: now, findings, grounds }));
    };
    const show: Experiment['show'] = (found) => {
      latest = found;
      if (plan.question === 'capacity' || performance.now() - drawn > REDRAW_MS) draw('running');
    };
    setShown({ status: 'running', findings: undefined, grounds });
    reporting(t, async () => {
      try {
        // One core is left for the page.
        await withSimulators(CORES - 1, (simulators) =>
          find({ game, campaign: state, plan, simulators, signal, show }),
        );
        draw(signal.aborted ? 'stopped' : 'done');
      } catch (error) {
        controller.abort();
        draw('stopped');
        throw error;
      }
    });
  };

  const clear = (): void => {
    stop();
    current.current = undefined;
    setShown(undefined);
  };
  if (shown?.grounds === grounds) return { ...shown, start, stop, clear };
  return { status: shown ? 'outdated' : 'idle', findings: undefined, start, stop, clear };
}
