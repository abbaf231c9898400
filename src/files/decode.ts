import { say } from '../engine/text.ts';
import { megabytes } from './limits.ts';
import { reject } from './problem.ts';

/** A file's bytes, or its text. */
export type Source = Uint8Array | string;

export function requireSize(size: number, limit: number): void {
  if (size > limit) reject(say('problem.too-large', { limit: megabytes(limit) }));
}

// Streaming keeps Node off a shortcut that, in some versions, reads Windows-1252 as Latin-1.
const decodeAs = (encoding: string, bytes: Uint8Array): string =>
  new TextDecoder(encoding).decode(bytes, { stream: true });

function utf16Of(bytes: Uint8Array): string | undefined {
  const [first, second] = bytes;
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  if (first && second === 0) return 'utf-16le';
  return first === 0 && second ? 'utf-16be' : undefined;
}

/** The letters of the DOS code pages 437 and 850 from byte 0x80 on, which `TextDecoder` doesn't know. */
const DOS_LETTERS = 'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑ';

/** Excel also saves "CSV (MS-DOS)" and "CSV (Macintosh)", whose å, ä and ö show as signs that no word holds. */
function decodeLegacy(bytes: Uint8Array): string {
  const windows = decodeAs('windows-1252', bytes);
  if (/\p{L}[„†”]\p{Ll}/u.test(windows))
    return Array.from(bytes, (byte, at) => DOS_LETTERS[byte - 0x80] ?? windows[at]).join('');
  return /\p{L}[ŒŠ]\p{Ll}|[^\WAEIOUaeiou]š[^\Waeiou]/u.test(windows) ? decodeAs('macintosh', bytes) : windows;
}

function decodeBytes(bytes: Uint8Array): string {
  const utf16 = utf16Of(bytes);
  if (utf16) return decodeAs(utf16, bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return decodeLegacy(bytes);
  }
}

const isWorkbook = ([a, b, c, d]: Uint8Array): boolean =>
  (a === 0x50 && b === 0x4b && c === 3 && d === 4) || (a === 0xd0 && b === 0xcf && c === 0x11 && d === 0xe0);

/** The text of a file in any usual encoding, with `\n` for every kind of line end. */
export function decode(source: Source, limit: number): string {
  requireSize(source.length, limit);
  if (typeof source !== 'string' && isWorkbook(source)) reject('problem.workbook');
  const text = typeof source === 'string' ? source : decodeBytes(source);
  if (text.includes('\0')) reject('problem.not-text');
  if (!/\S/.test(text)) reject('problem.empty');
  return text.replace(/^\uFEFF+/, '').replaceAll(/\r\r?\n|\r/g, '\n');
}

/** Without the Markdown fence that comes along from a chat or a web page. The lines keep their numbers. */
export const unfenced = (text: string): string =>
  /^\s*```/.test(text) ? text.replaceAll(/^```\w*$/gm, '') : text;
