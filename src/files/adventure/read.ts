import type { FileEntry } from '@zip.js/zip.js/lib/zip-core.js';
import type { Game } from '../../engine/game.ts';
import { picturesIn } from '../../engine/pictures.ts';
import { schemasOf } from '../../engine/schemas.ts';
import { say } from '../../engine/text.ts';
import type { Bytes } from '../../table/picture-store.ts';
import { isZip } from '../campaign/file.ts';
import { isAdventure, isCampaign, OPENING_BYTES } from '../campaign/recognise.ts';
import { blameZip, checkedPictures, filesIn, nameOf, picturesAmong } from '../campaign/zip/entries.ts';
import { CAMPAIGN_NAME } from '../campaign/zip/layout.ts';
import { requireSize } from '../decode.ts';
import { megabytes } from '../limits.ts';
import { reject } from '../problem.ts';
import { ADVENTURE_LIMITS, ADVENTURE_NAME, type Parcel } from './format.ts';
import { parseAdventure } from './parse.ts';
import { withoutPictures } from './repoint.ts';

export type Unpacked = Parcel & {
  readonly pictures: ReadonlyMap<string, Bytes>;
  /** How many pictures the file lacked. The adventure no longer names them. */
  readonly missingPictures: number;
};

const bytesOf = async (source: Pick<Blob, 'arrayBuffer'>): Promise<Bytes> =>
  new Uint8Array(await source.arrayBuffer());

/** The library stops unpacking a file at the size that the zip declares, so that is the one to check. */
function requireUnpacked(files: readonly FileEntry[], limit: number): void {
  if (files.reduce((sum, file) => sum + file.uncompressedSize, 0) > limit)
    reject(say('problem.adventure.unpacked', { limit: megabytes(limit) }));
}

function adventureAmong(files: readonly FileEntry[]): FileEntry {
  const [file, another] = files.filter((each) => nameOf(each) === ADVENTURE_NAME);
  if (another) reject('problem.adventure.several');
  if (file) return file;
  const holdsCampaign = files.some((each) => nameOf(each) === CAMPAIGN_NAME);
  return reject(holdsCampaign ? 'problem.adventure.is-a-campaign' : 'problem.adventure.foreign');
}

async function withPictures(game: Game, parcel: Parcel, files: readonly FileEntry[]): Promise<Unpacked> {
  const schema = schemasOf(game).adventure;
  const missing = picturesIn(schema, parcel.adventure);
  const given = picturesAmong(files);
  requireUnpacked([...given.values()], ADVENTURE_LIMITS.file);
  const pictures = new Map<string, Bytes>();
  for await (const [id, bytes] of checkedPictures(given)) if (missing.delete(id)) pictures.set(id, bytes);
  const adventure = withoutPictures(schema, parcel.adventure, missing);
  return { ...parcel, adventure, pictures, missingPictures: missing.size };
}

/** Takes the zip, also when it has been unpacked and zipped again, or its JSON alone. Throws `BadInput`. */
export async function readAdventure(game: Game, file: Blob): Promise<Unpacked> {
  const opening = await bytesOf(file.slice(0, OPENING_BYTES));
  const text = new TextDecoder().decode(opening);
  if (isCampaign(text)) reject('problem.adventure.is-a-campaign');
  requireSize(file.size, ADVENTURE_LIMITS.file);
  if (!isZip(opening)) {
    if (file.size > ADVENTURE_LIMITS.json && !isAdventure(text)) reject('problem.adventure.foreign');
    requireSize(file.size, ADVENTURE_LIMITS.json);
    return withPictures(game, await parseAdventure(game, await bytesOf(file)), []);
  }
  const files = await filesIn(file).catch(blameZip);
  const json = adventureAmong(files);
  requireUnpacked([json], ADVENTURE_LIMITS.json);
  return withPictures(game, await parseAdventure(game, await bytesOf(json).catch(blameZip)), files);
}
