// The outer structure of the three formats, which tells a picture's size and its metadata without decoding it.
import { Refusal, refuse } from '../../engine/refusal.ts';
import type { Bytes } from '../../table/picture-store.ts';

export type Size = { readonly width: number; readonly height: number };

type Contents = Size & {
  /** All that draws the picture, and nothing else. In a row they are a file again. */
  readonly bare: readonly Bytes[];
  /** A PNG's or a WebP's, where it lies among the file's bytes. */
  readonly exif?: Bytes;
};

const NO_SIZE: Size = { width: 0, height: 0 };

const viewOf = (bytes: Bytes): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

const letters = (bytes: Bytes, at: number, length: number): string =>
  String.fromCodePoint(...bytes.subarray(at, at + length));

const part = (bytes: Bytes, from: number, to: number): Bytes =>
  to <= bytes.length ? bytes.subarray(from, to) : refuse('picture.cut-off');

export const lengthOf = (parts: readonly Bytes[]): number =>
  parts.reduce((sum, each) => sum + each.length, 0);

const PNG_CHUNKS = new Set(['IHDR', 'PLTE', 'tRNS', 'sRGB', 'IDAT', 'IEND']);

function readPng(bytes: Bytes): Contents {
  const view = viewOf(bytes);
  const bare = [part(bytes, 0, 8)];
  const names = new Set<string>();
  let exif: Bytes | undefined;
  for (let at = 8; !names.has('IEND');) {
    const chunk = part(bytes, at, (at += 12 + view.getUint32(at)));
    const name = letters(chunk, 4, 4);
    if (!/^[a-z]{4}$/i.test(name)) refuse('picture.broken');
    if (PNG_CHUNKS.has(name)) bare.push(chunk);
    if (name === 'eXIf') exif = chunk.subarray(8, -4);
    names.add(name);
  }
  if (letters(bytes, 12, 4) !== 'IHDR' || !names.has('IDAT')) refuse('picture.broken');
  return { width: view.getUint32(16), height: view.getUint32(20), bare, exif };
}

const JPEG = { mark: 0xff, scan: 0xda, end: 0xd9, comment: 0xfe } as const;

/** Among the frames' markers are three of other kinds. */
const isFrame = (marker: number): boolean => marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker);

/** JFIF's header with no thumbnail, and Adobe's, say how to read the colours. */
function isJpegNote(marker: number, segment: Bytes): boolean {
  const kind = `${letters(segment, 4, 4)} ${segment.length}`;
  return (marker >> 4 === 0xe || marker === JPEG.comment) && kind !== 'JFIF 18' && kind !== 'Adob 16';
}

/** A scan has no length. It runs up to the first marker that is neither an escaped 0xff nor a restart. */
function endOfScan(bytes: Bytes, from: number): number {
  for (let at = from; (at = bytes.indexOf(JPEG.mark, at)) >= 0; at++) {
    const next = bytes[at + 1] ?? 0;
    if (next !== 0 && next !== JPEG.mark && next >> 3 !== 0xd0 >> 3) return at;
  }
  return refuse('picture.cut-off');
}

function readJpeg(bytes: Bytes): Contents {
  const view = viewOf(bytes);
  const bare = [part(bytes, 0, 2)];
  let [size, isScanned] = [NO_SIZE, false];
  for (let at = 2; ;) {
    // Some cameras leave stray bytes between segments, which decoders skip.
    while (view.getUint8(at) !== JPEG.mark || view.getUint8(at + 1) === JPEG.mark) at++;
    const marker = view.getUint8(at + 1);
    if (marker === JPEG.end)
      return { ...(isScanned ? size : NO_SIZE), bare: [...bare, part(bytes, at, at + 2)] };
    if (isFrame(marker)) {
      if (size !== NO_SIZE) refuse('picture.broken');
      size = { width: view.getUint16(at + 7), height: view.getUint16(at + 5) };
    }
    isScanned ||= marker === JPEG.scan;
    const end = at + 2 + view.getUint16(at + 2);
    const segment = part(bytes, at, (at = marker === JPEG.scan ? endOfScan(bytes, end) : end));
    if (!isJpegNote(marker, segment)) bare.push(segment);
  }
}

