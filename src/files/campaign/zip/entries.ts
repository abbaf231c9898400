import {
  BlobReader,
  ERR_ENCRYPTED,
  ERR_EOCDR_NOT_FOUND,
  ERR_UNSUPPORTED_COMPRESSION,
  type FileEntry,
  ZipReader,
} from '@zip.js/zip.js/lib/zip-core.js';
import { Refusal } from '../../../engine/refusal.ts';
import { say, type Text } from '../../../engine/text.ts';
import type { Bytes } from '../../../table/picture-store.ts';
import { requireFit, requireWeight } from '../../pictures/checks.ts';
import { PICTURE_LIMITS } from '../../pictures/limits.ts';
import { BadInput, quote, reject } from '../../problem.ts';
import { PICTURE_NAME, ZIP_LIMITS } from './layout.ts';
import { writtenBy } from './streams.ts';

const CAUSES = new Map<string, Text>([
  [ERR_EOCDR_NOT_FOUND, 'problem.cut-off'],
  [ERR_ENCRYPTED, 'problem.zip.encrypted'],
  [ERR_UNSUPPORTED_COMPRESSION, 'problem.zip.method'],
]);

export function blameZip(error: unknown): never {
  if (error instanceof BadInput) throw error;
  return reject(CAUSES.get(error instanceof Error ? error.message : '') ?? 'problem.zip.damaged');
}

/** No path is ever followed, so folders don't matter. Old PowerShell parts them with a backslash. */
export const nameOf = ({ filename }: FileEntry): string => filename.replace(/^.*[/\\]/s, '').toLowerCase();

export async function filesIn(zip: Blob): Promise<FileEntry[]> {
  const reader = new ZipReader(new BlobReader(zip), { checkSignature: true, filenameValidation: 'tolerant' });
  const files: FileEntry[] = [];
  let count = 0;
  for await (const entry of reader.getEntriesGenerator()) {
    if (++count > ZIP_LIMITS.files) reject(say('problem.zip.too-many-files', { limit: ZIP_LIMITS.files }));
    // macOS adds a twin of each file, whose name begins with a dot.
    if (!entry.directory && !nameOf(entry).startsWith('.')) files.push(entry);
  }
  return files;
}

function blaming(file: FileEntry, check: () => void): void {
  try {
    check();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // Its first letters find it, and the whole of a hash would fill a phone's screen.
    const name = quote(`${nameOf(file).slice(0, 8)}…`);
    reject(say('problem.zip.picture', { name, reason: error.refused.reason }));
  }
}

/** By id. The library stops unpacking a file at the size that the zip declares, so that is the one to check. */
export function picturesAmong(files: readonly FileEntry[]): Map<string, FileEntry> {
  const pictures = new Map<string, FileEntry>();
  for (const file of files) {
    const [, id] = PICTURE_NAME.exec(nameOf(file)) ?? [];
    if (id === undefined) continue;
    blaming(file, () => requireWeight(file.uncompressedSize, PICTURE_LIMITS.kept));
    pictures.set(id, file);
  }
  return pictures;
}

export async function* unpacked(file: FileEntry): AsyncGenerator<Bytes> {
  try {
    yield* writtenBy((into) => file.getData(into));
  } catch (error) {
    blameZip(error);
  }
}

export async function* checkedPictures(
  files: ReadonlyMap<string, FileEntry>,
): AsyncGenerator<[string, Bytes]> {
  for (const [id, file] of files) {
    const bytes = new Uint8Array(await file.arrayBuffer().catch(blameZip));
    blaming(file, () => requireFit(id, bytes));
    yield [id, bytes];
  }
}
