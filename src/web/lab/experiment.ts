import type { Game } from '../../engine/game.ts';
import { type Capacity, capacityFrom } from '../../engine/simulation/capacity.ts';
import { type Report, reportOf } from '../../engine/simulation/report.ts';
import { shareOut, type Simulator } from '../../engine/simulation/share-out.ts';
import type { Recruit, State } from '../../engine/state.ts';
import { type Change, type Plan, stageFight, withChange } from './plan.ts';

export const MOST_FOES = 60;

/** Each number of foes is a run of its own, so each gets a part of the fights. */
const CAPACITY_SHARE = 1 / 5;

/** One set-up, and how its fights have gone so far. */
export type Trial = { readonly state: State; readonly seed: string; readonly report: Report };

export type Findings = { readonly progress: number | undefined } & (
  | { readonly question: 'outcome'; readonly trial: Trial }
  | { readonly question: 'compare'; readonly trial: Trial; readonly changed: Trial }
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
  /** Called again and again, last with the final result. */
  readonly show: (findings: Findings) => void;
};

async function runTrial(
  { plan: { seed }, simulators, signal }: Experiment,
  state: State,
  fights: number,
  show?: (trial: Trial) => void,
): Promise<Trial> {
  const tally = await shareOut(simulators, state, {
    seed,
    fights,
    signal,
    onProgress: show && ((soFar) => show({ state, seed, report: reportOf(soFar, state.cast) })),
  });
  return { state, seed, report: reportOf(tally, state.cast) };
}

export async function findOutcome(experiment: Experiment): Promise<void> {
  const { game, campaign, plan, show } = experiment;
  await runTrial(experiment, stageFight(game, campaign, plan), plan.fights, (trial) =>
    show({ question: 'outcome', trial, progress: trial.report.fights / plan.fights }),
  );
}

export async function findDifference(experiment: Experiment, change: Change): Promise<void> {
  const { game, campaign, plan, show } = experiment;
  const staged = stageFight(game, campaign, plan);
  const trials: (Trial | undefined)[] = [];
  const running = [staged, withChange(game, staged, change)].map((state, index) =>
    runTrial(experiment, state, plan.fights, (soFar) => {
      trials[index] = soFar;
      const [trial, changed] = trials;
      if (!trial || !changed) return;
      const progress = (trial.report.fights + changed.report.fights) / (2 * plan.fights);
      show({ question: 'compare', trial, changed, progress });
    }),
  );
  await Promise.all(running);
}

export async function findCapacity(experiment: Experiment, foe: Recruit): Promise<void> {
  const { game, campaign, plan, signal, show } = experiment;
  const trials = new Map<number, Trial>();
  let capacity = capacityFrom([], plan.accepted, MOST_FOES);
  while (capacity.next !== null) {
    const foes = capacity.next;
    const state = stageFight(game, campaign, plan, { ...foe, count: foes });
    const trial = await runTrial(experiment, state, plan.fights * CAPACITY_SHARE);
    if (signal.aborted) return;
    trials.set(foes, trial);
    capacity = capacityFrom(
      [...capacity.tried, { foes, risk: trial.report.setbacks[plan.risk] }],
      plan.accepted,
      MOST_FOES,
    );
    show({
      question: 'capacity',
      trial: trials.get(Math.max(1, capacity.most)),
      capacity,
      foe,
      progress: undefined,
    });
  }
}
