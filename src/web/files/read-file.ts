import { requireSize } from '../../files/decode.ts';
import { BadInput, problemLine } from '../../files/problem.ts';
import type { Translator } from '../../text/translator.ts';

/** What a file holds, if it could be read, and its problems or warnings in the reader's language. */
export type Reading<T> = {
  readonly file: string;
  readonly content?: T;
  readonly problems: readonly string[];
};

export async function bytesOf(file: File, limit: number): Promise<Uint8Array> {
  requireSize(file.size, limit);
  return new Uint8Array(await file.arrayBuffer());
}

export function refused(file: File, t: Translator, error: unknown): Reading<never> {
  if (!(error instanceof BadInput)) throw error;
  return { file: file.name, problems: error.problems.map((problem) => problemLine(t, problem)) };
}
