import type { Game } from '../../engine/game.ts';
import { same } from '../../engine/same.ts';
import type { Row } from '../../engine/state.ts';
import { hasNamesake } from '../later-skills.ts';
import { mapValues, shapeOf } from '../reading/shape.ts';
import { changedRows, type TableChanges, type Tables } from '../reading/table-changes.ts';
import { asWritten } from './as-written.ts';

function changesTo(
  table: string,
  original: readonly Row[],
  rows: readonly Row[],
  isImplied: (row: Row) => boolean,
): { changes: Row[]; removed: string[] } {
  const changes = rows.filter((row) => !isImplied(row));
  const removed = original.flatMap(({ id }) => (rows.some((row) => row.id === id) ? [] : id));
  // A new order, or a cell that was emptied, can only be said by writing the table anew.
  return same(changedRows(table, original, changes, removed), rows)
    ? { changes, removed }
    : { changes: [...rows], removed: original.map(({ id }) => id) };
}

const withoutEmpty = <T>(
  lists: Readonly<Record<string, readonly T[]>>,
): Record<string, readonly T[]> | undefined => {
  const entries = Object.entries(lists).filter(([, list]) => list.length > 0);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
};

/** Notes which rows a file names as it is written, so that it can bring those that the game doesn't have. */
export class RowsInUse {
  private readonly game: Game;
  private readonly tables: Tables;
  private readonly used = new Set<Row>();
  private readonly gone = new Map<string, Set<string>>();

  constructor(game: Game, tables: Tables) {
    this.game = game;
    this.tables = tables;
  }

  /** A `Spell` that leaves ids as they are. */
  note(id: string, refersTo: string): string {
    const names = refersTo.split(' ');
    const has = (tables: Tables) => (table: string) => tables[table]?.some((row) => row.id === id);
    const table = names.find(has(this.tables));
    const row = this.tables[table ?? '']?.find((each) => each.id === id);
    const schema = this.game.schemas.tables[table ?? ''];
    if (row && schema && !this.used.has(row)) {
      this.used.add(row);
      asWritten(shapeOf(schema), row, (inner, to) => this.note(inner, to));
    }
    const [first = ''] = names;
    if (!row && !names.some(has(this.game.tables)))
      this.gone.set(first, (this.gone.get(first) ?? new Set()).add(id));
    return id;
  }

  /** With `everything`, the tables exactly. Otherwise only the changed rows that were named. */
  changes(everything: boolean): Partial<TableChanges> {
    // A later skill of ours would give way to its namesake, unless the file lists it too.
    const isOriginal = (table: string, row: Row): boolean =>
      (this.game.tables[table]?.some((each) => same(each, row)) ?? false) &&
      !hasNamesake(this.tables, table, row.id);
    const all = mapValues(this.tables, (rows, table) =>
      changesTo(table, this.game.tables[table] ?? [], rows, (row) => isOriginal(table, row)),
    );
    return {
      tables: withoutEmpty(
        mapValues(all, ({ changes }, table) =>
          everything ? changes : changes.filter((row) => this.used.has(row) && !isOriginal(table, row)),
        ),
      ),
      removed: withoutEmpty(
        mapValues(all, ({ removed }, table) => [
          ...(everything ? removed : []),
          ...(this.gone.get(table) ?? []),
        ]),
      ),
    };
  }
}
