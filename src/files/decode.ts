import { say } from '../engine/text.ts';
import type { Decoded } from './encodings.ts';
import { megabytes } from './limits.ts';
import { reject } from './problem.ts';

/** A file's bytes, or its text. */
export type Source = Uint8Array | string;

export function requireSize(size: number, limit: number): void {
  if (size > limit) reject(say('problem.too-large', { limit: megabytes(limit) }));
}

/** Without a byte order mark, and with `\n` for every kind of line end. */
export const plainText = (text: string): string =>
  text.replace(/^\uFEFF+/, '').replaceAll(/\r\r?\n|\r/g, '\n');

/** The text of a file, in the encoding that is given or else detected. */
export async function decode(source: Source, limit: number, encoding?: string): Promise<Decoded> {
  requireSize(source.length, limit);
  if (source.length === 0) reject('problem.empty');
  const { text, guess } =
    typeof source === 'string'
      ? { text: source }
      : (await import('./charsets.ts')).decodeBytes(source, encoding);
  if (!/\S/.test(text)) reject('problem.empty');
  return { text: plainText(text), guess };
}

/** Without the Markdown fence that comes along from a chat or a web page. The lines keep their numbers. */
export const unfenced = (text: string): string =>
  /^\s*```/.test(text) ? text.replaceAll(/^```\w*$/gm, '') : text;
