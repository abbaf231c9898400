import { type DiceExpression, meanRoll, parseDiceExpression } from './dice.ts';

/** A row with dice in some cells, such as a power's damage or a condition's harm. */
type DiceRow<Column extends string> = Readonly<Partial<Record<NoInfer<Column>, string>>>;

// Tactics read the same cells on every turn.
const parsed = new WeakMap<object, Record<string, DiceExpression | undefined>>();

export function diceIn<Column extends string>(
  row: DiceRow<Column>,
  column: Column,
): DiceExpression | undefined {
  const text = row[column];
  if (text === undefined) return undefined;
  const cells = parsed.get(row) ?? {};
  if (!(column in cells)) parsed.set(row, Object.assign(cells, { [column]: parseDiceExpression(text) }));
  return cells[column];
}

/** It is 0 for an empty cell. */
export function meanOf<Column extends string>(row: DiceRow<Column>, column: Column): number {
  const { dice, bonus = 0 } = diceIn(row, column) ?? {};
  return Math.max(0, bonus + meanRoll(dice));
}
