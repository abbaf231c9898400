import type { Board } from '../../../engine/board/types.ts';
import type { Game } from '../../../engine/game.ts';
import { type Report, reportOf } from '../../../engine/simulation/report.ts';
import { type Run, shareOut, type Simulator } from '../../../engine/simulation/share-out.ts';
import { isHero, type Recruit, type State } from '../../../engine/state.ts';
import { FIRST_PLAN, type Plan, stageFight } from '../plan.ts';

const VERDICT_WITHIN = 0.03;

/** Foes who come to the table as it is, or an encounter that is kept for later. Either may bring a board. */
export type Occasion = { readonly when: 'now' | 'later'; readonly board: Board | undefined };

export type Hearing = Pick<Run, 'signal'> & {
  readonly simulators: readonly Simulator[];
  readonly onProgress?: (soFar: () => Report) => void;
  readonly isEnough?: (soFar: Report) => boolean;
};

/** Always on the lab's first seed, so that one set-up has one verdict. */
export async function verdictOn(
  state: State,
  run: { readonly within: number; readonly goesOn: boolean },
  { simulators, onProgress, ...rest }: Hearing,
): Promise<Report> {
  const tally = await shareOut(simulators, state, {
    ...run,
    ...rest,
    seed: FIRST_PLAN.seed,
    onProgress: (soFar) => onProgress?.(() => reportOf(soFar, state.cast)),
  });
  return reportOf(tally, state.cast);
}

export function planFor({ rules }: Game, campaign: State, { when, board }: Occasion): Plan {
  if (when === 'now') return { ...FIRST_PLAN, board, goesOn: rules.morale.inFight(campaign) };
  const leftOut = campaign.cast.filter((each) => !isHero(each) || rules.vitals(campaign, each).dead);
  return {
    ...FIRST_PLAN,
    board,
    usesBoard: board !== undefined,
    fresh: true,
    leftOut: leftOut.map(({ id }) => id),
  };
}

export type Judge = (newcomers: readonly Recruit[], hearing: Hearing) => Promise<Report>;

/** Gives the verdict on any newcomers, and remembers those that it has finished. */
export function judgeOf(game: Game, campaign: State, plan: Plan): Judge {
  const finished = new Map<string, Report>();
  return async (newcomers, hearing) => {
    const key = JSON.stringify(newcomers);
    const known = finished.get(key);
    if (known) return known;
    const state = stageFight(game, campaign, { ...plan, newcomers });
    let isRough = false;
    const report = await verdictOn(
      state,
      { within: VERDICT_WITHIN, goesOn: plan.goesOn },
      { ...hearing, isEnough: (soFar) => (isRough = hearing.isEnough?.(soFar) ?? false) },
    );
    if (!isRough && !hearing.signal?.aborted) finished.set(key, report);
    return report;
  };
}
