import type { Adventure } from '../../engine/adventures/types.ts';
import type { Game } from '../../engine/game.ts';
import { LIMITS } from '../../engine/limits.ts';
import { freeName } from '../../engine/names.ts';
import type { Command } from '../../engine/perform.ts';
import { randomId } from '../../engine/random.ts';
import { namesOf } from '../../engine/recruit.ts';
import { schemasOf } from '../../engine/schemas.ts';
import { shortened } from '../../engine/shorten.ts';
import type { State } from '../../engine/state.ts';
import { keyFor, say, type Text } from '../../engine/text.ts';
import { reject } from '../problem.ts';
import type { Parcel } from './format.ts';
import { requireOneMessage } from './parse.ts';
import { repointed } from './repoint.ts';
import { RowMerger } from './row-merger.ts';

export type ImportPlan = {
  /** As it will be on the shelf. */
  readonly adventure: Adventure;
  /** To send in one request, so that they are one undo. */
  readonly commands: readonly [Command, ...Command[]];
  readonly rows: RowMerger['fates'];
};

/** Of each half of "Sword (The Old Mill)". */
const HALF_NAME = LIMITS.name / 2 - 2;

/** How an adventure would join a campaign, beside what is there. `read` words a row's name. Throws `BadInput`. */
export function planImport(
  game: Game,
  state: State,
  parcel: Parcel,
  read: (name: Text) => string,
): ImportPlan {
  const shelf = state.adventures ?? [];
  if (shelf.length >= LIMITS.adventures)
    reject(say('problem.adventure.no-room', { limit: LIMITS.adventures }));
  const { id, name } = parcel.adventure;
  const copyName = (row: Text): string =>
    `${shortened(read(row), HALF_NAME)} (${shortened(name, HALF_NAME)})`;
  const merger = new RowMerger(game, state, parcel.tables, copyName);
  const adventure: Adventure = {
    ...repointed(schemasOf(game).adventure, parcel.adventure, merger.idFor),
    id: shelf.some((each) => each.id === id) ? randomId().slice(0, 16) : id,
    name: freeName(name, namesOf(shelf)),
  };
  // A game lists its tables so that a shared row names only rows of earlier ones, which `set-table` asks for.
  const setup = Object.keys(game.schemas.tables).flatMap((table): Command[] => {
    const rows = merger.tables[table] ?? [];
    if (rows === state.tables[table]) return [];
    if (rows.length > LIMITS.rows)
      reject(say('problem.adventure.table-full', { table: keyFor('table', table), limit: LIMITS.rows }));
    return [{ do: 'set-table', table, rows }];
  });
  const commands = [{ do: 'save-adventure', adventure }, ...setup] as const;
  requireOneMessage(commands);
  return { adventure, commands, rows: merger.fates };
}
