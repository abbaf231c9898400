import { borneBy, conditionName } from '../../../engine/conditions/borne.ts';
import { effectsInWords, lastingInWords, leftOf } from '../../../engine/conditions/describe.ts';
import { describePower } from '../../../engine/powers/describe.ts';
import type { Power } from '../../../engine/powers/types.ts';
import { findRow } from '../../../engine/rows.ts';
import type { Character, Recruit } from '../../../engine/state.ts';
import type { Text } from '../../../engine/text.ts';
import type { Listing } from './layout.ts';
import { nameInTable, type Rulebook } from './row-names.ts';

export const powerRowInWords = ({ game, state }: Rulebook, row: Power): Text[] =>
  describePower(state, row, (units) => game.display.board.length(units));

/** There are no words for a power that has been deleted. */
export function powerInWords(book: Rulebook, id: string): Text[] {
  const row = findRow(book.state.tables.powers, id);
  return row ? powerRowInWords(book, row) : [];
}

/** No listing at all for someone with none, so that it stays off paper too. */
export function powersListing(book: Rulebook, { powers = [] }: Pick<Recruit, 'powers'>): Listing[] {
  const lines = powers.map((id) => ({
    cells: [nameInTable(book, 'powers', id)],
    detail: powerInWords(book, id),
  }));
  return lines.length > 0 ? [{ title: 'table.powers', columns: [], lines, spare: 0 }] : [];
}

/** Those that are no secret, with what they do and the time left. */
export function conditionsListing({ state }: Rulebook, character: Character): Listing[] {
  const lines = borneBy(state, character)
    .filter(({ secret }) => !secret)
    .map(({ row, effect }) => ({
      cells: [conditionName(row)],
      detail: [...effectsInWords(row), lastingInWords(leftOf(state.clock, effect))],
    }));
  return lines.length > 0 ? [{ title: 'table.conditions', columns: [], lines, spare: 0 }] : [];
}
