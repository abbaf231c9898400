import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { say, type Text, words } from '../engine/text.ts';
import { requireSize } from '../files/decode.ts';
import { BadInput, problemLine, reject } from '../files/problem.ts';
import type { Translator } from '../text/translator.ts';
import { Failure } from './cli.ts';

const CAUSES: Readonly<Record<string, Text>> = { ENOENT: 'cli.no-such-file', EISDIR: 'cli.is-a-folder' };

/** A file's bytes as they come, or standard input's for `-`. */
export async function* streamInput(file: string, limit = Infinity): AsyncGenerator<Buffer> {
  let size = 0;
  try {
    if (file !== '-') requireSize((await stat(file)).size, limit);
    for await (const chunk of (file === '-'
      ? process.stdin
      : createReadStream(file)) as AsyncIterable<Buffer>) {
      requireSize((size += chunk.length), limit);
      yield chunk;
    }
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === undefined) throw error;
    reject(CAUSES[code] ?? say('cli.unreadable', { cause: words(code) }));
  }
}

/** No more than the limit is ever held. */
export const readInput = (file: string, limit: number): Promise<Uint8Array> =>
  buffer(streamInput(file, limit));

/** Puts the file's name on what is wrong with it. */
export function blame(file: string, t: Translator, error: unknown): never {
  if (!(error instanceof BadInput)) throw error;
  throw new Failure(error.problems.map((problem) => problemLine(t, problem, file)).join('\n'), 2);
}
