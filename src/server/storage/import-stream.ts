import { openAsBlob } from 'node:fs';
import { mkdtemp, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { refuse } from '../../engine/refusal.ts';
import { say, words } from '../../engine/text.ts';
import { importFile, isZip, ZIP_SIGN_BYTES } from '../../files/campaign/file.ts';
import { importCampaign } from '../../files/campaign/import.ts';
import { requireZipSize } from '../../files/campaign/zip/layout.ts';
import type { Imported } from '../../table/connection.ts';
import type { Store } from '../../table/store.ts';
import { remove } from './held-files.ts';

type Stream = AsyncIterable<Uint8Array>;

async function* bounded(zip: Stream): Stream {
  let size = 0;
  for await (const piece of zip) {
    requireZipSize((size += piece.length));
    yield piece;
  }
}

function noRoom(error: NodeJS.ErrnoException): never {
  if (error.syscall === undefined) throw error;
  return refuse(say('problem.zip.no-room', { folder: words(tmpdir()), cause: words(error.code ?? '') }));
}

/** A zip's list of contents is at its end, so it waits on disk until all of it has come. */
async function importSpooled(store: Store, zip: Stream): Promise<Imported> {
  const folder = await mkdtemp(join(tmpdir(), 'rollunder-import-')).catch(noRoom);
  try {
    const path = join(folder, 'campaign.zip');
    await writeFile(path, bounded(zip)).catch(noRoom);
    return await importFile(store, await openAsBlob(path));
  } finally {
    await remove(folder);
  }
}

/** Takes a campaign file of either kind as it arrives, and never holds it in memory. */
export async function importStream(store: Store, file: Stream): Promise<Imported> {
  const rest = file[Symbol.asyncIterator]();
  let opening = Buffer.alloc(0);
  for (let next; opening.length < ZIP_SIGN_BYTES && !(next = await rest.next()).done;)
    opening = Buffer.concat([opening, next.value]);
  async function* whole(): Stream {
    yield opening;
    yield* { [Symbol.asyncIterator]: () => rest };
  }
  try {
    return await (isZip(opening) ? importSpooled : importCampaign)(store, whole());
  } finally {
    await rest.return?.();
  }
}
