import { AnswerKeys } from '../question.ts';
import type { Character } from '../state.ts';
import { type Parts, type Sum, type SumPurpose, sumOf, waive } from '../sum.ts';

/** What is known of a total, where its parts are not. */
export type Bounds = { readonly least?: number; readonly most?: number };

export type Adjustments = {
  /** Modifiers that the GM leaves out, by `partKey`. */
  readonly waive?: readonly string[];
  /** By the sums' keys. They hold a player's replay, in which foes are typical, to what has really happened. */
  readonly totals?: Readonly<Record<string, Bounds>>;
};

/** Adds up the numbers of one run of an action. */
export class Tallies {
  private readonly adjustments: Adjustments;
  private readonly keys = new AnswerKeys();

  constructor(adjustments: Adjustments) {
    this.adjustments = adjustments;
  }

  add(purpose: SumPurpose, who: Character | undefined, parts: Parts): [sum: Sum, key: string] {
    const key = this.keys.next('sum', purpose, who);
    const sum = waive(sumOf(purpose, who?.id, parts.list()), this.adjustments.waive ?? []);
    const { least = -Infinity, most = Infinity } = this.adjustments.totals?.[key] ?? {};
    return [{ ...sum, total: Math.min(most, Math.max(least, sum.total)) }, key];
  }
}
