import { startTransition, useEffect, useRef, useState } from 'react';
import { useT } from '../app/language.tsx';
import { reporting } from '../app/reporting.ts';
import { useTable } from '../app/table-context.ts';
import type { Experiment, Findings } from './experiment.ts';
import type { Plan } from './plan.ts';
import { withSimulators } from './workers.ts';

export type Status = 'idle' | 'running' | 'stopped' | 'done';

type Lab = {
  readonly status: Status;
  readonly findings: Findings | undefined;
  start(this: void, plan: Plan, find: (experiment: Experiment) => Promise<void>): void;
  /** Keeps what has been found so far. */
  stop(this: void): void;
  clear(this: void): void;
};

const REDRAW_MS = 150;

/** Runs one experiment at a time in workers, and stops it when the screen is left. */
export function useExperiment(): Lab {
  const t = useT();
  const { game, state } = useTable();
  const [{ status, findings }, setShown] = useState<Pick<Lab, 'status' | 'findings'>>({
    status: 'idle',
    findings: undefined,
  });
  const current = useRef<AbortController>(undefined);
  const stop = (): void => current.current?.abort();
  useEffect(() => () => current.current?.abort(), []);

  const start: Lab['start'] = (plan, find) => {
    stop();
    const controller = (current.current = new AbortController());
    const { signal } = controller;
    let latest: Findings | undefined;
    let drawn = 0;
    const draw = (now: Status): void => {
      drawn = performance.now();
      if (current.current === controller) startTransition(() => setShown({ status: now, findings: latest }));
    };
    const show = (found: Findings): void => {
      latest = found;
      if (found.progress === undefined || performance.now() - drawn > REDRAW_MS) draw('running');
    };
    setShown({ status: 'running', findings: undefined });
    reporting(t, async () => {
      try {
        await withSimulators((simulators) => find({ game, campaign: state, plan, simulators, signal, show }));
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
    setShown({ status: 'idle', findings: undefined });
  };
  return { status, findings, start, stop, clear };
}
