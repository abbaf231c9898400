import { useEffect, useState } from 'react';
import { Refusal } from '../../../engine/refusal.ts';
import type { Report } from '../../../engine/simulation/report.ts';
import type { Text } from '../../../engine/text.ts';
import { withSimulators } from '../workers.ts';
import type { Hearing } from './judge.ts';

/** A new function is a new question. */
export type Question = (hearing: Hearing) => Promise<Report>;

export type Answer = {
  /** While it is `stale`, that of an earlier question. */
  readonly report: Report | undefined;
  readonly status: 'none' | 'stale' | 'rough' | 'done' | 'failed';
  readonly failure?: Text;
};

type Pace = { readonly workers: number; readonly waitMs: number };

/** A rough verdict is worth showing from so many fights, once the full one has taken so long. */
const ROUGH = { fights: 50, afterMs: 200, everyMs: 400 };

export function failureOf(error: unknown): Text {
  if (error instanceof Refusal) return error.refused.reason;
  console.error(error);
  return 'verdict.failed';
}

/** Answers in workers, once the question has stood for `waitMs`. One that is replaced is called off. */
export function useVerdict(question: Question | undefined, { workers, waitMs }: Pace): Answer {
  const [answer, setAnswer] = useState<Answer & { readonly question: Question }>();
  if (answer && !question) setAnswer(undefined);
  useEffect(() => {
    if (!question) return undefined;
    const interest = new AbortController();
    const { signal } = interest;
    const show = (shown: Answer): void => {
      if (!signal.aborted) setAnswer({ ...shown, question });
    };
    let due = performance.now() + waitMs + ROUGH.afterMs;
    const onProgress = (soFar: () => Report): void => {
      const report = performance.now() >= due && soFar();
      if (!report || report.fights < ROUGH.fights) return;
      due = performance.now() + ROUGH.everyMs;
      show({ report, status: 'rough' });
    };
    const ask = (): void =>
      void withSimulators(workers, (simulators) => question({ simulators, signal, onProgress })).then(
        (report) => show({ report, status: 'done' }),
        (error: unknown) => show({ report: undefined, status: 'failed', failure: failureOf(error) }),
      );
    const timer = setTimeout(ask, waitMs);
    return () => {
      clearTimeout(timer);
      interest.abort();
    };
  }, [question, workers, waitMs]);
  if (!question) return { report: undefined, status: 'none' };
  return answer?.question === question ? answer : { report: answer?.report, status: 'stale' };
}
