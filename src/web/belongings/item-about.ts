import { powerIn, traitsOf } from '../../engine/belongings/items.ts';
import type { Item } from '../../engine/belongings/types.ts';
import type { Book } from '../../engine/deleted-rows.ts';
import { effectsOfPower, rollsInWords, targetsInWords } from '../../engine/powers/describe.ts';
import { findRow } from '../../engine/rows.ts';
import type { Text } from '../../engine/text.ts';

/** What an item is for, and what its power does. */
export function aboutItem(book: Book, item: Item): Text[] {
  const power = findRow(book.tables.powers, powerIn(book, item));
  return [
    ...traitsOf(book, item),
    ...(power ? [targetsInWords(power), ...rollsInWords(book, power), ...effectsOfPower(book, power)] : []),
  ];
}
