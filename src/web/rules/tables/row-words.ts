import type { ItemRow } from '../../../engine/belongings/types.ts';
import { effectsInWords, lastingInWords } from '../../../engine/conditions/describe.ts';
import type { ConditionRow } from '../../../engine/conditions/types.ts';
import { nameInRulebook } from '../../../engine/deleted-rows.ts';
import type { Power } from '../../../engine/powers/types.ts';
import type { SharedTable } from '../../../engine/shared-tables.ts';
import type { Row, State } from '../../../engine/state.ts';
import { say, type Text } from '../../../engine/text.ts';
import type { Rulebook } from '../../cast/sheet/row-names.ts';
import { powerRowInWords } from '../../cast/sheet/shared-listings.ts';

function itemInWords(state: State, { price, for: weapon, power }: ItemRow): Text[] {
  return [
    price > 0 ? say('rules.item.price', { price }) : 'rules.item.not-sold',
    ...(weapon ? [say('rules.item.for', { name: nameInRulebook(state, 'weapons', weapon) })] : []),
    ...(power ? [say('rules.item.power', { name: nameInRulebook(state, 'powers', power) })] : []),
  ];
}

/** A condition, a power or an item as a few short phrases, to stand under its name. */
export function rowInWords(book: Rulebook, table: SharedTable, row: Row): Text[] {
  switch (table) {
    case 'conditions':
      return [...effectsInWords(row as ConditionRow), lastingInWords(row as ConditionRow)];
    case 'powers':
      return powerRowInWords(book, row as Power);
    case 'items':
      return itemInWords(book.state, row as ItemRow);
  }
}
