import { characterOf } from '../cast.ts';
import type { State } from '../state.ts';
import type { Report, Spread } from './report.ts';

type Middle = { readonly mean: number; readonly median: number } | null;

/** What `rollunder sim --json` prints. Outside scripts rely on these names. Whole numbers count fights. */
export type SimulationJson = {
  readonly fights: number;
  readonly attacks: number;
  readonly wins: Readonly<Record<string, number>>;
  readonly draws: number;
  readonly rounds: Middle;
  readonly cast: readonly {
    readonly name: string;
    readonly side: string;
    readonly down: number;
    readonly maimed: number;
    readonly dead: number;
    readonly meanDamage: number;
    /** Over the fights after which rest is enough. */
    readonly hoursToRecover: Middle;
    readonly needsCare: number;
  }[];
};

const middleOf = (spread: Spread | null): Middle => spread && { mean: spread.mean, median: spread.median };

export const simulationJson = (state: State, report: Report): SimulationJson => ({
  fights: report.fights,
  attacks: report.attacks,
  wins: Object.fromEntries(report.sides.map(({ side, wins }) => [side, wins.count])),
  draws: report.draws.count,
  rounds: middleOf(report.rounds),
  cast: report.cast.map(({ id, down, maimed, dead, meanHarm, recovery }) => {
    const { name, side } = characterOf(state, id);
    return {
      name,
      side,
      down: down.count,
      maimed: maimed.count,
      dead: dead.count,
      meanDamage: meanHarm,
      hoursToRecover: middleOf(recovery.hours),
      needsCare: recovery.needsCare.count,
    };
  }),
});
