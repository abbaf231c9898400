import type { Game } from '../../engine/game.ts';
import { type Capacity, searchCapacity } from '../../engine/simulation/capacity.ts';
import { compare, type Comparison } from '../../engine/simulation/compare.ts';
import { type Report, reportOf } from '../../engine/simulation/report.ts';
import { fightsExpected, shareOut, type Simulator } from '../../engine/simulation/share-out.ts';
import type { Recruit, State } from '../../engine/state.ts';
import { type Change, MOST_FOES, type Plan, stageFight, withChange } from './plan.ts';

/** One set-up, and how its fights have gone so far. */
export type Trial = {
  readonly state: State;
  readonly seed: string;
  readonly paired?: boolean;
  readonly report: Report;
};

export type Findings = { readonly progress: number | undefined } & (
  | { readonly question: 'outcome'; readonly trial: Trial }
  | {
      readonly question: 'compare';
      readonly trial: Trial;
      readonly changed: Trial;
      readonly differences: Comparison['differences'];
    }
  | {
      readonly question: 'capacity';
      readonly trial: Trial | undefined;
      readonly capacity: Capacity;
      readonly foe: Recruit;
    }
);

export type Experiment = {
  readonly game: Game;
  readonly campaign: State;
  readonly plan: Plan;
  readonly simulators: readonly Simulator[];
  readonly signal: AbortSignal;
  /** Called again and again, last with the final result. Only what is drawn is worked out. */
  readonly show: (findings: () => Findings) => void;
};

const runOf = ({ plan: { seed, within }, signal }: Experiment) => ({ seed, within, signal });

const progressOf = (plan: Plan, ...reports: readonly [Report, ...Report[]]): number =>
  Math.min(1, reports[0].fights / fightsExpected(plan, reports));

export async function findOutcome(experiment: Experiment): Promise<void> {
  const { game, campaign, plan, simulators, show } = experiment;
  const state = stageFight(game, campaign, plan);
  await shareOut(simulators, state, {
    ...runOf(experiment),
    onProgress: (soFar) =>
      show(() => {
        const report = reportOf(soFar, state.cast);
        return {
          question: 'outcome',
          trial: { state, seed: plan.seed, report },
          progress: progressOf(plan, report),
        };
      }),
  });
}

export async function findDifference(experiment: Experiment, change: Change): Promise<void> {
  const { game, campaign, plan, simulators, show } = experiment;
  const staged = stageFight(game, campaign, plan);
  const changed = withChange(game, staged, change);
  const dice = { seed: plan.seed, paired: true };
  const findingsOf = ({ before, after, differences }: Comparison): Findings => ({
    question: 'compare',
    trial: { ...dice, state: staged, report: before },
    changed: { ...dice, state: changed, report: after },
    differences,
    progress: progressOf(plan, before, after),
  });
  await compare(simulators, [staged, changed], {
    ...runOf(experiment),
    onProgress: (soFar) => show(() => findingsOf(soFar())),
  });
}

export async function findCapacity(experiment: Experiment, foe: Recruit): Promise<void> {
  const { game, campaign, plan, simulators, signal, show } = experiment;
  const trials = new Map<number, Trial>();
  await searchCapacity({
    least: 1,
    limit: MOST_FOES,
    signal,
    isTooMany: ({ setbacks }, reading) => setbacks[plan.risk][reading] > plan.accepted,
    async fight(count, isEnough) {
      const state = stageFight(game, campaign, plan, { ...foe, count });
      const report = reportOf(
        await shareOut(simulators, state, { ...runOf(experiment), isEnough }),
        state.cast,
      );
      trials.set(count, { state, seed: plan.seed, report });
      return report;
    },
    onProgress(capacity) {
      const trial = trials.get(Math.max(1, capacity.most));
      show(() => ({ question: 'capacity', trial, capacity, foe, progress: undefined }));
    },
  });
}
