import type { Game } from '../../engine/game.ts';
import { LIMITS } from '../../engine/limits.ts';
import { same } from '../../engine/same.ts';
import { yieldingTo } from '../../engine/row-faults.ts';
import { rowFields } from '../../engine/schema-parts.ts';
import { schemasOf } from '../../engine/schemas.ts';
import type { Row, Shapes } from '../../engine/state.ts';
import { displacedSkills, hasNamesake, isLaterSkill } from '../later-skills.ts';
import { readAll } from '../problem.ts';
import { check, checkRow } from './check.ts';
import { type Known, Reader } from './reader.ts';
import { scenarioShape } from './scenario-shape.ts';
import { focusedOn, mapValues, type Shape } from './shape.ts';
import { itemsOf, type Node } from './tree.ts';

export type Tables = Shapes['tables'];

type RowChange = Partial<Row> & Pick<Row, 'id'>;

/** By table. Rows are first `removed`; then each of `tables` changes the row with its id, or is added. */
export type TableChanges = {
  readonly tables: Readonly<Record<string, readonly RowChange[]>>;
  readonly removed: Readonly<Record<string, readonly string[]>>;
};

/** A row that a group has changed is their own, and what they changed is no longer a stand-in. */
export function changedRow(table: string, row: Row | undefined, change: RowChange): Row {
  const { standIns = [], ...kept } = row ? yieldingTo(table, row, change) : {};
  const guessed =
    row?.source === 'stand-in' ? Object.keys(kept).filter((column) => !(column in rowFields)) : standIns;
  const left = 'source' in change ? [] : guessed.filter((column) => !(column in change));
  return { ...kept, source: 'own', ...(left.length > 0 && { standIns: left }), ...change };
}

export function changedRows(
  table: string,
  rows: readonly Row[],
  changes: readonly RowChange[] = [],
  removed: readonly string[] = [],
): Row[] {
  const byId = new Map(rows.filter(({ id }) => !removed.includes(id)).map((row) => [row.id, row]));
  for (const change of changes) byId.set(change.id, changedRow(table, byId.get(change.id), change));
  return [...byId.values()];
}

/** A sheet may go on naming a row that has been removed, so the game's own rows and the removed ones stay known. */
export const knownRows = (
  game: Game,
  tables: Tables,
  removed: TableChanges['removed'] = {},
): Known['tables'] =>
  mapValues(game.tables, (original, table) => [
    ...(tables[table] ?? []),
    ...original.filter(({ id }) => !hasNamesake(tables, table, id)),
    ...(removed[table] ?? []).map((id) => ({ id })),
  ]);

/** Rows refer to each other, so a first look at the file finds which there are. */
function rowsNamedIn(reader: Reader, shape: Shape, node: Node): TableChanges['tables'] {
  const loose = mapValues(shape.properties ?? {}, (rows) => ({
    ...rows,
    items: focusedOn(rows.items ?? {}, ['id', 'name']),
  }));
  return reader.read({ ...shape, properties: loose }, node) as TableChanges['tables'];
}

/** A file's own skill takes the place of a later one of ours, and inherits nothing from it. */
function makingWay(game: Game, tables: Tables, brought: TableChanges['tables']): Tables {
  const displaced = displacedSkills(brought);
  return mapValues(tables, (rows, table) => {
    const isLater = (row: Row): boolean =>
      isLaterSkill(table, row.id) && (game.tables[table]?.some((ours) => same(ours, row)) ?? false);
    if (!rows.some(isLater)) return rows;
    return rows.flatMap((row): Row | [] => {
      if (!isLater(row)) return row;
      if (displaced.includes(row.id)) return [];
      return brought[table]?.some(({ id }) => id === row.id) ? { id: row.id, source: 'own' } : row;
    });
  }) as Tables;
}

export function readTables(
  game: Game,
  given: Tables,
  nodes: { readonly tables?: Node; readonly removed?: Node },
): { tables: Tables; removed: TableChanges['removed']; known: Known['tables'] } {
  const { parts } = scenarioShape(game);
  const first = new Reader(game, given);
  const named = nodes.tables && rowsNamedIn(first, parts.tables, nodes.tables);
  const base = named ? makingWay(game, given, named) : given;
  // "Sword" is the row `sword`, not a new one beside it.
  const idIn = (table: string, word: string): string =>
    base[table]?.find(({ id }) => id === word)?.id ??
    base[table]?.find(({ id }) => id === word.toLowerCase())?.id ??
    word;
  const listed = nodes.removed ? (first.read(parts.removed, nodes.removed) as TableChanges['removed']) : {};
  const removed = mapValues(listed, (ids, table) => ids.map((id) => idIn(table, id)));
  const apply = (changes: TableChanges['tables']): Tables =>
    mapValues(base, (rows, table) => {
      const own = changes[table]?.map((row) => ({ ...row, id: idIn(table, row.id) }));
      return own || removed[table] ? changedRows(table, rows, own, removed[table]) : rows;
    }) as Tables;
  if (!nodes.tables || !named)
    return { tables: apply({}), removed, known: knownRows(game, apply({}), removed) };
  const reader = new Reader(game, knownRows(game, apply(named), removed));
  const changes = reader.read(parts.tables, nodes.tables) as TableChanges['tables'];
  const tables = apply(changes);
  // Row by row first, so that what is wrong is found at its line.
  const written = nodes.tables.kind === 'map' ? reader.fieldsOf(parts.tables, nodes.tables) : undefined;
  readAll(Object.entries(game.schemas.tables), ([table, schema]) =>
    readAll([...itemsOf(written?.get(table), LIMITS.rows).entries()], ([index, node]) => {
      const id = changes[table]?.[index]?.id;
      if (id !== undefined)
        checkRow(
          table,
          schema,
          tables[table]?.find((row) => row.id === idIn(table, id)),
          node,
        );
    }),
  );
  const checked = check(schemasOf(game).tables, tables, nodes.tables) as Tables;
  // A name means the row that the file brings, and not a namesake in the campaign that it is brought to.
  const known = mapValues(knownRows(game, checked, removed), (rows, table) =>
    rows.map((row) => {
      const namesakes = changes[table]?.filter(({ name }) => name !== undefined && name === row.name) ?? [];
      return namesakes.length > 0 && namesakes.every(({ id }) => idIn(table, id) !== row.id)
        ? { id: row.id }
        : row;
    }),
  );
  return { tables: checked, removed, known };
}
