import type { State } from '../state.ts';
import { forFighting } from './fight.ts';
import { type Report, reportOf, type Risk, RISKS, RISKY, Z_95 } from './report.ts';
import { fightsExpected, inBatches, type Run, type Simulator } from './share-out.ts';
import { addTally, emptyTally } from './tally.ts';

/** How much a change adds to a share of the fights, from -1 to 1, with its 95% confidence interval. */
export type Difference = { readonly by: number; readonly low: number; readonly high: number };

export type Comparison = {
  readonly before: Report;
  readonly after: Report;
  readonly differences: Readonly<Record<Risk, Difference>>;
};

/** The pairs of fights in which something happened only with the change, and only without it. */
type Swings = { gained: number; lost: number };

/** Bonett and Price's interval for paired shares. Pairs that end alike add nothing to its width. */
export function differenceOf({ gained, lost }: Swings, pairs: number): Difference {
  const [up, down] = [(gained + 1) / (pairs + 2), (lost + 1) / (pairs + 2)];
  const reach = Z_95 * Math.sqrt((up + down - (up - down) ** 2) / (pairs + 2));
  return {
    by: (gained - lost) / Math.max(1, pairs),
    low: Math.max(-1, up - down - reach),
    high: Math.min(1, up - down + reach),
  };
}

export const isClear = ({ low, high }: Difference): boolean => low > 0 || high < 0;

const byRisk = <T>(make: (risk: Risk) => T): Record<Risk, T> => ({
  defeat: make('defeat'),
  down: make('down'),
  death: make('death'),
});

/** Fights each fight twice on the same dice, as it is and with a change. */
export async function compare(
  simulators: readonly Simulator[],
  variants: readonly [before: State, after: State],
  run: Run<() => Comparison>,
): Promise<Comparison> {
  const [asItIs, changed] = [forFighting(variants[0]), forFighting(variants[1])];
  const totals = [emptyTally(asItIs.cast), emptyTally(changed.cast)] as const;
  const swings = byRisk((): Swings => ({ gained: 0, lost: 0 }));
  const soFar = (): Comparison => ({
    before: reportOf(totals[0], asItIs.cast),
    after: reportOf(totals[1], changed.cast),
    differences: byRisk((risk) => differenceOf(swings[risk], totals[0].fights)),
  });
  await inBatches(simulators, run, {
    async fight(simulator, batch) {
      const before = await simulator(asItIs, { ...batch, paired: true });
      const after = await simulator(changed, { ...batch, paired: true });
      addTally(totals[0], before);
      addTally(totals[1], after);
      before.inOrder?.forEach((was, index) => {
        const is = after.inOrder?.[index] ?? was;
        for (const risk of RISKS)
          if (RISKY[risk](was) !== RISKY[risk](is)) swings[risk][RISKY[risk](is) ? 'gained' : 'lost']++;
      });
      run.onProgress?.(soFar);
      return after.busyMs;
    },
    needed() {
      const { before, after } = soFar();
      return fightsExpected(run, [before, after]);
    },
  });
  return soFar();
}
