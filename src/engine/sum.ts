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

/** `[...first, ...second]`, in a fraction of the time. */
export function joined(first: readonly Part[], second: readonly Part[]): Part[] {
  const last = second.length === 1 ? second[0] : undefined;
  // Nearly every sum is this short, and a literal is made in one go.
  if (last && first.length === 1) return [first[0] as Part, last];
  if (last && first.length === 2) return [first[0] as Part, first[1] as Part, last];
  if (last && first.length === 3) return [first[0] as Part, first[1] as Part, first[2] as Part, last];
  return [...first, ...second];
}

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

export const totalOf = (parts: readonly Part[]): number => parts.reduce(include, 0);

export function sumOf(purpose: SumPurpose, who: CharacterId | undefined, parts: readonly Part[]): Sum {
  return { purpose, who, parts, total: totalOf(parts) };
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
