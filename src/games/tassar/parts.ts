import { isStandIn } from '../../engine/rows.ts';
import type { NamedModifier, Row, RuleId } from '../../engine/state.ts';
import { joined, type Part, part, totalOf } from '../../engine/sum.ts';
import { rowName, type Text, words } from '../../engine/text.ts';

/** Spelt out, since spread copies come in so many hidden classes that adding them up gets slow. */
export function markStandIn(plain: Part, standIn: boolean): Part {
  const { rule, label, amount, operation } = plain;
  return standIn ? { rule, label, amount, operation, standIn } : plain;
}

/** A figure from a table, under its row's name unless `label` says otherwise. */
export const cellPart = <Column extends string>(
  rule: RuleId,
  table: string,
  row: Row & Readonly<Record<Column, number>>,
  column: Column,
  label: Text = rowName(table, row),
): Part => markStandIn(part(rule, label, row[column]), isStandIn(row, column));

/** The modifiers that make a difference. */
export const modifying = (...parts: (Part | false | undefined)[]): Part[] =>
  parts.filter((each): each is Part => !!each && each.amount !== 0);

/** Most chances have nothing added, and then the list is shared instead of copied. */
export const plus = (parts: readonly Part[], more: readonly Part[]): readonly Part[] =>
  more.length === 0 ? parts : joined(parts, more);

export const NO_PARTS: readonly Part[] = [];

export const namedParts = (modifiers: readonly NamedModifier[] | undefined): readonly Part[] =>
  modifiers
    ? modifying(...modifiers.map(({ name, amount }) => part('tassar/check', words(name), amount)))
    : NO_PARTS;

/** Shows the floor only where it makes a difference. */
export const atLeast = (rule: RuleId, parts: readonly Part[], floor: number): readonly Part[] =>
  totalOf(parts) < floor ? [...parts, part(rule, 'part.floor', floor, 'at-least')] : parts;
