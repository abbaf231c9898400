import { deletedRowName } from '../deleted-rows.ts';
import { findRow } from '../rows.ts';
import type { Profile, State } from '../state.ts';
import { rowName, say, type Text, words } from '../text.ts';
import type { Item } from './types.ts';

export type Book = Pick<State, 'tables' | 'deletedRows'>;

export function itemName(book: Book, { name, kind = '' }: Item): Text {
  if (name !== undefined) return words(name);
  const row = findRow(book.tables.items, kind);
  return row ? rowName('items', row) : deletedRowName(book, 'items', kind);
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
