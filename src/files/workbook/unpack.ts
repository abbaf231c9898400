import {
  ERR_ENCRYPTED,
  ERR_INVALID_UNCOMPRESSED_SIZE,
  type FileEntry,
  TextReader,
  TextWriter,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  ZipWriter,
} from '@zip.js/zip.js/lib/zip-core.js';
import { say, type Text } from '../../engine/text.ts';
import { FILE_LIMITS, megabytes } from '../limits.ts';
import { BadInput, reject } from '../problem.ts';
import { requireFewCells } from '../reading/sheet.ts';
import { isCompoundFile } from './recognise.ts';
import { simplified } from './simplify.ts';

const IN_PLACE = { useWebWorkers: false };
const LIMIT = { limit: megabytes(FILE_LIMITS.workbookUnpacked) };

const CAUSES = new Map<string, Text>([
  [ERR_ENCRYPTED, 'problem.workbook.password'],
  [ERR_INVALID_UNCOMPRESSED_SIZE, say('problem.workbook.understated', LIMIT)],
]);

/** The parts that cells need. Pictures, charts, pivot tables and comments stay packed. */
const NEEDED =
  /^(_rels\/\.rels|xl\/((_rels|theme|richData|\w+sheets)\/)?(?!calcChain|comments)[^/]+\.(xml|rels))$/i;

const WORKBOOK = /^xl\/workbook\d*\.xml$/i;
const MOST_TAGS = 16 * FILE_LIMITS.workbookCells;
const SHEET = /<(?:\w{1,20}:)?sheet\s/g;

export function blameWorkbook(error: unknown): never {
  if (error instanceof BadInput) throw error;
  return reject(CAUSES.get(error instanceof Error ? error.message : '') ?? 'problem.workbook.damaged');
}

const pathOf = ({ filename }: FileEntry): string => filename.replaceAll('\\', '/');

async function neededParts(bytes: Uint8Array): Promise<FileEntry[]> {
  const zip = new ZipReader(new Uint8ArrayReader(bytes), { ...IN_PLACE, checkSignature: true });
  const parts: FileEntry[] = [];
  let count = 0;
  for await (const entry of zip.getEntriesGenerator()) {
    if (++count > FILE_LIMITS.workbookParts)
      reject(say('problem.zip.too-many-files', { limit: FILE_LIMITS.workbookParts }));
    if (!entry.directory && NEEDED.test(pathOf(entry))) parts.push(entry);
  }
  if (!parts.some((part) => WORKBOOK.test(pathOf(part)))) reject('problem.workbook.other-kind');
  // Unpacking stops at the size that the zip declares, so that is the one to check.
  if (parts.reduce((sum, part) => sum + part.uncompressedSize, 0) > FILE_LIMITS.workbookUnpacked)
    reject(say('problem.workbook.too-large', LIMIT));
  return parts;
}

/**
 * The same workbook with only what its cells need, and no longer compressed. The library that reads it sets no
 * limits of its own, so it never sees the user's file.
 */
export async function withinLimits(bytes: Uint8Array): Promise<ArrayBuffer> {
  if (isCompoundFile(bytes)) {
    const isLocked = new TextDecoder('utf-16le').decode(bytes).includes('EncryptedPackage');
    reject(isLocked ? 'problem.workbook.password' : 'problem.workbook.other-kind');
  }
  const parts = await neededParts(bytes);
  const zip = new ZipWriter(new Uint8ArrayWriter(), { ...IN_PLACE, level: 0, dataDescriptor: false });
  let [cellCount, tagCount] = [0, 0];
  for (const part of parts) {
    const { xml, cells } = simplified(await part.getData(new TextWriter()));
    requireFewCells((cellCount += cells), FILE_LIMITS.workbookCells);
    tagCount += xml.split('<', MOST_TAGS + 1).length;
    if (tagCount > MOST_TAGS) reject('problem.workbook.too-intricate');
    // Sheets that share a part would have it read again and again.
    if ((xml.match(SHEET)?.length ?? 0) > parts.length) reject('problem.workbook.damaged');
    await zip.add(pathOf(part), new TextReader(xml));
  }
  return (await zip.close()).buffer;
}
