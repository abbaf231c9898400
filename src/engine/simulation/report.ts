import type { CharacterId } from '../state.ts';
import { HEROES } from '../terms.ts';
import { addTo, type Ending, type Histogram, type Recovery, type Tally } from './tally.ts';

/** A share of the fights, from 0 to 1, with its 95% confidence interval. */
export type Share = {
  readonly count: number;
  readonly share: number;
  readonly low: number;
  readonly high: number;
};

/** How a whole number varied: eight fights in ten lay from `low` to `high`. */
export type Spread = {
  readonly mean: number;
  readonly median: number;
  readonly low: number;
  readonly high: number;
  readonly counts: readonly { readonly value: number; readonly count: number }[];
};

export type RecoveryReport = { readonly hours: Spread | null; readonly needsCare: Share };

export type Report = {
  readonly fights: number;
  readonly attacks: number;
  /** Every side, in the order of the cast. */
  readonly sides: readonly { readonly side: string; readonly wins: Share }[];
  readonly draws: Share;
  readonly rounds: Spread | null;
  /** The risks that the heroes don't win, that any of them goes down, and that any of them dies. */
  readonly risks: Readonly<Record<Risk, Share>>;
  /** The same, with every fight that they don't win counted in: a party that is beaten senseless is not safe. */
  readonly setbacks: Readonly<Record<Risk, Share>>;
  readonly recovery: RecoveryReport;
  readonly cast: readonly {
    readonly id: CharacterId;
    readonly down: Share;
    readonly maimed: Share;
    readonly dead: Share;
    readonly meanHarm: number;
    readonly recovery: RecoveryReport;
  }[];
  /** The numbers of two fights, for `replayFight`. The worst is the worst for the heroes. */
  readonly typical: number | null;
  readonly worst: number | null;
};

export const RISKY = {
  defeat: ({ winner }: Ending): boolean => winner !== HEROES,
  down: ({ heroesDown }: Ending): boolean => heroesDown > 0,
  death: ({ heroesDead }: Ending): boolean => heroesDead > 0,
};

export type Risk = keyof typeof RISKY;

export const RISKS = Object.keys(RISKY) as Risk[];

export const Z_95 = 1.96;

/** Wilson's interval, which unlike the usual one is sound near 0 and 1. */
export function shareOf(count: number, fights: number): Share {
  if (fights === 0) return { count, share: 0, low: 0, high: 1 };
  const share = count / fights;
  const pull = Z_95 ** 2 / fights;
  const centre = (share + pull / 2) / (1 + pull);
  const reach = Math.sqrt(pull * share * (1 - share) + pull ** 2 / 4) / (1 + pull);
  return { count, share, low: count === 0 ? 0 : centre - reach, high: count === fights ? 1 : centre + reach };
}

function spreadOf(histogram: Histogram): Spread | null {
  // An object lists whole-number keys in rising order.
  const counts = Object.entries(histogram).map(([value, count]) => ({ value: Number(value), count }));
  const total = counts.reduce((sum, { count }) => sum + count, 0);
  if (total === 0) return null;
  const quantile = (part: number): number => {
    let seen = 0;
    return counts.find(({ count }) => (seen += count) >= total * part)?.value ?? 0;
  };
  const mean = counts.reduce((sum, { value, count }) => sum + value * count, 0) / total;
  return { mean, median: quantile(0.5), low: quantile(0.1), high: quantile(0.9), counts };
}

/** The fight of the ending that ranks highest, by the first figure in which they differ. */
function firstOfHighest(endings: readonly Ending[], rank: (ending: Ending) => number[]): number | null {
  const compare = (one: Ending, other: Ending): number => {
    const others = rank(other);
    const differences = rank(one).map((figure, index) => (others[index] ?? 0) - figure);
    return differences.find((difference) => difference !== 0) ?? one.first - other.first;
  };
  return endings.toSorted(compare)[0]?.first ?? null;
}

export function reportOf(tally: Tally, cast: readonly { readonly side: string }[]): Report {
  const { fights, attacks } = tally;
  const endings = Object.values(tally.endings).flat();
  const shareWhere = (test: (ending: Ending) => boolean): Share =>
    shareOf(
      endings.reduce((sum, ending) => sum + (test(ending) ? ending.fights : 0), 0),
      fights,
    );
  const risksOr = (other: (ending: Ending) => boolean): Report['risks'] => {
    const riskOf = (risk: Risk): Share => shareWhere((ending) => RISKY[risk](ending) || other(ending));
    return { defeat: riskOf('defeat'), down: riskOf('down'), death: riskOf('death') };
  };
  const recoveryOf = ({ hours, needsCare }: Recovery): RecoveryReport => ({
    hours: spreadOf(hours),
    needsCare: shareOf(needsCare, fights),
  });
  const lengths: Histogram = {};
  for (const ending of endings) addTo(lengths, ending.rounds, ending.fights);
  const rounds = spreadOf(lengths);
  const sides = [...new Set(cast.map(({ side }) => side))].map((side) => ({
    side,
    wins: shareWhere(({ winner }) => winner === side),
  }));
  const draws = shareWhere(({ winner }) => winner === null);
  const winsOf = ({ winner }: Ending): number =>
    (sides.find(({ side }) => side === winner)?.wins ?? draws).count;
  return {
    fights,
    attacks,
    sides,
    draws,
    rounds,
    risks: risksOr(() => false),
    setbacks: risksOr(RISKY.defeat),
    recovery: recoveryOf(tally.recovery),
    cast: tally.cast.map((fate) => ({
      id: fate.id,
      down: shareOf(fate.down, fights),
      maimed: shareOf(fate.maimed, fights),
      dead: shareOf(fate.dead, fights),
      meanHarm: fate.harm / Math.max(1, fights),
      recovery: recoveryOf(fate.recovery),
    })),
    typical: firstOfHighest(endings, (ending) => [
      winsOf(ending),
      -Math.abs(ending.rounds - (rounds?.median ?? 0)),
      ending.fights,
    ]),
    worst: firstOfHighest(endings, (ending) => [
      ending.heroesDead,
      ending.heroesDown,
      Number(RISKY.defeat(ending)),
      -ending.rounds,
    ]),
  };
}
