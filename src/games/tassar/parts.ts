import { isStandIn } from '../../engine/rows.ts';
import type { NamedModifier, Row, RuleId } from '../../engine/state.ts';
import { NO_PARTS, type Part, part, type Parts } from '../../engine/sum.ts';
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

export const namedParts = (modifiers: readonly NamedModifier[] | undefined): Parts =>
  modifiers
    ? NO_PARTS.plusEach(modifiers.map(({ name, amount }) => part('tassar/check', words(name), amount)))
    : NO_PARTS;

/** Shows the floor only where it makes a difference. */
export const atLeast = (rule: RuleId, parts: Parts, floor: number): Parts =>
  parts.plus(parts.total < floor && part(rule, 'part.floor', floor, 'at-least'));
