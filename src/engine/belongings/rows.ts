import type { Item, ItemRow } from './types.ts';

/** One of the items that a game comes with, which are all of our own making. */
export const ourItem = (id: string, price: number, cells?: Partial<ItemRow>): ItemRow => ({
  id,
  source: 'stand-in',
  price,
  ...cells,
});

/** For a ready foe's pockets. */
export const one = (kind: string): Item => ({ kind, count: 1 });
