import { type Book, nameInRulebook } from '../deleted-rows.ts';
import { findRow } from '../rows.ts';
import type { Profile } from '../state.ts';
import { listOf, say, type Text, words } from '../text.ts';
import type { Item } from './types.ts';

export function itemName(book: Book, { name, kind }: Item): Text {
  if (name !== undefined) return words(name);
  return kind === undefined ? 'belongings.unnamed' : nameInRulebook(book, 'items', kind);
}

/** Such as "Arrows × 12". */
export const tallyOf = (book: Book, item: Item): Text =>
  say('belongings.tally', { item: itemName(book, item), number: item.count });

/** The weapon that an item is ammunition for. */
export const weaponFor = ({ tables }: Book, item: Item): string | undefined =>
  item.for ?? findRow(tables.items, item.kind)?.for;

export const powerIn = ({ tables }: Book, item: Item): string | undefined =>
  item.power ?? findRow(tables.items, item.kind)?.power;

/** Uses up some of an item that its owner lists. Forks share the list, so it is replaced. */
export function spendItem(owner: Pick<Profile, 'items'>, spent: Item, count = 1): void {
  owner.items = owner.items?.map((each) =>
    each === spent ? { ...each, count: Math.max(0, each.count - count) } : each,
  );
}

/** What it is for, in small print. */
export function traitsOf(book: Book, item: Item): Text[] {
  const [weapon, power] = [weaponFor(book, item), powerIn(book, item)];
  return [
    ...(weapon === undefined
      ? []
      : [say('belongings.for', { weapon: nameInRulebook(book, 'weapons', weapon) })]),
    ...(power === undefined
      ? []
      : [say('belongings.power', { power: nameInRulebook(book, 'powers', power) })]),
  ];
}

/** Such as "Rope, Arrow × 12 and 5 in cash". */
export const goodsText = (
  book: Book,
  items: readonly Item[],
  cash: number,
  more: readonly Text[] = [],
): Text =>
  listOf([
    ...more,
    ...items.map((item) =>
      item.count === 1 && weaponFor(book, item) === undefined ? itemName(book, item) : tallyOf(book, item),
    ),
    ...(cash > 0 ? [say('belongings.in-cash', { cash })] : []),
  ]);

export const areAlike = (book: Book, one: Item, other: Item): boolean =>
  one.kind === other.kind &&
  one.name?.toLowerCase() === other.name?.toLowerCase() &&
  weaponFor(book, one) === weaponFor(book, other) &&
  powerIn(book, one) === powerIn(book, other);

/** Those that are alike become one, in the place of the first. */
export function stacked(book: Book, items: readonly Item[]): Item[] {
  const stacks: Item[] = [];
  for (const item of items) {
    const at = stacks.findIndex((each) => areAlike(book, each, item));
    const stack = stacks[at];
    if (stack) stacks[at] = { ...stack, count: stack.count + item.count };
    else stacks.push(item);
  }
  return stacks;
}

const folded = (text: string | undefined): string | undefined => text?.toLowerCase().replaceAll('-', ' ');

/** A file may give only part of it, and a name for a kind or a kind for a name. Those that are left come first. */
export function findItem(book: Book, items: readonly Item[], wanted: Item): Item | undefined {
  const called = folded(wanted.name ?? wanted.kind);
  const fits = (item: Item): boolean =>
    (called === undefined || called === folded(item.name) || called === folded(item.kind)) &&
    (wanted.for === undefined ? called !== undefined : wanted.for === weaponFor(book, item)) &&
    (wanted.power === undefined || wanted.power === powerIn(book, item));
  const alike = items.filter((item) => areAlike(book, item, wanted));
  const found = alike.length > 0 ? alike : items.filter(fits);
  return found.find(({ count }) => count > 0) ?? found[0];
}
