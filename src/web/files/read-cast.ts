import type { Game } from '../../engine/game.ts';
import type { State } from '../../engine/state.ts';
import type { Language } from '../../engine/text.ts';
import { translatorFor } from '../../files/catalogues.ts';
import { type CharacterImport, readCharacters } from '../../files/characters.ts';
import { decode } from '../../files/decode.ts';
import type { Decoded } from '../../files/encodings.ts';
import { FILE_LIMITS } from '../../files/limits.ts';
import { problemLine } from '../../files/problem.ts';
import { bytesOf, type Reading, refused } from './read-file.ts';

export type CastReading = Reading<CharacterImport> & Pick<Decoded, 'guess'>;

export async function readCast(
  file: File,
  encoding: string | undefined,
  language: Language,
  game: Game,
  state: State,
): Promise<CastReading> {
  const t = await translatorFor(game, language);
  let guess: Decoded['guess'];
  try {
    const decoded = await decode(await bytesOf(file, FILE_LIMITS.bytes), FILE_LIMITS.bytes, encoding);
    ({ guess } = decoded);
    const content = await readCharacters(game, state, decoded.text);
    return {
      file: file.name,
      content,
      guess,
      problems: content.warnings.map((each) => problemLine(t, each)),
    };
  } catch (error) {
    return { ...refused(file, t, error), guess };
  }
}
