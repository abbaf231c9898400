import type { Dice, Roll } from '../dice.ts';
import { type Outcomes, outcomesOf } from './outcomes.ts';

/** How likely a path is. */
export type Weight = { readonly ways: bigint; readonly outOf: bigint };

const CERTAIN: Weight = { ways: 1n, outOf: 1n };

type Turn = {
  readonly outcomes: Outcomes;
  readonly index: number;
  readonly roll: Roll;
  /** Of the path up to and including this roll. */
  readonly weight: Weight;
};

/** Walks through every sequence of rolls, depth first. A run replays the present path and extends it to its end. */
export class Trail {
  private readonly turns: Turn[] = [];

  get weight(): Weight {
    return this.turns.at(-1)?.weight ?? CERTAIN;
  }

  get length(): number {
    return this.turns.length;
  }

  /** The roll that a run gets after `depth` earlier ones. */
  rollAt(depth: number, dice: Dice): Roll {
    const turn = this.turns[depth] ?? this.take(outcomesOf(dice), 0);
    if (!turn) throw new RangeError('Dice with no sides cannot be rolled');
    return turn.roll;
  }

  /** Moves to the next path, if there is one: its last roll is new, and those before it are as they were. */
  advance(): boolean {
    for (let last = this.turns.pop(); last; last = this.turns.pop()) {
      if (this.take(last.outcomes, last.index + 1)) return true;
    }
    return false;
  }

  private take(outcomes: Outcomes, index: number): Turn | undefined {
    const outcome = outcomes.all[index];
    if (!outcome) return undefined;
    const { ways, outOf } = this.weight;
    const weight = { ways: ways * outcome.ways, outOf: outOf * outcomes.outOf };
    const turn = { outcomes, index, roll: outcome.roll, weight };
    this.turns.push(turn);
    return turn;
  }
}
