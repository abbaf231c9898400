import type { Adventure } from '../../engine/adventures/types.ts';
import type { Game } from '../../engine/game.ts';
import { picturesIn } from '../../engine/pictures.ts';
import { rowsNamedIn } from '../../engine/row-refs.ts';
import { schemasOf } from '../../engine/schemas.ts';
import type { State } from '../../engine/state.ts';
import type { Bytes } from '../../table/picture-store.ts';
import { printableJson } from '../../text/printable.ts';
import { FILE_TYPES } from '../campaign/file.ts';
import { zipPieces } from '../campaign/zip/write.ts';
import { RowsInUse } from '../writing/rows-in-use.ts';
import { ADVENTURE_FORMAT, ADVENTURE_NAME, ADVENTURE_VERSION, type Parcel } from './format.ts';

export function parcelOf(game: Game, tables: State['tables'], adventure: Adventure): Parcel {
  const rows = new RowsInUse(game, tables);
  for (const { table, id } of rowsNamedIn(schemasOf(game).adventure, adventure)) rows.note(id, table);
  // A scenario's changes may be parts of rows, but these are whole.
  return { adventure, tables: (rows.changes(false).tables ?? {}) as Parcel['tables'] };
}

/** `lost` counts the pictures that were missing or damaged, and so are left out. */
export async function writeAdventure(
  game: Game,
  parcel: Parcel,
  pictureOf: (id: string) => Promise<Bytes | undefined>,
): Promise<{ readonly zip: Blob; readonly lost: number }> {
  // The format comes first, so that a cut-off file is still recognised.
  const file = { format: ADVENTURE_FORMAT, version: ADVENTURE_VERSION, game: game.id, ...parcel };
  const json = `${printableJson(JSON.stringify(file))}\n`;
  const ids = [...picturesIn(schemasOf(game).adventure, parcel.adventure)].toSorted();
  const pieces: Bytes[] = [];
  let lost = 0;
  for await (const piece of zipPieces(ADVENTURE_NAME, json, ids, pictureOf, () => lost++)) pieces.push(piece);
  return { zip: new Blob(pieces, { type: FILE_TYPES.zip }), lost };
}
