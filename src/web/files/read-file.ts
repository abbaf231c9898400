import type { Game } from '../../engine/game.ts';
import type { State } from '../../engine/state.ts';
import type { Language } from '../../engine/text.ts';
import { translatorFor } from '../../files/catalogues.ts';
import type { CharacterImport } from '../../files/characters.ts';
import { requireSize } from '../../files/decode.ts';
import { FILE_LIMITS } from '../../files/limits.ts';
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

export async function readCast(
  file: File,
  language: Language,
  game: Game,
  state: State,
): Promise<Reading<CharacterImport>> {
  const [{ readCharacters }, t] = await Promise.all([
    import('../../files/characters.ts'),
    translatorFor(game, language),
  ]);
  try {
    const content = await readCharacters(game, state, await bytesOf(file, FILE_LIMITS.bytes));
    return { file: file.name, content, problems: content.warnings.map((warning) => problemLine(t, warning)) };
  } catch (error) {
    return refused(file, t, error);
  }
}
