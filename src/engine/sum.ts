import type { CharacterId, RuleId } from './state.ts';
import type { IdUnder, Text } from './text.ts';

/**
 * How a part changes the total so far. `on-roll` is a modifier that a game adds to the dice: a plus
 * lowers the number to roll under. `halve` rounds up.
 */
export type Operation = 'add' | 'on-roll' | 'times' | 'halve' | 'at-least' | 'at-most';

export type Part = {
  readonly rule: RuleId;
  readonly label: Text;
  readonly amount: number;
  readonly operation: Operation;
  readonly standIn?: boolean;
  /** Whose number this is, if not the sum's owner's. Players don't see a foe's. */
  readonly of?: CharacterId;
  /** For the GM alone, as hidden armour is. */
  readonly secret?: boolean;
  /** Players don't know that it is there, and get the sum as it would be without it. */
  readonly unseen?: boolean;
  /** The GM has taken it out. */
  readonly waived?: boolean;
};

export type SumPurpose = IdUnder<'sum'>;

/** A number that explains itself. The first part is its base, and the others apply from left to right. */
export type Sum = {
  readonly purpose: SumPurpose;
  readonly who: CharacterId | undefined;
  readonly parts: readonly Part[];
  readonly total: number;
};

export const part = (rule: RuleId, label: Text, amount: number, operation: Operation = 'add'): Part => ({
  rule,
  label,
  amount,
  operation,
});

function apply(total: number, { amount, operation }: Part): number {
  switch (operation) {
    case 'add':
      return total + amount;
    case 'on-roll':
      return total - amount;
    case 'times':
      return total * amount;
    case 'halve':
      return Math.ceil(total / 2);
    case 'at-least':
      return Math.max(total, amount);
    case 'at-most':
      return Math.min(total, amount);
  }
}

const include = (total: number, each: Part): number => (each.waived ? total : apply(total, each));

export function sumOf(purpose: SumPurpose, who: CharacterId | undefined, parts: readonly Part[]): Sum {
  return { purpose, who, parts, total: parts.reduce(include, 0) };
}

const changesNothing = ({ amount, operation }: Part): boolean =>
  amount === 0 && (operation === 'add' || operation === 'on-roll');

/**
 * A sum in the making. It never changes: `plus` gives a longer one that shares this one. So what follows from a sheet
 * is added up once, and the parts are listed only for someone who reads them.
 */
export class Parts {
  static readonly NONE: Parts = new Parts(undefined, undefined, 0);

  declare readonly total: number;
  declare private readonly earlier: Parts | undefined;
  declare private readonly last: Part | undefined;

  private constructor(earlier: Parts | undefined, last: Part | undefined, total: number) {
    this.total = total;
    this.earlier = earlier;
    this.last = last;
  }

  /** Begins a sum. Its base is shown even if it is 0. */
  static from(base: Part): Parts {
    return new Parts(undefined, base, apply(0, base));
  }

  /** Takes a row of a rulebook's table: `.plus(prone && part(…))`. A modifier of 0 is left out. */
  plus(more: Part | Parts | false | undefined): Parts {
    return more && more !== NO_PARTS ? this.followedBy(more) : this;
  }

  plusEach(more: readonly Part[]): Parts {
    return more.reduce<Parts>((parts, each) => parts.plus(each), this);
  }

  some(test: (each: Part) => boolean | undefined): boolean {
    return this.last !== undefined && (!!test(this.last) || (this.earlier?.some(test) ?? false));
  }

  list(): Part[] {
    const list = this.earlier?.list() ?? [];
    if (this.last) list.push(this.last);
    return list;
  }

  private followedBy(more: Part | Parts): Parts {
    if (more instanceof Parts) return this.plus(more.earlier).plus(more.last);
    return changesNothing(more)
      ? this
      : new Parts(this === NO_PARTS ? undefined : this, more, apply(this.total, more));
  }
}

/** Where a group of modifiers begins, which has no base of its own. */
export const NO_PARTS = Parts.NONE;

/** A sum for a host that keeps no log: just its number, unless somebody asks for more. */
export class BareSum implements Sum {
  declare readonly purpose: SumPurpose;
  declare readonly who: CharacterId | undefined;
  declare readonly total: number;
  declare private readonly unlisted: Parts;

  constructor(purpose: SumPurpose, who: CharacterId | undefined, parts: Parts) {
    this.purpose = purpose;
    this.who = who;
    this.total = parts.total;
    this.unlisted = parts;
  }

  get parts(): Part[] {
    return this.unlisted.list();
  }
}

/** The total after each part. */
export function runningTotals(parts: readonly Part[]): number[] {
  let total = 0;
  return parts.map((each) => (total = include(total, each)));
}

export const isBound = ({ operation }: Part): boolean => operation === 'at-least' || operation === 'at-most';

/** A bound that changed nothing isn't worth telling. */
export function withoutIdleBounds(sum: Sum): Sum {
  const totals = runningTotals(sum.parts);
  return { ...sum, parts: sum.parts.filter((each, at) => !isBound(each) || totals[at] !== totals[at - 1]) };
}

/** The sum as players reckon it. It is the same object if they know all its parts. */
export const withoutUnseen = (sum: Sum): Sum =>
  sum.parts.some(({ unseen }) => unseen)
    ? sumOf(
        sum.purpose,
        sum.who,
        sum.parts.filter(({ unseen }) => !unseen),
      )
    : sum;

/** Names a part, so that the GM can waive it and it is found again when the action is replayed. */
export const partKey = ({ purpose, who }: Pick<Sum, 'purpose' | 'who'>, { label }: Part): string =>
  `${purpose}/${who ?? ''}/${typeof label === 'string' ? label : JSON.stringify(label)}`;

/** A sum's base and its bounds make it what it is; only modifiers can be left out. */
export const canWaive = (each: Part, index: number): boolean => index > 0 && !isBound(each);

export function waive(sum: Sum, keys: readonly string[]): Sum {
  if (keys.length === 0) return sum;
  const parts = sum.parts.map((each, index) =>
    canWaive(each, index) && keys.includes(partKey(sum, each)) ? { ...each, waived: true } : each,
  );
  return sumOf(sum.purpose, sum.who, parts);
}
