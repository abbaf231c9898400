import { traitsOf } from '../../../engine/belongings/items.ts';
import type { ItemRow } from '../../../engine/belongings/types.ts';
import { effectsInWords, lastingInWords } from '../../../engine/conditions/describe.ts';
import type { ConditionRow } from '../../../engine/conditions/types.ts';
import type { Power } from '../../../engine/powers/types.ts';
import type { SharedTable } from '../../../engine/shared-tables.ts';
import type { Row, State } from '../../../engine/state.ts';
import { say, type Text } from '../../../engine/text.ts';
import { type Rulebook, withLossesTold } from '../../cast/sheet/row-names.ts';
import { powerRowInWords } from '../../cast/sheet/shared-listings.ts';

const itemInWords = (state: State, row: ItemRow): Text[] => [
  row.price > 0 ? say('rules.item.price', { price: row.price }) : 'rules.item.not-sold',
  ...traitsOf(state, { count: 1, for: row.for, power: row.power }),
];

/** A condition, a power or an item as a few short phrases, to stand under its name. */
export function rowInWords(book: Rulebook, table: SharedTable, row: Row): Text[] {
  switch (table) {
    case 'conditions':
      return [...effectsInWords(row as ConditionRow), lastingInWords(row as ConditionRow)];
    case 'powers':
      return powerRowInWords(book, row as Power);
    case 'items':
      return withLossesTold(book, table, row as ItemRow, (left) => itemInWords(book.state, left));
  }
}
