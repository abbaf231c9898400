import type { Vitals } from '../rules.ts';
import type { CharacterId } from '../state.ts';
import { type Fraction, fractionOf, greatestCommonDivisor } from './fraction.ts';
import type { Weight } from './trail.ts';

export type CharacterOdds = {
  readonly id: CharacterId;
  /** The harm taken in this action, uncapped and from the least up. Healing is negative. */
  readonly harm: readonly { readonly amount: number; readonly chance: Fraction }[];
  readonly meanHarm: number;
  /** Unconscious or dead afterwards. */
  readonly down: Fraction;
  readonly dead: Fraction;
};

type Account = { harm: Map<number, bigint>; down: bigint; dead: bigint };

/** Adds up the weights of paths, as whole numbers over one denominator. */
export class Ledger {
  private readonly accounts = new Map<CharacterId, Account>();
  private outOf = 1n;
  private successes: bigint | undefined;

  /** A path's weight over the common denominator, which grows to fit it. */
  waysOf({ ways, outOf }: Weight): bigint {
    if (this.outOf % outOf !== 0n) this.scale(outOf / greatestCommonDivisor(this.outOf, outOf));
    return ways * (this.outOf / outOf);
  }

  addResult(succeeded: boolean | undefined, ways: bigint): void {
    if (succeeded !== undefined) this.successes = (this.successes ?? 0n) + (succeeded ? ways : 0n);
  }

  addFate(id: CharacterId, before: Vitals, after: Vitals, ways: bigint): void {
    const account = this.account(id);
    const harm = after.harm - before.harm;
    account.harm.set(harm, (account.harm.get(harm) ?? 0n) + ways);
    if (after.down) account.down += ways;
    if (after.dead) account.dead += ways;
  }

  get success(): Fraction | null {
    return this.successes === undefined ? null : fractionOf(this.successes, this.outOf);
  }

  oddsOf(id: CharacterId): CharacterOdds {
    const { harm, down, dead } = this.account(id);
    const amounts = [...harm].toSorted(([first], [second]) => first - second);
    const share = (ways: bigint): number => Number((ways << 64n) / this.outOf) / 2 ** 64;
    return {
      id,
      harm: amounts.map(([amount, ways]) => ({ amount, chance: fractionOf(ways, this.outOf) })),
      meanHarm: amounts.reduce((mean, [amount, ways]) => mean + amount * share(ways), 0),
      down: fractionOf(down, this.outOf),
      dead: fractionOf(dead, this.outOf),
    };
  }

  private account(id: CharacterId): Account {
    let account = this.accounts.get(id);
    if (!account) this.accounts.set(id, (account = { harm: new Map(), down: 0n, dead: 0n }));
    return account;
  }

  private scale(factor: bigint): void {
    this.outOf *= factor;
    if (this.successes !== undefined) this.successes *= factor;
    for (const account of this.accounts.values()) {
      account.down *= factor;
      account.dead *= factor;
      for (const [amount, ways] of account.harm) account.harm.set(amount, ways * factor);
    }
  }
}
