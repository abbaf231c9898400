import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { say, type Text, words } from '../engine/text.ts';
import { refuseCampaign } from '../files/campaign/recognise.ts';
import { requireSize } from '../files/decode.ts';
import { BadInput, problemLine, reject } from '../files/problem.ts';
import type { Translator } from '../text/translator.ts';
import { Failure } from './cli.ts';

const CAUSES: Readonly<Record<string, Text>> = { ENOENT: 'cli.no-such-file', EISDIR: 'cli.is-a-folder' };

/** A file's bytes as they come, or standard input's for `-`. */
export async function* streamInput(file: string): AsyncGenerator<Buffer> {
  try {
    yield* (file === '-' ? process.stdin : createReadStream(file)) as AsyncIterable<Buffer>;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === undefined) throw error;
    reject(CAUSES[code] ?? say('cli.unreadable', { cause: words(code) }));
  }
}

/** Nothing, for a pipe or a file that reading will find fault with. */
const sizeOf = async (file: string): Promise<number> =>
  file === '-' ? 0 : ((await stat(file).catch(() => undefined))?.size ?? 0);

/** A scenario's, a roster's or a map's bytes. No more than the limit, which may go by how it opens, is ever held. */
export async function readInput(
  file: string,
  limitFor: (opening: Uint8Array) => number,
): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  let limit = 0;
  for await (const chunk of streamInput(file)) {
    if (size === 0) {
      refuseCampaign(chunk.toString());
      limit = limitFor(chunk);
      requireSize(await sizeOf(file), limit);
    }
    requireSize((size += chunk.length), limit);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Puts the file's name on what is wrong with it. */
export function blame(file: string, t: Translator, error: unknown): never {
  if (!(error instanceof BadInput)) throw error;
  throw new Failure(error.problems.map((problem) => problemLine(t, problem, file)).join('\n'), 2);
}
