import type { Game } from '../../../engine/game.ts';
import { type RowRef, rowsNamedIn } from '../../../engine/row-refs.ts';
import { findRow } from '../../../engine/rows.ts';
import { schemasOf } from '../../../engine/schemas.ts';
import type { Row, State } from '../../../engine/state.ts';
import { keyFor, listOf, rowName, say, type Text, words } from '../../../engine/text.ts';

const MOST_NAMED = 8;

function someOf(names: readonly Text[]): Text | undefined {
  if (names.length <= MOST_NAMED) return names.length > 0 ? listOf(names) : undefined;
  return listOf([
    ...names.slice(0, MOST_NAMED - 1),
    say('rules.table.others', { count: names.length - MOST_NAMED + 1 }),
  ]);
}

const isAmong =
  (table: string, rows: readonly Row[]) =>
  (ref: RowRef): boolean =>
    ref.table === table && findRow(rows, ref.id) !== undefined;

/** Those who have any of these rows: at the table, in the archive, in the bestiary, in a saved encounter or ready-made. */
export function carriersOf(game: Game, state: State, table: string, rows: readonly Row[]): Text | undefined {
  const carries = (someone: object): boolean =>
    rowsNamedIn(schemasOf(game).recruit, someone).some(isAmong(table, rows));
  const everyone = [
    ...state.cast,
    ...state.archive,
    ...state.bestiary,
    ...state.encounters.flatMap(({ cast }) => cast),
  ];
  return someOf([
    ...[...new Set(everyone.filter(carries).map(({ name }) => name))].map(words),
    ...game.content.foes.filter(carries).map(({ id }) => keyFor('foe', id)),
  ]);
}

/** The rows of other tables that point at any of these. */
function pointersTo(game: Game, state: State, table: string, rows: readonly Row[]): Text | undefined {
  return someOf(
    Object.entries(game.schemas.tables).flatMap(([other, schema]) =>
      (state.tables[other] ?? [])
        .filter((row) => rowsNamedIn(schema, row).some(isAmong(table, rows)))
        .map((row) =>
          say('rules.table.row-in', { name: rowName(other, row), table: keyFor('table', other) }),
        ),
    ),
  );
}

/** The adventures whose foes, checks, hazards or loot name any of these. */
export function adventuresWith(
  game: Game,
  state: State,
  table: string,
  rows: readonly Row[],
): Text | undefined {
  const using = (state.adventures ?? []).filter((adventure) =>
    rowsNamedIn(schemasOf(game).adventure, adventure).some(isAmong(table, rows)),
  );
  return someOf(using.map(({ name }) => words(name)));
}

/** What deleting these rows would touch, in sentences. There are none for rows that nothing uses. */
export function lossesFrom(game: Game, state: State, table: string, rows: readonly Row[]): Text[] {
  const [names, pointers, adventures] = [carriersOf, pointersTo, adventuresWith].map((find) =>
    find(game, state, table, rows),
  );
  return [
    ...(names
      ? [say(table === 'conditions' ? 'rules.table.bearers' : 'rules.table.carriers', { names })]
      : []),
    ...(pointers ? [say('rules.table.pointers', { names: pointers })] : []),
    ...(adventures ? [say('rules.table.adventures', { names: adventures })] : []),
  ];
}
