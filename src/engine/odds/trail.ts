import type { Roll } from '../dice.ts';
import type { Outcome, Outcomes } from './outcomes.ts';

/** How likely a path is. */
export type Weight = { readonly ways: bigint; readonly outOf: bigint };

const CERTAIN: Weight = { ways: 1n, outOf: 1n };

export const both = (one: Weight, other: Weight): Weight => ({
  ways: one.ways * other.ways,
  outOf: one.outOf * other.outOf,
});

type Turn = {
  readonly outcomes: Outcomes;
  readonly index: number;
  readonly outcome: Outcome;
  /** Of the path up to and including this turn. */
  readonly weight: Weight;
};

/**
 * Walks through every sequence of turns, depth first. A turn is a roll, or a whole stretch. A run replays the present
 * path and extends it to its end.
 */
export class Trail {
  /** The turns that the present run has taken. */
  depth = 0;
  /** The present run has left something out, and so may ask no more. */
  skipped = false;
  private skipNothingAt = -1;
  private readonly turns: Turn[] = [];

  get weight(): Weight {
    return this.turns.at(-1)?.weight ?? CERTAIN;
  }

  get rolls(): Roll[] {
    return this.turns.flatMap(({ outcome }) => outcome.rolls);
  }

  /** Whether an earlier run has come this way, and gone on. */
  get goesOn(): boolean {
    return this.depth < this.turns.length;
  }

  /** Whether what comes now may be left out: not if a question is known to follow. */
  trySkipping(): boolean {
    if (this.goesOn || this.depth === this.skipNothingAt) return false;
    this.skipped = true;
    return true;
  }

  /** A question has followed what was left out here. */
  regretSkipping(): void {
    this.skipNothingAt = this.depth;
  }

  /** For a new run of the present path. */
  rewind(): void {
    this.depth = 0;
    this.skipped = false;
  }

  /** Adds a turn to the end of the path. */
  extend(outcomes: Outcomes): void {
    this.take(outcomes, 0);
  }

  /** The rolls of the run's next turn. */
  follow(): Outcome['rolls'] {
    const turn = this.turns[this.depth++];
    if (!turn) throw new RangeError('Dice with no sides cannot be rolled');
    return turn.outcome.rolls;
  }

  /** Moves to the next path, if there is one: its last turn is new, and those before it are as they were. */
  advance(): boolean {
    this.skipNothingAt = -1;
    for (let last = this.turns.pop(); last; last = this.turns.pop()) {
      if (this.take(last.outcomes, last.index + 1)) return true;
    }
    return false;
  }

  private take(outcomes: Outcomes, index: number): boolean {
    const outcome = outcomes.all[index];
    if (!outcome) return false;
    const weight = both(this.weight, { ways: outcome.ways, outOf: outcomes.outOf });
    this.turns.push({ outcomes, index, outcome, weight });
    return true;
  }
}
