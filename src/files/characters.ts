import { shownSheet } from '../engine/additions.ts';
import type { Board } from '../engine/board/types.ts';
import { isHiddenByHand } from '../engine/board/veils.ts';
import { conditionFields } from '../engine/conditions/schema.ts';
import type { Effect } from '../engine/conditions/types.ts';
import type { Game } from '../engine/game.ts';
import type { Command } from '../engine/perform.ts';
import { enlist } from '../engine/recruit.ts';
import { withoutLostRows } from '../engine/row-faults.ts';
import { same } from '../engine/same.ts';
import { schemasOf } from '../engine/schemas.ts';
import type { Character, Recruit, State } from '../engine/state.ts';
import { type Language, listOf, rowName, say, type Text, words } from '../engine/text.ts';
import { translatorFor } from './catalogues.ts';
import { requireSize, type Source } from './decode.ts';
import { FILE_LIMITS } from './limits.ts';
import { hasMoments, withMoments } from './moments.ts';
import { BadInput, type Problem, reject } from './problem.ts';
import { Reader } from './reading/reader.ts';
import { SCENARIO_VERSION, scenarioShape } from './reading/scenario-shape.ts';
import { mentionsCast, shapeOf } from './reading/shape.ts';
import { knownRows } from './reading/table-changes.ts';
import { loadScenario } from './scenario.ts';
import { asWritten, type Fields, type Spell } from './writing/as-written.ts';
import { additionsTo, forRoster, fromSheetFigures } from './sheet-figures.ts';
import { toJson } from './writing/escapes.ts';
import { writeRoster } from './writing/roster-writer.ts';
import { RowsInUse } from './writing/rows-in-use.ts';
import { statusToWrite, toYaml } from './writing/writer.ts';

export type CharacterFormat = 'yaml' | 'json' | 'csv';

/** Hidden only if the GM hid them. A veil hides them again wherever it and they are put back. */
function unveiled({ underVeil, ...recruit }: Recruit & Pick<Character, 'underVeil'>): Recruit {
  return recruit.hidden ? { ...recruit, hidden: isHiddenByHand({ hidden: true, underVeil }) } : recruit;
}

/** Where a condition stands in this round means nothing in another fight. */
const unphased = (effects: readonly Effect[] | undefined): Effect[] | undefined =>
  effects?.map(({ phase: _phase, ...effect }) => effect);

/** Without their id, their position and their dealings with others, which mean nothing in another campaign. */
export function detached(game: Game, character: Recruit): Recruit {
  const { id: _id, at: _at, status = {}, ...recruit } = unveiled(character);
  const fields = shapeOf(game.schemas.status).properties ?? {};
  // A photo stays with the campaign that stores it.
  const own = Object.entries(status)
    .filter(([field]) => !mentionsCast(fields[field]))
    .map(([field, value]) => [
      field,
      field in conditionFields ? unphased(value as Effect[] | undefined) : value,
    ]);
  return own.length > 0 ? { ...recruit, status: Object.fromEntries(own) } : recruit;
}

const placedAs = ({ at }: Recruit, recruit: Recruit): Recruit => (at ? { ...recruit, at } : recruit);

/** Without what they would get anyway. The side stays for the reader's sake, and the colour depends on the company. */
export function briefly(game: Game, state: State, recruit: Recruit): Recruit {
  const { name, side, colour, id, sheet } = recruit;
  const plain: Record<string, unknown> = {
    ...enlist(game.rules, { ...state, cast: [] }, { name, side, sheet })[0],
  };
  const own = Object.entries({ ...unveiled(recruit), photo: undefined }).filter(
    ([field, value]) => !same(value, plain[field]),
  );
  return {
    ...Object.fromEntries(own),
    id,
    name,
    side,
    colour,
    sheet,
    status: statusToWrite(game, state, recruit),
  };
}

type CharacterExport = {
  readonly format: CharacterFormat;
  /** Characters of the cast or the archive, foes of the bestiary, or an encounter's cast. */
  readonly cast: readonly Recruit[];
  /** The clock that their times go by, where it isn't the state's. `null` leaves it unsaid. */
  readonly clock?: number | null;
  /** An encounter's name. A roster goes by its file's name instead. */
  readonly name?: string;
  /** An encounter's board, which brings the cast's positions with it. A roster has neither. */
  readonly board?: Board;
  /** Of a CSV file's headings and words. */
  readonly language: Language;
};

/** The file also brings the group's own table rows that these characters use, and the clock if they go by it. */
export async function writeCharacters(
  game: Game,
  state: State,
  { format, cast, clock = state.clock, name, board, language }: CharacterExport,
): Promise<string> {
  const rows = new RowsInUse(game, state.tables);
  const shape = shapeOf(schemasOf(game).recruit);
  const { cast: figured, sheetFigures } =
    format === 'csv' ? forRoster(game, state.tables, cast) : { cast, sheetFigures: undefined };
  const spell: Spell = (id, to) => rows.note(id, to);
  const written = figured.map((recruit) => {
    const own = detached(game, recruit);
    const kept = board && format !== 'csv' ? placedAs(recruit, own) : own;
    return asWritten(shape, briefly(game, state, kept), spell) as Fields;
  });
  const isTimed = clock !== null && cast.some((recruit) => hasMoments(game, recruit));
  const setting = { ...rows.changes(false), clock: isTimed ? clock : undefined, sheetFigures };
  if (format === 'csv') {
    const reader = new Reader(game, knownRows(game, state.tables, setting.removed));
    return writeRoster(game, state.tables, reader, await translatorFor(game, language), written, setting);
  }
  const file = {
    version: SCENARIO_VERSION,
    game: game.id,
    name: name || undefined,
    ...setting,
    board: asWritten(scenarioShape(game).parts.board, board, spell),
    cast: written,
  };
  return format === 'json' ? `${toJson(file, 2)}\n` : toYaml(file);
}

/** Why a file that was just written would be refused: a campaign can hold more than one file may. */
export async function whyUnreadable(text: string): Promise<Problem | undefined> {
  try {
    requireSize(new TextEncoder().encode(text).length, FILE_LIMITS.bytes);
    await loadScenario(text);
    return undefined;
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    return {
      reason: say('problem.wont-come-back', { reason: error.problems[0]?.reason ?? 'problem.invalid' }),
    };
  }
}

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
