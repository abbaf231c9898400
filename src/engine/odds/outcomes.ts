import { type Dice, type Roll, rollOf } from '../dice.ts';

/** A roll, or those of a stretch, standing for all that no rule can tell from them afterwards. */
export type Outcome = { readonly rolls: readonly Roll[]; readonly ways: bigint };

export type Outcomes = { readonly all: readonly Outcome[]; readonly outOf: bigint };

function unorderedPairs(sides: number): Outcome[] {
  const pairs: Outcome[] = [];
  for (let low = 1; low <= sides; low++) {
    for (let high = low; high <= sides; high++) {
      pairs.push({ rolls: [rollOf(sides, [low, high])], ways: low === high ? 1n : 2n });
    }
  }
  return pairs;
}

/** The ways to roll each total, from the lowest up, with one die more. */
function withAnotherDie(ways: readonly bigint[], sides: number): bigint[] {
  let window = 0n;
  return Array.from({ length: ways.length + sides - 1 }, (_, index) => {
    window += (ways[index] ?? 0n) - (ways[index - sides] ?? 0n);
    return window;
  });
}

function totals({ count, sides }: Dice): Outcome[] {
  let ways = [1n];
  for (let die = 0; die < count; die++) ways = withAnotherDie(ways, sides);
  return ways.map((each, aboveLowest) => {
    const faces = Array.from({ length: count }, (_, die) => 1 + Math.floor((aboveLowest + die) / count));
    return { rolls: [rollOf(sides, faces)], ways: each };
  });
}

const known = new Map<number, Outcomes>();

/** A check's two dice by unordered pair, and any other dice by their total. */
export function outcomesOf(dice: Dice): Outcomes {
  const key = (dice.count * 2 ** 16 + dice.sides) * (dice.paired ? -1 : 1);
  let outcomes = known.get(key);
  if (!outcomes) {
    const all = dice.paired ? unorderedPairs(dice.sides) : totals(dice);
    outcomes = { all, outOf: BigInt(dice.sides) ** BigInt(dice.count) };
    known.set(key, outcomes);
  }
  return outcomes;
}
