import type { Note } from '../host.ts';
import type { Vitals } from '../rules.ts';
import type { CharacterId } from '../state.ts';
import { type Fraction, fractionOf, greatestCommonDivisor, toNumber } from './fraction.ts';
import type { Weight } from './trail.ts';

export type CharacterOdds = {
  readonly id: CharacterId;
  /** The harm taken in this action, uncapped and from the least up. Healing is negative. */
  readonly harm: readonly { readonly amount: number; readonly chance: Fraction }[];
  readonly meanHarm: number;
  /** Unconscious or dead afterwards. */
  readonly down: Fraction;
  readonly dead: Fraction;
  /** For a power's target, where it can happen: that they roll to resist it and succeed, and that they get its condition. */
  readonly resists?: Fraction;
  readonly getsCondition?: Fraction;
};

type Account = {
  readonly harm: Map<number, bigint>;
  readonly notes: Map<Note, bigint>;
  down: bigint;
  dead: bigint;
  /** The fate on every path since the ledger's total was `since`. It is booked when it changes, which for most is never. */
  latest: Vitals | undefined;
  since: bigint;
};

function credit(account: Account, { harm, down, dead }: Vitals, ways: bigint): void {
  account.harm.set(harm, (account.harm.get(harm) ?? 0n) + ways);
  if (down) account.down += ways;
  if (dead) account.dead += ways;
}

/** Adds up the weights of paths, as whole numbers over one denominator. */
export class Ledger {
  private readonly before: readonly Vitals[];
  private readonly accounts: readonly Account[];
  private outOf = 1n;
  private total = 0n;
  private successes: bigint | undefined;

  /** It keeps an account for each of `before`, by position. */
  constructor(before: readonly Vitals[]) {
    this.before = before;
    this.accounts = before.map((latest) => ({
      harm: new Map(),
      notes: new Map(),
      down: 0n,
      dead: 0n,
      latest,
      since: 0n,
    }));
  }

  /** Says how someone fares on the path that is added next. With no `fate`, theirs come by `addFate` instead. */
  setFate(index: number, fate: Vitals | undefined): void {
    const account = this.accounts[index];
    if (!account) return;
    const { latest } = account;
    if (fate?.harm === latest?.harm && fate?.down === latest?.down && fate?.dead === latest?.dead) return;
    this.book(account);
    account.latest = fate;
  }

  /** For a path that is this character's alone. */
  addFate(index: number, fate: Vitals, weight: Weight): void {
    const account = this.accounts[index];
    if (account) credit(account, fate, this.waysOf(weight));
  }

  addNote(index: number, note: Note, weight: Weight): void {
    const ways = this.waysOf(weight);
    const notes = this.accounts[index]?.notes;
    notes?.set(note, (notes.get(note) ?? 0n) + ways);
  }

  addPath(succeeded: boolean | undefined, weight: Weight): void {
    const ways = this.waysOf(weight);
    this.total += ways;
    if (succeeded !== undefined) this.successes = (this.successes ?? 0n) + (succeeded ? ways : 0n);
  }

  get success(): Fraction | null {
    return this.successes === undefined ? null : fractionOf(this.successes, this.outOf);
  }

  oddsOf(index: number): Omit<CharacterOdds, 'id'> {
    const account = this.accounts[index];
    const before = this.before[index];
    if (!account || !before) throw new RangeError('There is no such account');
    this.book(account);
    const amounts = Array.from(account.harm, ([harm, ways]) => ({
      amount: harm - before.harm,
      ways,
    })).toSorted((one, other) => one.amount - other.amount);
    const harmTimesWays = amounts.reduce((sum, { amount, ways }) => sum + BigInt(amount) * ways, 0n);
    return {
      harm: amounts.map(({ amount, ways }) => ({ amount, chance: fractionOf(ways, this.outOf) })),
      meanHarm: toNumber(`${harmTimesWays}/${this.outOf}`),
      down: fractionOf(account.down, this.outOf),
      dead: fractionOf(account.dead, this.outOf),
      ...Object.fromEntries(
        Array.from(account.notes, ([note, ways]) => [note, fractionOf(ways, this.outOf)]),
      ),
    };
  }

  private book(account: Account): void {
    const ways = this.total - account.since;
    if (ways > 0n && account.latest) credit(account, account.latest, ways);
    account.since = this.total;
  }

  private waysOf({ ways, outOf }: Weight): bigint {
    if (this.outOf % outOf !== 0n) this.scale(outOf / greatestCommonDivisor(this.outOf, outOf));
    return ways * (this.outOf / outOf);
  }

  private scale(factor: bigint): void {
    this.outOf *= factor;
    this.total *= factor;
    if (this.successes !== undefined) this.successes *= factor;
    for (const account of this.accounts) {
      account.since *= factor;
      account.down *= factor;
      account.dead *= factor;
      for (const [harm, ways] of account.harm) account.harm.set(harm, ways * factor);
      for (const [note, ways] of account.notes) account.notes.set(note, ways * factor);
    }
  }
}
