import { shownSheet } from '../../engine/additions.ts';
import type { Board } from '../../engine/board/types.ts';
import type { Game } from '../../engine/game.ts';
import type { Command } from '../../engine/perform.ts';
import { withoutLostRows } from '../../engine/row-faults.ts';
import { same } from '../../engine/same.ts';
import type { Recruit, State } from '../../engine/state.ts';
import { listOf, rowName, say, type Text, words } from '../../engine/text.ts';
import type { Source } from '../decode.ts';
import { hasMoments, withMoments } from '../moments.ts';
import { type Problem, reject } from '../problem.ts';
import { loadScenario } from '../scenario.ts';
import { additionsTo, fromSheetFigures } from '../sheet-figures.ts';
import { detached, placedAs } from './detached.ts';

export type CharacterImport = {
  /** The encounter's name, if the file gives one. */
  readonly name: string | undefined;
  /** For `add`, `save-foe` or `save-encounter`. */
  readonly cast: readonly Recruit[];
  /** For `save-encounter`, if the file has a board: `cast` again, with their positions on it. */
  readonly onBoard: { readonly board: Board; readonly cast: readonly Recruit[] } | undefined;
  /** To send first: they add the table rows that the file brings and the campaign lacks. */
  readonly setup: readonly Command[];
  /** The campaign with those rows, to preview the characters in. */
  readonly state: State;
  /** What the tables add to the figures of a file that doesn't say whether they are the sheet's. */
  readonly added: readonly Text[];
  readonly warnings: readonly Problem[];
};

/** Reads a YAML, JSON or CSV file or a workbook for a campaign, and changes nothing. Throws `BadInput`. */
export async function readCharacters(
  game: Game,
  state: State,
  source: Source,
  sheetFigures = false,
): Promise<CharacterImport> {
  const scenario = await loadScenario(source, { game: game.id, tables: state.tables, sheetFigures });
  if (scenario.recruits.length === 0) reject('problem.no-characters');
  const warnings = [...scenario.warnings];
  const tables = { ...state.tables };
  const setup: Command[] = [];
  for (const [table, brought] of Object.entries(scenario.state.tables)) {
    const own = state.tables[table] ?? [];
    const fresh = brought.filter((row) => {
      const existing = own.find(({ id }) => id === row.id);
      if (existing && !same(existing, row))
        warnings.push({ reason: say('problem.row-kept', { row: rowName(table, existing) }) });
      return !existing;
    });
    if (fresh.length === 0) continue;
    tables[table] = [...own, ...fresh.map((row) => withoutLostRows(game, tables, table, row))];
    setup.push({ do: 'set-table', table, rows: tables[table] });
  }
  // What is left of a time stays the same. Without the file's clock, it can only be taken to be this campaign's.
  const { clock = state.clock } = scenario;
  // The campaign's own rows win over the file's, and a sheet's figures stay the same under them.
  const areSheets = scenario.sheetFigures ?? sheetFigures;
  const recruits = areSheets
    ? scenario.recruits.map((recruit) =>
        fromSheetFigures(
          game,
          tables,
          { ...recruit, sheet: shownSheet(game, scenario.state.tables, recruit.sheet) },
          {},
        ),
      )
    : scenario.recruits;
  const added = areSheets || scenario.sheetFigures === false ? [] : additionsTo(game, tables, recruits);
  const cast = recruits.map((recruit) =>
    withMoments(game, detached(game, recruit), (moment) =>
      Math.max(state.clock, moment + (state.clock - clock)),
    ),
  );
  const timed = scenario.clock === undefined ? cast.filter((recruit) => hasMoments(game, recruit)) : [];
  if (timed.length > 0)
    warnings.push({
      reason: say('problem.no-clock', { names: listOf(timed.map(({ name }) => words(name))) }),
    });
  const { board } = scenario.state;
  return {
    name: scenario.state.name || undefined,
    cast,
    onBoard: board && {
      board,
      cast: cast.map((recruit, index) => placedAs(recruits[index] ?? recruit, recruit)),
    },
    setup,
    state: { ...state, tables },
    added,
    warnings,
  };
}
