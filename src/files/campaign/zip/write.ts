import { TextReader, Uint8ArrayReader, ZipWriter } from '@zip.js/zip.js/lib/zip-core.js';
import type { Bytes } from '../../../table/picture-store.ts';
import { idOf } from '../../pictures/checks.ts';
import { formatOf } from '../../pictures/containers.ts';
import { picturePath } from './layout.ts';
import { streamOf, writtenBy } from './streams.ts';

/** With no time of day in it, the same campaign gives the same zip. */
const TIMELESS = { lastModDate: new Date(2000, 0, 1), extendedTimestamp: false };

/** The JSON, and then its pictures one at a time. A damaged one would spoil the import, and is left out. */
export const zipPieces = (
  name: string,
  json: AsyncGenerator<string> | string,
  ids: Iterable<string>,
  pictureOf: (id: string) => Promise<Bytes | undefined>,
  onLost?: (id: string) => void,
): AsyncGenerator<Bytes> =>
  writtenBy(async (file) => {
    const zip = new ZipWriter(file, TIMELESS);
    await zip.add(name, typeof json === 'string' ? new TextReader(json) : streamOf(json));
    for (const id of ids) {
      const bytes = await pictureOf(id);
      if (!bytes || idOf(bytes) !== id) onLost?.(id);
      else
        await zip.add(picturePath(id, formatOf(bytes).extension), new Uint8ArrayReader(bytes), { level: 0 });
    }
    await zip.close();
  });
