import type { Board } from '../../engine/board/types.ts';
import type { Game } from '../../engine/game.ts';
import { enlist } from '../../engine/recruit.ts';
import { same } from '../../engine/same.ts';
import { schemasOf } from '../../engine/schemas.ts';
import type { Recruit, State } from '../../engine/state.ts';
import { type Language, say } from '../../engine/text.ts';
import { translatorFor } from '../catalogues.ts';
import { requireSize } from '../decode.ts';
import { FILE_LIMITS } from '../limits.ts';
import { hasMoments } from '../moments.ts';
import { BadInput, type Problem } from '../problem.ts';
import { Reader } from '../reading/reader.ts';
import { SCENARIO_VERSION, scenarioShape } from '../reading/scenario-shape.ts';
import { shapeOf } from '../reading/shape.ts';
import { knownRows } from '../reading/table-changes.ts';
import { loadScenario } from '../scenario.ts';
import { asWritten, type Fields, type Spell } from '../writing/as-written.ts';
import { forRoster } from '../sheet-figures.ts';
import { toJson } from '../writing/escapes.ts';
import { writeRoster } from '../writing/roster-writer.ts';
import { RowsInUse } from '../writing/rows-in-use.ts';
import { statusToWrite, toYaml } from '../writing/writer.ts';
import { detached, placedAs, unveiled } from './detached.ts';

export type CharacterFormat = 'yaml' | 'json' | 'csv';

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
