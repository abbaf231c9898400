import type { Game } from '../../../engine/game.ts';
import { schemasOf } from '../../../engine/schemas.ts';
import type { Recruit, Row, State } from '../../../engine/state.ts';
import { listOf, say, type Text, words } from '../../../engine/text.ts';
import { shapeOf } from '../../../files/reading/shape.ts';
import { asWritten } from '../../../files/writing/as-written.ts';

const MOST_NAMED = 8;

/** Those who have any of these rows: at the table, in the archive, in the bestiary or in a saved encounter. */
export function carriersOf(game: Game, state: State, table: string, rows: readonly Row[]): Text | undefined {
  const shape = shapeOf(schemasOf(game).recruit);
  const carries = (recruit: Recruit): boolean => {
    let found = false;
    asWritten(shape, recruit, (id, refersTo) => {
      found ||= refersTo.split(' ').includes(table) && rows.some((row) => row.id === id);
      return id;
    });
    return found;
  };
  const everyone = [
    ...state.cast,
    ...state.archive,
    ...state.bestiary,
    ...state.encounters.flatMap(({ cast }) => cast),
  ];
  const names = [...new Set(everyone.filter(carries).map(({ name }) => name))].map(words);
  if (names.length <= MOST_NAMED) return names.length > 0 ? listOf(names) : undefined;
  return listOf([
    ...names.slice(0, MOST_NAMED - 1),
    say('rules.table.others', { count: names.length - MOST_NAMED + 1 }),
  ]);
}
