import { say } from '../../engine/text.ts';
import { FILE_LIMITS } from '../limits.ts';
import { type Place, reject } from '../problem.ts';

export type Scalar = string | number | boolean | null;

export type ValueNode = Place & {
  readonly kind: 'value';
  readonly value: Scalar;
  /** How the file spells it, so that a character called 007 keeps the zeros. */
  readonly text: string;
  /** Text that is written with escapes is meant to the letter, and is not tidied. */
  readonly exact?: boolean;
};
export type ListNode = Place & { readonly kind: 'list'; readonly items: readonly Node[] };
export type MapNode = Place & { readonly kind: 'map'; readonly entries: readonly Entry[] };
export type Entry = readonly [key: string, node: Node];

/** What a file holds and where, before any schema has a say. YAML, JSON, CSV and plain objects all become this. */
export type Node = ValueNode | ListNode | MapNode;

export const valueNode = (
  value: Scalar,
  { line, field, spot }: Place,
  text = String(value ?? ''),
): ValueNode => ({
  kind: 'value',
  value,
  text,
  line,
  field,
  spot,
});

export const listNode = (items: readonly Node[], { line, field, spot }: Place): ListNode => ({
  kind: 'list',
  items,
  line,
  field,
  spot,
});

export const mapNode = (entries: readonly Entry[], { line, field, spot }: Place): MapNode => ({
  kind: 'map',
  entries,
  line,
  field,
  spot,
});

export const isBlank = (node: Node): boolean => node.kind === 'value' && node.value === null;

/** The items of a list, where one alone may stand for the list. */
export function itemsOf(node: Node | undefined, limit: number): readonly Node[] {
  if (!node) return [];
  const items = (node.kind === 'list' ? node.items : [node]).filter((item) => !isBlank(item));
  return items.length > limit ? reject(say('problem.too-many', { limit }), node) : items;
}

/** Bounds a tree as it is built, which is what stops an alias that repeats itself. */
export class Budget {
  private readonly limit: number;
  private spent = 0;

  constructor(limit: number = FILE_LIMITS.values) {
    this.limit = limit;
  }

  spend(place: Place, depth = 0, values = 1): void {
    this.spent += values;
    if (depth > FILE_LIMITS.depth) reject(say('problem.too-deep', { limit: FILE_LIMITS.depth }), place);
    if (this.spent > this.limit) reject(say('problem.too-many-values', { limit: this.limit }), place);
  }
}

/** A program's own data, as if it had been a JSON file. */
export function treeOf(
  data: unknown,
  place: Place = {},
  exact = false,
  budget = new Budget(FILE_LIMITS.valuesWithBoard),
  depth = 0,
): Node {
  budget.spend(place, depth);
  const child = (value: unknown, field = place.field): Node =>
    treeOf(value, { ...place, field }, exact, budget, depth + 1);
  if (Array.isArray(data))
    return listNode(
      Array.from(data, (item) => child(item)),
      place,
    );
  if (typeof data === 'object' && data !== null) {
    const given = Object.entries(data).filter(([, value]) => value !== undefined);
    return mapNode(
      given.map(([key, value]) => [key, child(value, key)]),
      place,
    );
  }
  const isScalar = typeof data === 'string' || typeof data === 'number' || typeof data === 'boolean';
  return isScalar || data === null ? { ...valueNode(data, place), exact } : reject('problem.invalid', place);
}

export function plainOf(node: Node): unknown {
  if (node.kind === 'value') return node.value;
  if (node.kind === 'list') return node.items.map(plainOf);
  return Object.fromEntries(node.entries.map(([key, value]) => [key, plainOf(value)]));
}
