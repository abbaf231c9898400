import { itemName, traitsOf } from '../../../engine/belongings/items.ts';
import { borneBy, conditionName } from '../../../engine/conditions/borne.ts';
import { effectsInWords, lastingInWords, leftOf } from '../../../engine/conditions/describe.ts';
import { describePower } from '../../../engine/powers/describe.ts';
import type { Power } from '../../../engine/powers/types.ts';
import { findRow } from '../../../engine/rows.ts';
import type { Character, Recruit } from '../../../engine/state.ts';
import { say, type Text } from '../../../engine/text.ts';
import type { Listing } from './layout.ts';
import { nameInTable, type Rulebook, withLossesTold } from './row-names.ts';

type Owner = Pick<Recruit, 'powers' | 'status'>;

export const powerRowInWords = (book: Rulebook, row: Power): Text[] =>
  withLossesTold(book, 'powers', row, (left) =>
    describePower(book.state, left, (units) => book.game.display.board.length(units)),
  );

/** There are no words for a power that has been deleted. */
export function powerInWords(book: Rulebook, id: string): Text[] {
  const row = findRow(book.state.tables.powers, id);
  return row ? powerRowInWords(book, row) : [];
}

function usesLeftInWords({ state }: Rulebook, { status }: Owner, id: string): Text[] {
  const [row, used = 0] = [findRow(state.tables.powers, id), status?.powersUsed?.[id]];
  if (!row?.uses || used === 0) return [];
  return [say('power.stock.uses', { left: Math.max(0, row.uses - used), uses: row.uses })];
}

/** No listing at all for someone with none, so that it stays off paper too. */
export function powersListing(book: Rulebook, owner: Owner): Listing[] {
  const lines = (owner.powers ?? []).map((id) => ({
    cells: [nameInTable(book, 'powers', id)],
    detail: [...powerInWords(book, id), ...usesLeftInWords(book, owner, id)],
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

/** For paper, where money and items are written in by hand too. */
export function belongingsListing(
  { state }: Rulebook,
  { items = [], cash }: Pick<Recruit, 'items' | 'cash'> = {},
): Listing {
  const lines = items.map((item) => ({
    cells: [itemName(state, item), item.count],
    detail: traitsOf(state, item),
  }));
  return {
    title: 'goods.title',
    columns: ['goods.how-many'],
    lines: [{ cells: ['goods.money', cash] }, ...lines],
    spare: 2,
  };
}
