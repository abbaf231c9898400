import type { AdventureScene } from '../../../engine/adventures/types.ts';
import { type Book, deletedFrom, nameFromId } from '../../../engine/deleted-rows.ts';
import type { Game } from '../../../engine/game.ts';
import { rowsNamedIn } from '../../../engine/row-refs.ts';
import { findRow } from '../../../engine/rows.ts';
import { schemasOf } from '../../../engine/schemas.ts';
import { rowName, type Text, words } from '../../../engine/text.ts';

/** The names of the rows that a scene uses and the tables no longer have, each once. */
export function lostRowsIn(game: Game, book: Book, scene: Partial<AdventureScene>): Text[] {
  const refs = rowsNamedIn(schemasOf(game).adventure, { scenes: [scene] });
  return [...new Set(refs.map(({ id }) => id))].flatMap((id) => {
    // A reference may be to one of several tables.
    const tables = refs.filter((ref) => ref.id === id).map(({ table }) => table);
    if (tables.some((table) => findRow(book.tables[table] ?? [], id))) return [];
    const [name] = tables.flatMap((table) => {
      const row = [...deletedFrom(book, table), ...(game.tables[table] ?? [])].find((each) => each.id === id);
      return row ? [rowName(table, row)] : [];
    });
    return [name ?? words(nameFromId(id))];
  });
}