const WEBP_SIZES: Readonly<Record<string, (chunk: DataView) => Size>> = {
  VP8X: (chunk) => ({
    width: (chunk.getUint32(11, true) >>> 8) + 1,
    height: (chunk.getUint32(14, true) >>> 8) + 1,
  }),
  'VP8 ': (chunk) => ({
    width: chunk.getUint16(14, true) & 0x3fff,
    height: chunk.getUint16(16, true) & 0x3fff,
  }),
  VP8L: (chunk) => ({
    width: (chunk.getUint32(9, true) & 0x3fff) + 1,
    height: ((chunk.getUint32(9, true) >>> 14) & 0x3fff) + 1,
  }),
};

const HAS_ALPHA = 0x10;

function readWebp(bytes: Bytes): Contents {
  const view = viewOf(bytes);
  const file = part(bytes, 0, 8 + view.getUint32(4, true));
  const chunks: Bytes[] = [];
  let exif: Bytes | undefined;
  let [size, isDrawn] = [NO_SIZE, false];
  for (let at = 12; at < file.length;) {
    const length = view.getUint32(at + 4, true);
    const chunk = part(file, at, (at += 8 + length + (length % 2)));
    const name = letters(chunk, 0, 4);
    if (!/^[\w ]{4}$/.test(name)) refuse('picture.broken');
    if (size === NO_SIZE) size = WEBP_SIZES[name]?.(viewOf(chunk)) ?? refuse('picture.broken');
    isDrawn ||= ['VP8 ', 'VP8L', 'ANMF'].includes(name);
    if (name === 'EXIF') exif = chunk.subarray(8);
    // Its flags announce the chunks that are left out.
    if (name === 'VP8X') chunks.push(chunk.map((byte, index) => (index === 8 ? byte & HAS_ALPHA : byte)));
    else if (name in WEBP_SIZES || name === 'ALPH') chunks.push(chunk);
  }
  const header = Uint8Array.from(part(bytes, 0, 12));
  viewOf(header).setUint32(4, 4 + lengthOf(chunks), true);
  return { ...(isDrawn ? size : NO_SIZE), bare: [header, ...chunks], exif };
}

const FORMATS = [
  { type: 'image/png', extension: 'png', begins: /^\x89PNG\r\n/, read: readPng },
  { type: 'image/jpeg', extension: 'jpg', begins: /^\xff\xd8\xff/, read: readJpeg },
  { type: 'image/webp', extension: 'webp', begins: /^RIFF.{4}WEBP/s, read: readWebp },
] as const;

type Format = (typeof FORMATS)[number];

export type Picture = Contents & Pick<Format, 'type' | 'extension'>;

/** Told by its first twelve bytes, whatever it is called. Anything else is refused. */
export function formatOf(bytes: Bytes): Format {
  const opening = letters(bytes, 0, 12);
  if (opening === '') refuse('picture.empty');
  return (
    FORMATS.find(({ begins }) => begins.test(opening)) ??
    refuse(/^.{4}ftyp(hei|mif1)/s.test(opening) ? 'picture.heic' : 'picture.foreign')
  );
}

/** Refuses what is foreign, cut off or broken in its structure. */
export function readPicture(bytes: Bytes): Picture {
  const { type, extension, read } = formatOf(bytes);
  try {
    const contents = read(bytes);
    return contents.width * contents.height > 0 ? { type, extension, ...contents } : refuse('picture.broken');
  } catch (error) {
    // A `DataView` throws this when it is read past its end.
    throw error instanceof RangeError ? new Refusal({ reason: 'picture.cut-off' }) : error;
  }
}
